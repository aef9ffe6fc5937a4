import { playMove } from '../engine/play.ts';
import type { Move, Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { turnStock } from '../engine/waste.ts';
import type { Hint } from '../solver/adviser.ts';
import { describeAdvice, formatCardPhrase, formatDefiniteCard, formatMovePhrases } from './move-phrases.ts';
import { en } from './locales/en.ts';
import { enAnalysis } from './locales/en-analysis.ts';
import { addEnglishStrings, type Translate } from './translate.ts';

addEnglishStrings({ ...en, ...enAnalysis });

const playUpToLastMove = (plan: readonly Move[], position: Position, rules: Rules): Position =>
  plan.slice(0, -1).reduce((current, move) => playMove(current, move, rules), position);

/** The clause that names the last move of `plan`, which the first move makes possible. */
function describeSetup(t: Translate, plan: readonly Move[], position: Position, rules: Rules): string {
  const [first] = plan;
  const last = plan.at(-1);
  if (!last || last.type === 'deal') return '';
  const before = playUpToLastMove(plan, position, rules);
  const { cards, pile } = formatMovePhrases(t, last, before, rules);
  if (first?.type !== 'move' || first.from === 'waste') return t('setup-enables', { cards, pile });
  const uncoveredCards = position.columns[first.from]?.cards.slice(0, -first.count) ?? [];
  const targetsUncoveredCard =
    last.type === 'move' &&
    last.to === first.from &&
    uncoveredCards.length > 0 &&
    before.columns[last.to]?.cards.join() === uncoveredCards.join();
  return targetsUncoveredCard ? t('setup-frees', { card: pile, cards }) : t('setup-enables', { cards, pile });
}

/** Names the card that `plan` turns the stock for. Its last move plays that card, or is a deal that collects it. */
function describeStockTurn(t: Translate, plan: readonly Move[], position: Position, rules: Rules): string {
  const last = plan.at(-1);
  const before = playUpToLastMove(plan, position, rules);
  const turned = last?.type === 'deal' ? turnStock(before, rules) : before;
  const card = turned.waste.at(-1);
  if (!last || !card) return '';
  const { pile } = formatMovePhrases(t, last.type === 'deal' ? { type: 'collect', from: 'waste' } : last, turned, rules);
  return t('why-reaches-card', { card: formatDefiniteCard(t, card), pile });
}

function describeReason(t: Translate, { move, reason, isLater, plan }: Hint, position: Position, rules: Rules): string {
  if (reason === 'keeps-win' || reason === 'returns') return t(`why-${reason}`);
  if (reason === 'reaches-card') return describeStockTurn(t, plan, position, rules);
  if (reason === 'uncovers')
    return t('why-uncovers', { card: move.type === 'move' && formatCardPhrase(t, position, move.from, -move.count - 1) });
  return isLater ? t(`later-${reason}`, { setup: describeSetup(t, plan, position, rules) }) : t(`why-${reason}`);
}

/** The hinted move, its reason, and whether it used the unseen cards. */
export function describeHint(t: Translate, hint: Hint, position: Position, rules: Rules): string {
  const sentences = [describeAdvice(t, hint.move, position, rules), describeReason(t, hint, position, rules)];
  if (hint.precedes) sentences.push(t(hint.precedes === 'reveals' ? 'tidyFirst' : 'later-deals'));
  if (hint.peeked) sentences.push(t('peeked'));
  return sentences.join(' ');
}
