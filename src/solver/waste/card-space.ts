// Any rules with a waste. A state records what each card lies on.
import { getRank, getSuit, KING, SUITS, type Card } from '../../engine/cards.ts';
import { hasTwinCards } from '../../engine/deck.ts';
import { listCardsInPlay, listCollectedCards, type Position } from '../../engine/position.ts';
import { allowsReturn, canBuildOn, canFillEmptyColumn, canMoveWith, getDrawCount, type Rules } from '../../engine/rules.ts';
import type { LineBuilder } from './line-builder.ts';
import { copyWords, type SpaceOptions, type StateSpace, type SuccessorVisitor } from './state-space.ts';
import { countDeals, normalizeWasteLength, UNREACHABLE } from './stock.ts';

// A state has one byte for each card: the index of the card under it, or one of these. The cards of the stock come first.
const NO_CARD = 125;
const IN_STOCK = 126;
const COLLECTED = 127;
/** Added to the byte of a face-down card. */
const FACE_DOWN = 128;

// A move is `source | target << 4 | argument << 8`. A source or target is a column, or one of these.
/** As a source, its argument is the waste's length. As a target, it means dealing until a card is collected. */
const WASTE = 14;
/** As a source, its argument is the card's index. */
const FOUNDATION = 15;
const packMove = (source: number, target: number, argument: number): number => source | (target << 4) | (argument << 8);

/** A face is four times the rank, plus the suit. A blank has rank 0. */
const getFace = (card: Card): number => getRank(card) * 4 + SUITS.indexOf(getSuit(card));
const FACE_COUNT = (KING + 2) * 4;
const FIRST_ACE = 4;

// The relations of two faces.
const BUILDS = 1;
const MOVES_TOGETHER = 2;

const WEIGHTS = { faceDown: 4, stock: 1, unordered: 2, overLower: 2, gap: 2 };

export class CardSpace implements StateSpace {
  readonly start: Int32Array;
  readonly current: Int32Array;
  readonly next: Int32Array;
  readonly #currentBytes: Uint8Array;
  readonly #nextBytes: Uint8Array;
  readonly #rules: Rules;
  readonly #cards: readonly Card[];
  readonly #faces: Uint8Array;
  /** For each face, the indexes of its cards. */
  readonly #copies: number[][] = Array.from({ length: FACE_COUNT }, () => []);
  /** At `face * FACE_COUNT + faceUnder`. The face 0 under a card is a gap. */
  readonly #relations = new Uint8Array(FACE_COUNT * FACE_COUNT);
  readonly #columnCount: number;
  readonly #stockSize: number;
  /** Where the bytes of each column's last card start. */
  readonly #topsOffset: number;
  readonly #wasteLengthOffset: number;
  /** Whether a deal can collect a card, so that no deal may be skipped. */
  readonly #dealsCollect: boolean;
  readonly #countsDeals: boolean;
  /** Of two equal cards, `autoCollect` takes the one in the left column. */
  readonly #isColumnOrderRelevant: boolean;

  constructor(position: Position, rules: Rules, { countsDeals = false }: SpaceOptions = {}) {
    const { columns, stock, waste } = position;
    const stockCards = [...waste, ...stock];
    this.#rules = rules;
    this.#cards = [...stockCards, ...columns.flatMap(({ cards }) => cards), ...listCollectedCards(position)];
    this.#faces = Uint8Array.from(this.#cards, getFace);
    this.#faces.forEach((face, card) => this.#copies[face]!.push(card));
    this.#columnCount = columns.length;
    this.#stockSize = stockCards.length;
    this.#topsOffset = this.#cards.length;
    this.#wasteLengthOffset = this.#topsOffset + columns.length;
    this.#dealsCollect = rules.autoCollect && rules.goal === 'foundations';
    this.#countsDeals = countsDeals || this.#dealsCollect;
    this.#isColumnOrderRelevant = this.#dealsCollect && hasTwinCards(rules);
    this.#fillRelations();

    const wordCount = (this.#wasteLengthOffset >> 2) + 1;
    this.current = new Int32Array(wordCount);
    this.next = new Int32Array(wordCount);
    this.#currentBytes = new Uint8Array(this.current.buffer);
    const bytes = (this.#nextBytes = new Uint8Array(this.next.buffer));
    bytes.fill(COLLECTED, 0, this.#cards.length).fill(IN_STOCK, 0, stockCards.length);
    let card = stockCards.length;
    columns.forEach(({ cards, hidden }, column) => {
      for (let depth = 0; depth < cards.length; depth++, card++)
        bytes[card] = (depth ? card - 1 : NO_CARD) + (depth < hidden ? FACE_DOWN : 0);
      bytes[this.#topsOffset + column] = cards.length ? card - 1 : NO_CARD;
    });
    this.#setWasteLength(waste.length);
    this.start = this.next.slice();
  }

  visitSuccessors(visit: SuccessorVisitor): void {
    const bytes = this.#currentBytes;
    const safeRank = this.#getSafeRank();
    for (let from = 0; from < this.#columnCount; from++) {
      const top = bytes[this.#topsOffset + from]!;
      if (top === NO_CARD || this.#faces[top]! >> 2 > safeRank || !this.#canCollect(bytes, top)) continue;
      return this.#visitCollection(from, visit);
    }
    for (let from = 0; from < this.#columnCount; from++) this.#visitColumnMoves(from, visit);
    this.#visitStockMoves(visit);
    if (allowsReturn(this.#rules)) this.#visitReturns(safeRank, visit);
  }

  getLevel(): number {
    const bytes = this.#nextBytes;
    const isForRuns = this.#rules.goal === 'runs';
    let level = 0;
    for (let card = 0; card < this.#topsOffset; card++) {
      const under = bytes[card]!;
      if (under >= FACE_DOWN || under === IN_STOCK) level += 2;
      else if (under !== COLLECTED && !(isForRuns && this.#isOnNextInSuit(bytes, card))) level++;
    }
    return level;
  }

  countFaceDownCards(): number {
    let count = 0;
    for (let card = this.#stockSize; card < this.#topsOffset; card++) if (this.#nextBytes[card]! >= FACE_DOWN) count++;
    return count;
  }

  estimateCost(): number {
    const bytes = this.#nextBytes;
    const faces = this.#faces;
    let cost = WEIGHTS.stock * this.#countStockCards(bytes);
    for (let column = 0; column < this.#columnCount; column++) {
      let card = bytes[this.#topsOffset + column]!;
      if (card !== NO_CARD) cost += WEIGHTS.gap;
      while (card !== NO_CARD) {
        const under = bytes[card]! & ~FACE_DOWN;
        if (bytes[card]! >= FACE_DOWN) cost += WEIGHTS.faceDown;
        else if (under !== NO_CARD && bytes[under]! < FACE_DOWN && !this.#isRelated(card, under, MOVES_TOGETHER))
          cost += WEIGHTS.unordered + (faces[under]! >> 2 < faces[card]! >> 2 ? WEIGHTS.overLower : 0);
        card = under;
      }
    }
    return cost;
  }

  playMove(line: LineBuilder, move: number): void {
    const [source, to, argument] = [move & 15, (move >> 4) & 15, move >> 8];
    if (source === FOUNDATION) return line.playMove({ type: 'return', card: this.#cards[argument]!, to });
    if (to === WASTE) {
      const cardCount = listCardsInPlay(line.position).length;
      return line.dealUntil((position) => listCardsInPlay(position).length < cardCount);
    }
    if (source === WASTE) line.dealUntil(({ waste }) => waste.length === argument);
    const [from, count] = source === WASTE ? (['waste', 1] as const) : [source, argument];
    line.playMove(to === FOUNDATION ? { type: 'collect', from } : { type: 'move', from, to, count });
  }

  #fillRelations(): void {
    const rules = this.#rules;
    const distinctCards = [...new Set(this.#cards)].filter((card) => getRank(card));
    const cardsByRank = Map.groupBy(distinctCards, getRank);
    for (const card of distinctCards) {
      const offset = getFace(card) * FACE_COUNT;
      if (canFillEmptyColumn(card, rules)) this.#relations[offset] = BUILDS;
      for (const under of cardsByRank.get(getRank(card) + 1) ?? []) {
        const relation = (canBuildOn(card, under, rules) ? BUILDS : 0) | (canMoveWith(card, under, rules) ? MOVES_TOGETHER : 0);
        this.#relations[offset + getFace(under)] = relation;
      }
    }
  }

  #isRelated(card: number, under: number, relation: number): boolean {
    return (this.#relations[this.#faces[card]! * FACE_COUNT + (under === NO_CARD ? 0 : this.#faces[under]!)]! & relation) > 0;
  }

  #isOnNextInSuit(bytes: Uint8Array, card: number): boolean {
    const under = bytes[card]!;
    return under < NO_CARD && bytes[under]! < FACE_DOWN && this.#faces[under] === this.#faces[card]! + 4;
  }

  #countCollected(bytes: Uint8Array, face: number): number {
    let count = 0;
    for (const card of this.#copies[face]!) if (bytes[card] === COLLECTED) count++;
    return count;
  }

  #countStockCards(bytes: Uint8Array): number {
    let count = 0;
    for (let card = 0; card < this.#stockSize; card++) if (bytes[card] === IN_STOCK) count++;
    return count;
  }

  /** The card that is on top of a waste of `wasteLength` cards in `next`. */
  #findWasteCard(wasteLength: number): number {
    let card = -1;
    for (let count = 0; count < wasteLength;) if (this.#nextBytes[++card] === IN_STOCK) count++;
    return card;
  }

  #setWasteLength(length: number): void {
    const bytes = this.#nextBytes;
    bytes[this.#wasteLengthOffset] = this.#countsDeals
      ? length
      : normalizeWasteLength(length, this.#countStockCards(bytes), getDrawCount(this.#rules));
  }

  /**
   * No win needs a card of this rank or lower in a column, since no card in play can go on it, or each can be collected
   * instead. Of equal cards, only the lowest rank in play is safe, since it may matter which one is collected first.
   */
  #getSafeRank(): number {
    if (this.#rules.goal === 'runs' || this.#rules.autoCollect) return 0;
    let lowestFace = FACE_COUNT;
    for (let card = 0; card < this.#topsOffset; card++) {
      if (this.#currentBytes[card] !== COLLECTED) lowestFace = Math.min(lowestFace, this.#faces[card]!);
    }
    return this.#hasSpareTwin(lowestFace >> 2) ? (lowestFace >> 2) - 1 : (lowestFace >> 2) + (hasTwinCards(this.#rules) ? 0 : 1);
  }

  /** Whether a partial deck has more cards of some face of `rank` than foundations that can take them. */
  #hasSpareTwin(rank: number): boolean {
    for (let face = rank * 4; rank > 1 && rank <= KING && face < rank * 4 + 4; face++) {
      if (this.#copies[face]!.length > this.#copies[face - 4]!.length) return true;
    }
    return false;
  }

  /** Whether `card`, which is uncovered, is the next of a foundation or ends a complete run. */
  #canCollect(bytes: Uint8Array, card: number): boolean {
    const face = this.#faces[card]!;
    if (face < FIRST_ACE) return false;
    if (this.#rules.goal === 'foundations')
      return face < FIRST_ACE + 4 || this.#countCollected(bytes, face - 4) > this.#countCollected(bytes, face);
    let length = 1;
    for (let each = card; this.#isOnNextInSuit(bytes, each); each = bytes[each]!) length++;
    return length === KING;
  }

  /** Takes the cards from `head` on off `column` in `next`, and turns up the card under them. */
  #liftCards(column: number, head: number): void {
    const bytes = this.#nextBytes;
    const under = bytes[head]!;
    bytes[this.#topsOffset + column] = under;
    if (under !== NO_CARD) bytes[under]! &= ~FACE_DOWN;
  }

  #putCards(column: number, head: number, top: number): void {
    this.#nextBytes[head] = this.#nextBytes[this.#topsOffset + column]!;
    this.#nextBytes[this.#topsOffset + column] = top;
  }

  #collectColumn(column: number): void {
    for (let count = this.#rules.goal === 'runs' ? KING : 1; count > 0; count--) {
      const top = this.#nextBytes[this.#topsOffset + column]!;
      this.#liftCards(column, top);
      this.#nextBytes[top] = COLLECTED;
    }
  }

  /** Collects in `next` as `autoCollect` requires. */
  #collectAutomatically(): void {
    const bytes = this.#nextBytes;
    for (let column = 0; this.#rules.autoCollect && column <= this.#columnCount; column++) {
      const wasteLength = bytes[this.#wasteLengthOffset]!;
      if (column < this.#columnCount) {
        const top = bytes[this.#topsOffset + column]!;
        if (top === NO_CARD || !this.#canCollect(bytes, top)) continue;
        this.#collectColumn(column);
      } else {
        const top = this.#findWasteCard(wasteLength);
        if (!this.#dealsCollect || !wasteLength || !this.#canCollect(bytes, top)) return;
        bytes[top] = COLLECTED;
        this.#setWasteLength(wasteLength - 1);
      }
      column = -1;
    }
  }

  /** The first column from `column` on that takes `card`, or -1. All gaps are alike, unless the columns' order is relevant. */
  #findTarget(card: number, column: number): number {
    const bytes = this.#currentBytes;
    for (let to = column; to < this.#columnCount; to++) {
      const top = bytes[this.#topsOffset + to]!;
      if (!this.#isRelated(card, top, BUILDS)) continue;
      if (top !== NO_CARD || this.#isColumnOrderRelevant || bytes.indexOf(NO_CARD, this.#topsOffset) === this.#topsOffset + to)
        return to;
    }
    return -1;
  }

  #visitCollection(from: number, visit: SuccessorVisitor): void {
    copyWords(this.next, this.current);
    this.#collectColumn(from);
    this.#collectAutomatically();
    visit(packMove(from, FOUNDATION, 0), 1);
  }

  #visitColumnMoves(from: number, visit: SuccessorVisitor): void {
    const bytes = this.#currentBytes;
    const top = bytes[this.#topsOffset + from]!;
    if (top === NO_CARD) return;
    if (this.#canCollect(bytes, top)) this.#visitCollection(from, visit);
    for (let head = top, count = 1; ; head = bytes[head]!, count++) {
      const under = bytes[head]!;
      for (let to = this.#findTarget(head, 0); to >= 0; to = this.#findTarget(head, to + 1)) {
        const isColumnSwap = under === NO_CARD && bytes[this.#topsOffset + to] === NO_CARD;
        if (to === from || (isColumnSwap && !this.#isColumnOrderRelevant)) continue;
        copyWords(this.next, this.current);
        this.#liftCards(from, head);
        this.#putCards(to, head, top);
        this.#collectAutomatically();
        visit(packMove(from, to, count), 1);
      }
      if (under === NO_CARD || bytes[under]! >= FACE_DOWN || !this.#isRelated(head, under, MOVES_TOGETHER)) return;
    }
  }

  #visitStockMoves(visit: SuccessorVisitor): void {
    const bytes = this.#currentBytes;
    const cardCount = this.#countStockCards(bytes);
    const drawCount = getDrawCount(this.#rules);
    const startLength = bytes[this.#wasteLengthOffset]!;
    // If deals collect, they cannot get past the first card that a foundation takes.
    let maxDealCount = Infinity;
    let blockingLength = 0;
    for (let card = 0, length = 0; this.#dealsCollect && card < this.#stockSize; card++) {
      if (bytes[card] !== IN_STOCK) continue;
      const dealCount = countDeals(++length, startLength, cardCount, drawCount);
      if (dealCount === UNREACHABLE || dealCount >= maxDealCount || !this.#canCollect(bytes, card)) continue;
      maxDealCount = dealCount;
      blockingLength = length;
    }
    if (blockingLength) {
      copyWords(this.next, this.current);
      this.#setWasteLength(blockingLength);
      this.#collectAutomatically();
      visit(packMove(WASTE, WASTE, 0), maxDealCount);
    }
    for (let card = 0, length = 0; card < this.#stockSize; card++) {
      if (bytes[card] !== IN_STOCK) continue;
      const dealCount = countDeals(++length, startLength, cardCount, drawCount);
      if (dealCount === UNREACHABLE || dealCount >= maxDealCount) continue;
      const moveCount = this.#countsDeals ? dealCount + 1 : 1;
      if (this.#rules.goal === 'foundations' && this.#canCollect(bytes, card))
        this.#visitWasteMove(card, length, FOUNDATION, moveCount, visit);
      for (let to = this.#findTarget(card, 0); to >= 0; to = this.#findTarget(card, to + 1))
        this.#visitWasteMove(card, length, to, moveCount, visit);
    }
  }

  #visitWasteMove(card: number, wasteLength: number, to: number, moveCount: number, visit: SuccessorVisitor): void {
    copyWords(this.next, this.current);
    if (to === FOUNDATION) this.#nextBytes[card] = COLLECTED;
    else this.#putCards(to, card, card);
    this.#setWasteLength(wasteLength - 1);
    this.#collectAutomatically();
    visit(packMove(WASTE, to, wasteLength), moveCount);
  }

  #visitReturns(safeRank: number, visit: SuccessorVisitor): void {
    const bytes = this.#currentBytes;
    for (let face = (safeRank + 1) * 4; face < (KING + 1) * 4; face++) {
      if (face < FIRST_ACE || this.#countCollected(bytes, face) <= this.#countCollected(bytes, face + 4)) continue;
      const card = this.#copies[face]!.find((each) => bytes[each] === COLLECTED)!;
      for (let to = this.#findTarget(card, 0); to >= 0; to = this.#findTarget(card, to + 1)) {
        copyWords(this.next, this.current);
        this.#putCards(to, card, card);
        visit(packMove(FOUNDATION, to, card), 1);
      }
    }
  }
}
