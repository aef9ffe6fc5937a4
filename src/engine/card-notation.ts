import { isCard, type Card } from './cards.ts';
import { createInputError } from './error.ts';

/** The suits of the eight symbols from U+2660, in code point order. */
const SYMBOL_SUITS = 'SHDCSHDC';
const FIRST_SYMBOL = 0x2660;

/** Stands for any unused card. */
export const WILDCARD = '?';

export function parseCard(token: string): Card {
  const card = token
    .toUpperCase()
    .replace(/^10/, 'T')
    .replace('\u2764', 'H')
    .replace(/[\u2660-\u2667]/, (symbol) => SYMBOL_SUITS.charAt(symbol.charCodeAt(0) - FIRST_SYMBOL));
  if (!isCard(card)) throw createInputError(token === WILDCARD ? 'faceUpUnknown' : 'badCard', token);
  return card;
}
