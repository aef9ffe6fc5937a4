// Reads and writes a position exactly as written: nothing is flipped or collected, and "?" cards stay unknown.
import { getFixedDealNumber } from '../attributes/config.ts';
import { parseCard } from '../engine/card-notation.ts';
import type { Card } from '../engine/cards.ts';
import { createDeck } from '../engine/deck.ts';
import { dealTableau } from '../engine/deal.ts';
import { parsePosition } from '../engine/position-notation.ts';
import { formatPosition } from '../engine/format-position.ts';
import type { Position } from '../engine/position.ts';
import { TOGGLES, type Rules } from '../engine/rules.ts';
import { normalizeText, splitTokens } from '../engine/text.ts';
import { readAttribute, readRuleSet, type Attributes } from './attributes.ts';
import { tryParse } from './try-parse.ts';

export { formatPile, getSourcePile, getTargetPile, type Pile } from '../engine/piles.ts';
export { sortFoundations, type Position } from '../engine/position.ts';
export { getColumnCount, getDrawCount, hasWaste } from '../engine/rules.ts';

/** A face-down card whose identity the writer leaves unspecified. */
export const UNKNOWN_CARD = '?';
export type SetupCard = Card | typeof UNKNOWN_CARD;

export interface SetupColumn {
  readonly cards: readonly SetupCard[];
  readonly hidden: number;
}

/** Every `Position` is also a valid `Setup`. */
export interface Setup {
  readonly columns: readonly SetupColumn[];
  readonly stock: readonly SetupCard[];
  readonly waste: readonly Card[];
  readonly foundations: readonly Card[];
}

/** Every card of the deck, once for each copy, each suit from Ace to King. */
export const listDeckCards = (rules: Rules): Card[] => createDeck(rules);

/** "?" is written wherever a card would be, so the engine's formatter applies. */
export const formatSetup = (setup: Setup): string => formatPosition(setup as Position).replace(/\) (?= \/|;|$)/g, ')');

/** For each card of the columns and then the stock, whether `text` has "?" for it. */
function listUnknownFlags(text: string): boolean[] {
  const inPlay = normalizeText(text).replace(/(waste|foundation)s? ?:.*?(?=stock|$)/gi, '');
  return splitTokens(inPlay.replaceAll(UNKNOWN_CARD, ` ${UNKNOWN_CARD} `).replace(/[()/;:]/g, ' '))
    .filter((token) => token === UNKNOWN_CARD || tryParse(() => parseCard(token)))
    .map((token) => token === UNKNOWN_CARD);
}

/** Also accepts the cards, columns and waste that `rules` lack, so that the writer can correct them. */
function parseLeniently(text: string, rules: Rules): Position | undefined {
  const lenientRules: Rules = { ...rules, goal: 'foundations', autoCollect: false, stockMode: 'draw-1' };
  for (const layout of new Set([rules.layout, ...TOGGLES.layout])) {
    for (const suits of new Set([rules.suits, ...TOGGLES.suits])) {
      const position = tryParse(() => parsePosition(text, { ...lenientRules, layout, suits }));
      if (position) return position;
    }
  }
}

function parseSetup(text: string, rules: Rules): Setup | undefined {
  const position = parseLeniently(text, rules);
  if (!position) return undefined;
  const unknownFlags = listUnknownFlags(text);
  const maskCards = (cards: readonly Card[]) => cards.map((card) => (unknownFlags.shift() ? UNKNOWN_CARD : card));
  const columns = position.columns.map((column) => {
    const cards = maskCards(column.cards);
    return { cards, hidden: Math.max(column.hidden, cards.lastIndexOf(UNKNOWN_CARD) + 1) };
  });
  return { columns, stock: maskCards(position.stock), waste: position.waste, foundations: position.foundations };
}

/** The position with each "?" replaced by the card that a board assigns to it. Undefined if the setup is invalid. */
export const resolveUnknownCards = (setup: Setup, rules: Rules): Position | undefined =>
  parseLeniently(formatSetup(setup), rules);

/** The deal number, if it is the same for every reader and `position` does not override it. */
export const readFixedDealNumber = (attributes: Attributes): number | undefined =>
  attributes.position?.trim()
    ? undefined
    : getFixedDealNumber({ deal: readAttribute(attributes, 'deal') }, readRuleSet(attributes));

/** The cards of `position` or of a fixed deal. Undefined if there is neither, or the position is invalid. */
export function readSetup(attributes: Attributes): Setup | undefined {
  const { rules } = readRuleSet(attributes);
  const dealNumber = readFixedDealNumber(attributes);
  return dealNumber === undefined ? parseSetup(attributes.position ?? '', rules) : dealTableau(dealNumber, rules);
}
