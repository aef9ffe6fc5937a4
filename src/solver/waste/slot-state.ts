// A Klondike position in five words, without the arrangement of its face-up cards.
//
// The two cards of one rank and colour form a pair, and take the same cards. A run can always move from one to the other, and
// back. So it only matters how many cards of each pair are uncovered: those are the pair's slots. A gap is a slot for Kings.
// A card is locked if it is face down or heads a column's face-up run, unless it is a King at the bottom of the column.
import { createCard, getRank, getSuit, type Card, type Suit } from '../../engine/cards.ts';

/** A card's code is four times its rank from 0, plus its suit's index here. Half of the code is its pair. */
const SUIT_ORDER: readonly Suit[] = ['C', 'S', 'D', 'H'];
export const CARD_COUNT = 52;
export const GAP_PAIR = 26;
/** A pair that stands for no cards, and always has a slot. */
export const SPARE_PAIR = 27;
/** The code of a blank. */
export const UNSEEN_CARD = SPARE_PAIR * 2;

export const encodeCard = (card: Card): number =>
  getRank(card) ? (getRank(card) - 1) * 4 + SUIT_ORDER.indexOf(getSuit(card)) : UNSEEN_CARD;
export const decodeCard = (code: number): Card => createCard((code >> 2) + 1, SUIT_ORDER[code & 3]!);
export const isKing = (card: number): boolean => card >> 2 === 12;
/** The pair whose slots take the cards of `pair`. */
export const getPairAbove = (pair: number): number => (isKing(pair * 2) ? GAP_PAIR : (pair + 2) ^ 1);

// The words of a state.
/** Four bits for each column: how many of its cards are locked. */
const LOCKED = 0;
/** Four bits for the height of each foundation, eight for the waste's length, and then the pending pair plus one. */
const HEIGHTS = 1;
/** One bit for each card of the first waste and stock that is still there. */
export const STOCK = 2;
/** This word and the next, one for each colour: two bits for the slots of each rank, and five for a pair beyond the Kings. */
const SLOTS = 3;
export const WORD_COUNT = 5;
export const MAX_LOCKED_COUNT = 15;
export const MAX_STOCK_SIZE = 31;

export function countBits(word: number): number {
  const pairs = word - ((word >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

const sumNibbles = (word: number): number => Math.imul((word & 0x0f0f0f0f) + ((word >> 4) & 0x0f0f0f0f), 0x01010101) >> 24;

export const getLockedCount = (state: Int32Array, column: number): number => (state[LOCKED]! >> (column * 4)) & 15;
export const countLockedCards = (state: Int32Array): number => sumNibbles(state[LOCKED]!);

export function countLockedColumns(state: Int32Array): number {
  const counts = state[LOCKED]!;
  return countBits((counts | (counts >> 1) | (counts >> 2) | (counts >> 3)) & 0x11111111);
}

export const countFaceDownCards = (state: Int32Array): number => countLockedCards(state) - countLockedColumns(state);

export function addLockedCards(state: Int32Array, column: number, count: number): void {
  state[LOCKED]! += count << (column * 4);
}

export const getHeight = (state: Int32Array, suit: number): number => (state[HEIGHTS]! >> (suit * 4)) & 15;
/** The card that the foundation of `suit` takes next. It is at least `CARD_COUNT` if the foundation is complete. */
export const getNextCard = (state: Int32Array, suit: number): number => getHeight(state, suit) * 4 + suit;
export const isCollected = (state: Int32Array, card: number): boolean => card < getNextCard(state, card & 3);
export const countCollectedCards = (state: Int32Array): number => sumNibbles(state[HEIGHTS]! & 0xffff);

export function addHeight(state: Int32Array, suit: number, count: number): void {
  state[HEIGHTS]! += count << (suit * 4);
}

export const getWasteLength = (state: Int32Array): number => (state[HEIGHTS]! >> 16) & 0xff;

export function setWasteLength(state: Int32Array, length: number): void {
  state[HEIGHTS] = (state[HEIGHTS]! & ~0xff0000) | (length << 16);
}

export const NO_PAIR = -1;

/** The pair whose slot the next move has to use, or `NO_PAIR`. */
export const getPendingPair = (state: Int32Array): number => (state[HEIGHTS]! >> 24) - 1;

export function setPendingPair(state: Int32Array, pair: number): void {
  state[HEIGHTS] = (state[HEIGHTS]! & 0xffffff) | ((pair + 1) << 24);
}

export const countSlots = (state: Int32Array, pair: number): number =>
  (state[SLOTS + (pair & 1)]! >> (pair & ~1)) & (pair < GAP_PAIR ? 3 : 31);

export function addSlots(state: Int32Array, pair: number, count: number): void {
  state[SLOTS + (pair & 1)]! += count << (pair & ~1);
}

/**
 * Whether no win needs `card` in a column: each card that it could hold can be collected instead, and so can each card that
 * those could hold. Blake and Gent (arXiv 1906.12314) show this to hold even if cards can return from the foundations.
 */
export function isSafeToCollect(state: Int32Array, card: number): boolean {
  const rank = (card >> 2) + 1;
  const suit = card & 3;
  return (
    getHeight(state, suit ^ 2) >= rank - 2 && getHeight(state, suit ^ 3) >= rank - 2 && getHeight(state, suit ^ 1) >= rank - 3
  );
}
