// The words for a move's cards and its destination, for announcements, hints and reviews.
import { KING, getRank, type Card } from '../engine/cards.ts';
import { getSourceColumn, type Move, type Position, type Source } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { formatCardName, formatPileName, formatRunName, RANK_KEYS } from './describe-board.ts';
import type { Translate } from './translate.ts';

type CardMove = Exclude<Move, { type: 'deal' }>;

function countMovedCards(move: Exclude<CardMove, { type: 'return' }>, rules: Rules): number {
  if (move.type === 'move') return move.count;
  return rules.goal === 'runs' ? KING : 1;
}

export const formatMovedCards = (t: Translate, move: CardMove, position: Position, rules: Rules): string =>
  move.type === 'return' ? formatCardName(t, move.card) : formatRunName(t, position, move.from, countMovedCards(move, rules));

/** A card's name with its article. */
export const formatDefiniteCard = (t: Translate, card: Card): string =>
  t(`definite-${RANK_KEYS[getRank(card)] ?? 'number'}`, { card: formatCardName(t, card) });

/**
 * Names `count` cards of `source` from `index` on, for use in a sentence: with the article, with the waste always, and with a
 * column if the first card has a face-up twin.
 */
export function formatCardPhrase(t: Translate, position: Position, source: Source, index: number, count = 1): string {
  const head = getSourceColumn(position, source)?.cards.at(index);
  if (!head) return t('empty');
  const card = formatDefiniteCard(t, head);
  const cards = count > 1 ? t('run', { card, count: count - 1 }) : card;
  if (source === 'waste') return t('fromWaste', { cards });
  const hasTwin =
    position.waste.at(-1) === head ||
    position.columns.some((other, otherIndex) => otherIndex !== source && other.cards.includes(head, other.hidden));
  return hasTwin ? t('inColumn', { cards, column: source + 1 }) : cards;
}

function formatMovedPhrase(t: Translate, move: CardMove, position: Position, rules: Rules): string {
  if (move.type === 'return') return t('fromFoundation', { cards: formatDefiniteCard(t, move.card) });
  const count = countMovedCards(move, rules);
  return formatCardPhrase(t, position, move.from, -count, count);
}

/** The phrases for the cards that `move` takes, and for its destination. */
export function formatMovePhrases(
  t: Translate,
  move: CardMove,
  position: Position,
  rules: Rules,
): { cards: string; pile: string } {
  const cards = formatMovedPhrase(t, move, position, rules);
  if (move.type === 'collect')
    return { cards, pile: t('definite-foundations', { pile: formatPileName(t, 'foundation', rules) }) };
  return { cards, pile: position.columns[move.to]?.cards.length ? formatCardPhrase(t, position, move.to, -1) : t('gap') };
}

/** A move as an imperative sentence. */
export function describeAdvice(t: Translate, move: Move, position: Position, rules: Rules): string {
  if (move.type !== 'deal') return t('hintMove', formatMovePhrases(t, move, position, rules));
  return t(position.waste.length && !position.stock.length ? 'hintRecycle' : 'hintDeal');
}

/** A move as part of a sentence. */
export function describeMove(t: Translate, move: Move, position: Position, rules: Rules): string {
  if (move.type === 'deal') return t('dealing');
  const { cards, pile } = formatMovePhrases(t, move, position, rules);
  return t('moving', { cards, target: pile });
}
