import { getRank } from '../../engine/cards.ts';
import { getDeckSize } from '../../engine/deck.ts';
import { getRunLength } from '../../engine/moves.ts';
import { listCardsInPlay, listCollectedCards, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import {
  addHeight,
  addLockedCards,
  addSlots,
  CARD_COUNT,
  encodeCard,
  GAP_PAIR,
  getLockedCount,
  getPairAbove,
  isKing,
  MAX_LOCKED_COUNT,
  MAX_STOCK_SIZE,
  setWasteLength,
  SPARE_PAIR,
  STOCK,
  UNSEEN_CARD,
  WORD_COUNT,
} from './slot-state.ts';

/** Whether slots can describe `position`. They need Klondike's way to build, the whole deck, and one face-up run in a column. */
export const fitsSlotLayout = (position: Position, rules: Rules): boolean =>
  rules.goal === 'foundations' &&
  rules.build === 'alternate-color' &&
  rules.groupMove === 'any-suit' &&
  rules.emptyColumn === 'king' &&
  rules.suits === 4 &&
  !rules.autoCollect &&
  getDeckSize(rules) === CARD_COUNT &&
  listCardsInPlay(position).length + listCollectedCards(position).length === CARD_COUNT &&
  position.stock.length + position.waste.length <= MAX_STOCK_SIZE &&
  position.columns.every(
    (column) => column.hidden < MAX_LOCKED_COUNT && column.hidden + getRunLength(column, rules) === column.cards.length,
  );

const COLUMN_STRIDE = MAX_LOCKED_COUNT + 1;
// In place of an index of `#lockedCards`.
const NEVER_LOCKED = -1;
const UNSEEN = -2;

/** Where the cards of a position start, which its states leave out. */
export class SlotLayout {
  readonly start = new Int32Array(WORD_COUNT);
  readonly columnCount: number;
  /** The card of each bit of the word `STOCK`. */
  readonly stockCards: Uint8Array;
  /** Each card's bit in the word `STOCK`, or 0. */
  readonly stockBits = new Int32Array(CARD_COUNT);
  /** The pair whose slots take each card. */
  readonly parentPairs = new Uint8Array(UNSEEN_CARD + 1).map((_, card) =>
    card < CARD_COUNT ? getPairAbove(card >> 1) : SPARE_PAIR,
  );
  /** The locked cards, at `column * COLUMN_STRIDE + depth`. */
  readonly #lockedCards: Uint8Array;
  readonly #lockedIndexes = new Int8Array(CARD_COUNT).fill(UNSEEN);

  /**
   * Each of `spreadColumns` is emptied, and each of its cards lies face up in an extra column of its own. That game is easier:
   * if it is lost, so is `position`.
   */
  constructor(position: Position, spreadColumns: readonly number[] = []) {
    const { columns, stock, waste, foundations } = position;
    const { start } = this;
    this.columnCount = columns.length;
    this.#lockedCards = new Uint8Array(columns.length * COLUMN_STRIDE);
    for (const card of [...listCardsInPlay(position), ...listCollectedCards(position)].map(encodeCard)) {
      if (card !== UNSEEN_CARD) this.#lockedIndexes[card] = NEVER_LOCKED;
    }
    this.stockCards = new Uint8Array([...waste, ...stock].map(encodeCard));
    this.stockCards.forEach((card, index) => (start[STOCK]! |= this.stockBits[card] = 1 << index));
    for (const top of foundations) addHeight(start, encodeCard(top) & 3, getRank(top));
    setWasteLength(start, waste.length);
    addSlots(start, SPARE_PAIR, 1);
    columns.forEach(({ cards, hidden }, column) => {
      if (spreadColumns.includes(column)) this.#spreadCards(cards.map(encodeCard));
      else this.#addColumn(column, cards.map(encodeCard), hidden);
    });
  }

  isInStock(state: Int32Array, card: number): boolean {
    return (state[STOCK]! & this.stockBits[card]!) !== 0;
  }

  /** The locked card that is face up in `column`, which must have one. */
  getLockedHead(state: Int32Array, column: number): number {
    return this.#lockedCards[column * COLUMN_STRIDE + getLockedCount(state, column) - 1]!;
  }

  /** Positive for a card that is face down, 0 for one that is locked and face up, and negative for any other. */
  getLockDepth(state: Int32Array, card: number): number {
    const index = this.#lockedIndexes[card]!;
    if (index < 0) return index === UNSEEN ? 1 : -1;
    return getLockedCount(state, this.getLockedColumn(card)) - 1 - (index % COLUMN_STRIDE);
  }

  getLockedColumn(card: number): number {
    return (this.#lockedIndexes[card]! / COLUMN_STRIDE) | 0;
  }

  /** Takes the locked head off `column`, which uncovers the next card or a gap. */
  unlockColumn(state: Int32Array, column: number): void {
    addLockedCards(state, column, -1);
    const lockedCount = getLockedCount(state, column);
    if (!lockedCount) return addSlots(state, GAP_PAIR, 1);
    const head = this.getLockedHead(state, column);
    addSlots(state, head >> 1, 1);
    if (lockedCount === 1 && isKing(head)) addLockedCards(state, column, -1);
  }

  #addColumn(column: number, cards: readonly number[], faceDownCount: number): void {
    if (!cards.length) return addSlots(this.start, GAP_PAIR, 1);
    addSlots(this.start, cards.at(-1)! >> 1, 1);
    if (!faceDownCount && isKing(cards[0]!)) return;
    addLockedCards(this.start, column, faceDownCount + 1);
    cards.slice(0, faceDownCount + 1).forEach((card, depth) => {
      this.#lockedCards[column * COLUMN_STRIDE + depth] = card;
      if (card !== UNSEEN_CARD) this.#lockedIndexes[card] = column * COLUMN_STRIDE + depth;
    });
  }

  #spreadCards(cards: readonly number[]): void {
    addSlots(this.start, GAP_PAIR, 1);
    for (const card of cards) {
      addSlots(this.start, card >> 1, 1);
      this.parentPairs[card] = SPARE_PAIR;
    }
  }
}
