// The moves between the states of slot-state.ts. A move that can be made later as well as now is deferred until it is needed:
// it is made only to provide a slot, and then that pair is pending, which means that the next move has to use the slot.
import { allowsReturn, getDrawCount, type Rules } from '../../engine/rules.ts';
import { getLowestBitIndex } from '../bits.ts';
import type { LineBuilder } from './line-builder.ts';
import type { SlotLayout } from './slot-layout.ts';
import { COLLECT, playSlotMove } from './slot-moves.ts';
import {
  addHeight,
  addSlots,
  CARD_COUNT,
  countBits,
  countCollectedCards,
  countFaceDownCards,
  countLockedCards,
  countSlots,
  getLockedCount,
  getNextCard,
  getPairAbove,
  getPendingPair,
  getWasteLength,
  isCollected,
  isSafeToCollect,
  NO_PAIR,
  setPendingPair,
  setWasteLength,
  STOCK,
  UNSEEN_CARD,
  WORD_COUNT,
} from './slot-state.ts';
import { copyWords, type SpaceOptions, type StateSpace, type SuccessorVisitor } from './state-space.ts';
import { countDeals, normalizeWasteLength, UNREACHABLE } from './stock.ts';

const COST_PER_LOCKED_CARD = 4;

export class SlotSpace implements StateSpace {
  readonly layout: SlotLayout;
  readonly start: Int32Array;
  readonly current = new Int32Array(WORD_COUNT);
  readonly next = new Int32Array(WORD_COUNT);
  readonly #drawCount: number;
  readonly #allowsReturn: boolean;
  readonly #countsDeals: boolean;
  /** With draw one, every card of the stock can be reached at any time. */
  readonly #defersStockCards: boolean;
  #pendingPair = NO_PAIR;
  /** The result of `#findNeededPairs` for `current`. */
  #neededPairs = 0;

  constructor(layout: SlotLayout, rules: Rules, { countsDeals = false }: SpaceOptions = {}) {
    this.layout = layout;
    this.#drawCount = getDrawCount(rules);
    this.#allowsReturn = allowsReturn(rules);
    this.#countsDeals = countsDeals;
    this.#defersStockCards = this.#drawCount === 1 && !countsDeals;
    this.start = layout.start.slice();
    this.#storeWasteLength(this.start, getWasteLength(this.start));
  }

  visitSuccessors(visit: SuccessorVisitor): void {
    const { current, layout } = this;
    this.#pendingPair = getPendingPair(current);
    if (this.#pendingPair === NO_PAIR && this.#visitSafeCollection(visit)) return;
    this.#neededPairs = this.#findNeededPairs();
    for (let suit = 0; suit < 4; suit++) {
      this.#visitCollections(suit, visit);
      if (this.#allowsReturn) this.#visitReturn(getNextCard(current, suit) - 4, visit);
    }
    for (let bits = current[STOCK]!; bits; bits &= bits - 1)
      this.#visitStockPlacement(layout.stockCards[getLowestBitIndex(bits)]!, visit);
    for (let column = 0; column < layout.columnCount; column++) {
      if (getLockedCount(current, column)) this.#visitUnlocking(column, visit);
    }
  }

  getLevel(): number {
    const { next } = this;
    return countLockedCards(next) + countBits(next[STOCK]!) + CARD_COUNT - countCollectedCards(next);
  }

  countFaceDownCards(): number {
    return countFaceDownCards(this.next);
  }

  estimateCost(): number {
    return COST_PER_LOCKED_CARD * countLockedCards(this.next);
  }

  playMove(line: LineBuilder, move: number): void {
    playSlotMove(line, move);
  }

  #storeWasteLength(state: Int32Array, length: number): void {
    setWasteLength(state, this.#countsDeals ? length : normalizeWasteLength(length, countBits(state[STOCK]!), this.#drawCount));
  }

  /** Whether `card`, which is not collected, is face up in a column. */
  #isFaceUp(card: number): boolean {
    return !this.layout.isInStock(this.current, card) && this.layout.getLockDepth(this.current, card) <= 0;
  }

  /** Whether `card`, which is not collected, is face up in a column and can be uncovered. */
  #isFree(card: number): boolean {
    return countSlots(this.current, card >> 1) > 0 && this.#isFaceUp(card);
  }

  /** Whether collecting `card` can wait until a higher card of its suit is collected. It is next once those before it are. */
  #canPrecede(card: number): boolean {
    return this.layout.isInStock(this.current, card) ? this.#defersStockCards : this.#isFree(card);
  }

  /** One bit for each pair that has no slot, and where a move would use one: directly, or to provide another needed slot. */
  #findNeededPairs(): number {
    const { current, layout } = this;
    const { parentPairs } = layout;
    let pairs = 0;
    /** One bit for each pair with a card whose placement is deferred. */
    let deferredPairs = 0;
    for (let column = 0; column < layout.columnCount; column++) {
      if (getLockedCount(current, column)) pairs |= 1 << parentPairs[layout.getLockedHead(current, column)]!;
    }
    for (let bits = current[STOCK]!; bits; bits &= bits - 1) {
      const card = layout.stockCards[getLowestBitIndex(bits)]!;
      if (this.#defersStockCards) deferredPairs |= 1 << (card >> 1);
      else pairs |= 1 << parentPairs[card]!;
    }
    for (let suit = 0; suit < 4; suit++) {
      let card = getNextCard(current, suit);
      const top = card - 4;
      if (this.#allowsReturn && !isSafeToCollect(current, top)) {
        if (isSafeToCollect(current, top - 4)) deferredPairs |= 1 << (top >> 1);
        else pairs |= 1 << parentPairs[top]!;
      }
      while (card < CARD_COUNT && this.#canPrecede(card)) card += 4;
      if (card < CARD_COUNT && this.#isFaceUp(card)) pairs |= 1 << (card >> 1);
    }
    let neededPairs = 0;
    while (pairs) {
      const pair = getLowestBitIndex(pairs);
      pairs &= pairs - 1;
      if (countSlots(current, pair)) continue;
      neededPairs |= 1 << pair;
      if (deferredPairs & (1 << pair)) pairs |= 1 << getPairAbove(pair);
    }
    return neededPairs;
  }

  #isNeeded(pair: number): boolean {
    return (this.#neededPairs & (1 << pair)) !== 0;
  }

  #canPlace(card: number): boolean {
    const parentPair = this.layout.parentPairs[card]!;
    return (this.#pendingPair === NO_PAIR || this.#pendingPair === parentPair) && countSlots(this.current, parentPair) > 0;
  }

  #beginSuccessor(): void {
    copyWords(this.next, this.current);
    setPendingPair(this.next, NO_PAIR);
  }

  /** Removes `card` from the stock in `next`. Returns the number of moves, with the deals, or 0 if dealing cannot reach it. */
  #takeFromStock(card: number): number {
    const { next } = this;
    const bit = this.layout.stockBits[card]!;
    const index = countBits(next[STOCK]! & (bit - 1));
    const dealCount = countDeals(index + 1, getWasteLength(next), countBits(next[STOCK]!), this.#drawCount);
    if (dealCount === UNREACHABLE) return 0;
    next[STOCK]! ^= bit;
    this.#storeWasteLength(next, index);
    return this.#countsDeals ? dealCount + 1 : 1;
  }

  /** Puts `card`, which comes from outside the columns, on a slot in `next`. */
  #placeCard(card: number, isDeferred: boolean): void {
    addSlots(this.next, this.layout.parentPairs[card]!, -1);
    addSlots(this.next, card >> 1, 1);
    if (isDeferred) setPendingPair(this.next, card >> 1);
  }

  /** Visits the collection of the cards of one suit up to `lastCard`, unless dealing cannot reach one. */
  #visitCollection(lastCard: number, pendingPair: number, visit: SuccessorVisitor): void {
    const { next, layout } = this;
    const suit = lastCard & 3;
    let totalLength = 0;
    this.#beginSuccessor();
    setPendingPair(next, pendingPair);
    for (let card = getNextCard(next, suit); card <= lastCard; card += 4) {
      const isInStock = layout.isInStock(next, card);
      const length = isInStock ? this.#takeFromStock(card) : 1;
      if (!length) return;
      totalLength += length;
      addHeight(next, suit, 1);
      if (isInStock) continue;
      addSlots(next, card >> 1, -1);
      if (layout.getLockDepth(next, card) < 0) addSlots(next, layout.parentPairs[card]!, 1);
      else layout.unlockColumn(next, layout.getLockedColumn(card));
    }
    visit(lastCard | COLLECT, totalLength);
  }

  /** With draw three, a card of the stock is never safe to take, since that changes which others can be reached. */
  #visitSafeCollection(visit: SuccessorVisitor): boolean {
    for (let suit = 0; suit < 4; suit++) {
      const card = getNextCard(this.current, suit);
      if (card >= CARD_COUNT || !isSafeToCollect(this.current, card) || !this.#canPrecede(card)) continue;
      this.#visitCollection(card, NO_PAIR, visit);
      return true;
    }
    return false;
  }

  /**
   * A card that is not locked is collected only on the way to a higher one, to provide a slot, or to use a slot that is pending
   * or contested.
   */
  #visitCollections(suit: number, visit: SuccessorVisitor): void {
    const { current, layout } = this;
    for (let card = getNextCard(current, suit); card < CARD_COUNT; card += 4) {
      if (layout.isInStock(current, card)) {
        if (this.#defersStockCards) continue;
        if (this.#pendingPair === NO_PAIR) this.#visitCollection(card, NO_PAIR, visit);
        return;
      }
      if (!this.#isFree(card)) return;
      const isLocked = layout.getLockDepth(current, card) === 0;
      const parentPair = layout.parentPairs[card]!;
      if (this.#pendingPair !== NO_PAIR) {
        if (this.#pendingPair === card >> 1) this.#visitCollection(card, NO_PAIR, visit);
      } else if (isLocked || this.#isSlotContested(card)) this.#visitCollection(card, NO_PAIR, visit);
      else if (this.#isNeeded(parentPair)) this.#visitCollection(card, parentPair, visit);
      if (isLocked) return;
    }
  }

  /**
   * Whether `card` needs its pair's only slot to be collected, and could lose it for good: to the other card of the pair, or to a
   * card that would lie on that one if its placement were not deferred.
   */
  #isSlotContested(card: number): boolean {
    const { current, layout } = this;
    const other = card ^ 1;
    if (countSlots(current, card >> 1) > 1) return false;
    if (isCollected(current, other)) return this.#allowsReturn && !isSafeToCollect(current, other);
    return layout.isInStock(current, other) ? this.#defersStockCards : this.#isFaceUp(other);
  }

  #visitStockPlacement(card: number, visit: SuccessorVisitor): void {
    if (!this.#canPlace(card) || (this.#defersStockCards && !this.#isNeeded(card >> 1))) return;
    this.#beginSuccessor();
    const length = this.#takeFromStock(card);
    if (!length) return;
    this.#placeCard(card, this.#defersStockCards);
    visit(card, length);
  }

  /** A card returns to provide a slot, or so that the card under it can return. Neither is needed of a safe card. */
  #visitReturn(card: number, visit: SuccessorVisitor): void {
    if (isSafeToCollect(this.current, card) || !this.#canPlace(card)) return;
    const isDeferred = isSafeToCollect(this.current, card - 4);
    if (isDeferred && !this.#isNeeded(card >> 1)) return;
    this.#beginSuccessor();
    addHeight(this.next, card & 3, -1);
    this.#placeCard(card, isDeferred);
    visit(card, 1);
  }

  #visitUnlocking(column: number, visit: SuccessorVisitor): void {
    const card = this.layout.getLockedHead(this.current, column);
    if (card === UNSEEN_CARD || !this.#canPlace(card)) return;
    this.#beginSuccessor();
    addSlots(this.next, this.layout.parentPairs[card]!, -1);
    this.layout.unlockColumn(this.next, column);
    visit(card, 1);
  }
}
