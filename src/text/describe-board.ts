// Descriptions of cards and piles, for screen readers, hints and a diagram's text alternative.
import { ACE, getRank, getSuit, type Card } from '../engine/cards.ts';
import type { Pile } from '../engine/piles.ts';
import { countStockRounds, getSourceColumn, type Position, type Source } from '../engine/position.ts';
import { getDrawCount, hasWaste, type Rules } from '../engine/rules.ts';
import type { Translate } from './translate.ts';

export const RANK_KEYS: Record<number, 'A' | 'J' | 'Q' | 'K'> = { [ACE]: 'A', 11: 'J', 12: 'Q', 13: 'K' };

export function formatCardName(t: Translate, card: Card): string {
  const rank = getRank(card);
  const key = RANK_KEYS[rank];
  return t('card', { rank: key ? t(key) : rank, suit: t(getSuit(card)) });
}

export const formatCardNames = (t: Translate, cards: readonly Card[]): string =>
  cards.map((card) => formatCardName(t, card)).join(', ');

/** The last `count` cards of a column or of the waste. */
export function formatRunName(t: Translate, position: Position, from: Source, count: number): string {
  const head = getSourceColumn(position, from)?.cards.at(-count);
  if (!head) return t('empty');
  const card = formatCardName(t, head);
  return count > 1 ? t('run', { card, count: count - 1 }) : card;
}

export function formatPileName(t: Translate, pile: Pile, rules: Rules): string {
  if (typeof pile === 'number') return t('column', { column: pile + 1 });
  return t(pile === 'foundation' ? rules.goal : pile);
}

function describeStock(t: Translate, position: Position, rules: Rules): string {
  const { stock, waste } = position;
  if (!stock.length) return waste.length ? t('stockRecycles') : '';
  return hasWaste(rules) ? t('cardsLeft', { count: stock.length }) : t('rounds', { count: countStockRounds(position, rules) });
}

/** The card that plays, and then those that show beneath it. */
function describeWaste(t: Translate, { waste }: Position, rules: Rules): string {
  const [top, ...covered] = waste.slice(-getDrawCount(rules)).reverse();
  if (!top) return '';
  const card = formatCardName(t, top);
  return covered.length ? t('covering', { card, cards: formatCardNames(t, covered) }) : card;
}

function describeContents(t: Translate, pile: Pile, position: Position, rules: Rules): string {
  if (pile === 'stock') return describeStock(t, position, rules);
  if (pile === 'waste') return describeWaste(t, position, rules);
  if (pile === 'foundation') return formatCardNames(t, position.foundations);
  const { cards = [], hidden = 0 } = position.columns[pile] ?? {};
  const faceUp = formatCardNames(t, cards.slice(hidden));
  return [hidden ? t('faceDown', { count: hidden }) : '', faceUp].filter(Boolean).join(', ');
}

/** A pile's name and its visible contents. */
export const describePile = (t: Translate, pile: Pile, position: Position, rules: Rules): string =>
  `${formatPileName(t, pile, rules)}, ${describeContents(t, pile, position, rules) || t('empty')}`;
