import { KING, getRank, getSuit } from '../engine/cards.ts';
import { getTargetPile } from '../engine/piles.ts';
import type { Outcome } from '../engine/play.ts';
import type { Move, Position } from '../engine/position.ts';
import { getDrawCount, hasWaste, type Rules } from '../engine/rules.ts';
import { formatCardNames, formatPileName } from './describe-board.ts';
import { formatMovedCards } from './move-phrases.ts';
import type { Translate } from './translate.ts';

/** A move that was played, what it collected and what it turned up. `moved` replaces the sentence that names a column. */
export function describePlayed(
  t: Translate,
  { move, revealed, collected, position }: Outcome & { move: Move },
  before: Position,
  rules: Rules,
  moved?: string,
): string {
  const sentences = [];
  if (move.type === 'deal') {
    const dealtCards = before.stock.slice(0, hasWaste(rules) ? getDrawCount(rules) : before.columns.length);
    sentences.push(dealtCards.length ? t('dealt', { cards: formatCardNames(t, dealtCards) }) : t('recycled'));
  } else if (move.type !== 'collect') {
    sentences.push(
      moved ??
        t('moved', { cards: formatMovedCards(t, move, before, rules), pile: formatPileName(t, getTargetPile(move), rules) }),
    );
  }
  if (rules.goal === 'runs') {
    for (const card of collected) if (getRank(card) === KING) sentences.push(t('swept', { suit: t(getSuit(card)) }));
  } else if (collected.length) sentences.push(t('collected', { cards: formatCardNames(t, collected) }));
  if (revealed.length) sentences.push(t('revealed', { cards: formatCardNames(t, revealed) }));
  // Of several dealt cards only one plays, and playing it uncovers the next.
  const wasteCard = position.waste.at(-1);
  const isDealtAlone = move.type === 'deal' && getDrawCount(rules) === 1 && !collected.length;
  if (wasteCard && position.waste.length !== before.waste.length && !isDealtAlone)
    sentences.push(t('wasteShows', { cards: formatCardNames(t, [wasteCard]) }));
  return sentences.join(' ');
}
