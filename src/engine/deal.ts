import alea from 'seedrandom/lib/alea.js';
import type { Card } from './cards.ts';
import { createDeck } from './deck.ts';
import { createInputError, SpideretteError } from './error.ts';
import { applyAutomaticMoves } from './play.ts';
import type { Position } from './position.ts';
import { LAYOUTS, type Rules } from './rules.ts';
import { normalizeText } from './text.ts';

export const MAX_DEAL = 0xffffffff;

export const isDealNumber = (value: unknown): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= MAX_DEAL;

/** The optional prefix: `#`, and the bar's label in each language. */
const LABEL_PATTERN = /^(deal|game|spiel|partida|donne|jogo|no\.?)?[ :]*#? ?/i;

/** Separators must group by threes, or in the Indian way, so that 1.5 is not read as 15. */
const INTEGER_PATTERN = /^(\d+|[1-9]\d{0,2}([ ,._'\u2019])\d{3}(\2\d{3})*|[1-9]\d?(,\d\d)+,\d{3})$/;

/** Parses a deal number, with or without "Deal", `#` and thousands separators. */
export function parseDealNumber(input: unknown): number {
  const text = normalizeText(input);
  if (!text) throw new SpideretteError('blankDeal');
  const digits = text.replace(LABEL_PATTERN, '');
  const parsedNumber = INTEGER_PATTERN.test(digits) ? Number(digits.replace(/\D/g, '')) : undefined;
  const number = typeof input === 'number' ? input : parsedNumber;
  if (!isDealNumber(number)) throw createInputError('badDeal', input);
  return number;
}

export function shuffleDeck(number: number, rules: Rules): Card[] {
  const deck = createDeck(rules);
  const random = alea(String(number));
  for (let i = deck.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [deck[i], deck[j]] = [deck[j]!, deck[i]!];
  }
  return deck;
}

/** The opening position of a numbered deal, before anything is collected. */
export function dealTableau(number: number, rules: Rules): Position {
  const deck = shuffleDeck(number, rules);
  const { columnSizes } = LAYOUTS[rules.layout];
  const columns = columnSizes.map((size) => ({ cards: [] as Card[], hidden: size - 1 }));
  for (let row = 0; row < Math.max(...columnSizes); row++) {
    for (const column of columns) if (row <= column.hidden) column.cards.push(deck.shift()!);
  }
  return { columns, stock: deck, waste: [], foundations: [] };
}

/** The opening position of a numbered deal: the same on every device, in every release. */
export const dealPosition = (number: number, rules: Rules): Position =>
  applyAutomaticMoves(dealTableau(parseDealNumber(number), rules), rules).position;
