// A shape is a position without the suits of its placed cards. Suit masks say which suits each card may have, so one shape
// state stands for many positions, and it has every move that one of those has.
import { ACE, KING } from '../engine/cards.ts';
import { getDeckSize } from '../engine/deck.ts';
import type { Position } from '../engine/position.ts';
import { createCardSetPool, getCollectedCount, type CardSet } from './card-sets.ts';
import { ALL_SUITS } from './matchings.ts';
import { getPackedRank, getPackedSuit, hasUnknownSuit, packCard, RANK_STEP, UNKNOWN_SUIT, type PackedCard } from './packed.ts';
import { createSearchSpace, type SearchSpace } from './search-space.ts';
import { isPlaced, type Stack } from './stack.ts';
import type { Rules } from '../engine/rules.ts';

export interface ShapeState {
  /** Each placed card has an unknown suit here, unless it was face down. */
  readonly stacks: Stack[];
  cardSet: CardSet;
  /** Placed cards of these ranks keep their suit bits, so shapes that differ in those are not merged. */
  exactRanks: readonly number[];
  /**
   * `columnSize` bytes for each column: one for each card, and then zeros. The low four bits are the suits that the card may
   * have. The high four are the suits in which it may continue the card under it.
   */
  readonly masks: Uint8Array;
}

export interface ShapeSpace {
  readonly searchSpace: SearchSpace;
  readonly cardSets: readonly CardSet[];
  /** A multiple of four. */
  readonly columnSize: number;
  /** The one state that the functions below work on. */
  readonly state: ShapeState;
  /** Sets `state` to a position that is reachable from the origin. */
  readonly loadPosition: (position: Position) => void;
  /** The stacks of `state` for a pruning test, in which a card with only one possible suit has it, unless it is placed on an unknown one. */
  readonly resolveStacks: () => Stack[];
  /**
   * Sets `state` to each of its successors in turn, calls `visit`, and restores it. `isReversible` is true if only placed cards
   * moved.
   */
  readonly visitSuccessors: (visit: (isReversible: boolean) => void) => void;
}

/** A placed card costs 1 and any other this much, so each irreversible move within a round lowers the total. */
export const MAX_CARD_COST = 2;
const LINK_SHIFT = 4;

const getHighestSuit = (suits: number): number => 31 - Math.clz32(suits | 1);
const isSingleSuit = (suits: number): boolean => !(suits & (suits - 1));

/** Requires `supportsPruning(rules)`. */
export function createShapeSpace(origin: Position, rules: Rules): ShapeSpace {
  const gapsTakeAny = rules.emptyColumn === 'any';
  const searchSpace = createSearchSpace(origin, rules, (_, card) => (hasUnknownSuit(card) ? 1 : MAX_CARD_COST));
  const { rounds, emptyStack, appendCard } = searchSpace;
  const { cardSets, packCardSet, dealRound, collectSuit } = createCardSetPool(searchSpace);
  const columnCount = origin.columns.length;
  const columnSize = getDeckSize(rules);
  const collectsRuns = rules.goal === 'runs';
  const liftsInSuit = rules.groupMove === 'same-suit';
  const masks = new Uint8Array(columnCount * columnSize);
  const stacks = origin.columns.map(() => emptyStack);
  const state: ShapeState = { stacks, cardSet: packCardSet(origin), exactRanks: [], masks };
  /** The masks of the cards that are being collected. */
  const savedMasks = new Uint8Array(KING);

  /** The index in `masks` after the free card of `column`. */
  const getEndIndex = (column: number): number => column * columnSize + stacks[column]!.height;

  /** Appends a placed card of `rank` that may have any of `suits`. */
  function placeCard(column: number, rank: number, suits: number): void {
    const index = getEndIndex(column);
    masks[index] = stacks[column]!.id ? suits | ((suits & masks[index - 1]!) << LINK_SHIFT) : suits;
    const suitBits = state.exactRanks.includes(rank) ? getHighestSuit(suits) : 0;
    stacks[column] = appendCard(stacks[column]!, UNKNOWN_SUIT + rank * RANK_STEP + suitBits);
  }

  function addCard(column: number, card: PackedCard, isOnFaceDown = false, isFaceDown = false): void {
    const stack = appendCard(stacks[column]!, card, isOnFaceDown);
    const suits = 1 << getPackedSuit(card);
    if (isPlaced(stack) && !isFaceDown) return placeCard(column, getPackedRank(card), suits);
    masks[getEndIndex(column)] = suits;
    stacks[column] = stack;
  }

  function loadPosition(position: Position): void {
    masks.fill(0);
    stacks.fill(emptyStack);
    state.cardSet = packCardSet(position);
    for (const [column, { cards, hidden }] of position.columns.entries())
      for (const [index, card] of cards.entries()) addCard(column, packCard(card), index > 0 && index <= hidden, index < hidden);
  }

  function resolveStack(stack: Stack, column: number): Stack {
    if (!stack.id) return stack;
    const under = resolveStack(stack.under, column);
    const suits = masks[column * columnSize + stack.height - 1]! & ALL_SUITS;
    if (hasUnknownSuit(stack.card) && isSingleSuit(suits) && !hasUnknownSuit(under.card))
      return appendCard(under, getPackedRank(stack.card) * RANK_STEP + getHighestSuit(suits));
    return under === stack.under ? stack : appendCard(under, stack.card, stack.isOnFaceDown);
  }

  const resolveStacks = () => stacks.map(resolveStack);

  /** The suits in which the last cards of `column` may be collected. */
  function getCollectableSuits(column: number): number {
    const { card, height } = stacks[column]!;
    const end = getEndIndex(column);
    let suits = height ? masks[end - 1]! & ALL_SUITS : 0;
    if (collectsRuns) {
      if (getPackedRank(card) !== ACE || height < KING) return 0;
      for (let index = end - 1; index > end - KING; index--) suits &= masks[index]! >> LINK_SHIFT;
      return suits;
    }
    for (let suit = 0; suit < 4; suit++)
      if (getCollectedCount(state.cardSet, suit) + 1 !== getPackedRank(card)) suits &= ~(1 << suit);
    return suits;
  }

  /** Whether the last cards of `column` are collected automatically in each position that `state` stands for. */
  function isCollectionForced(column: number, collectableSuits: number): boolean {
    if (!rules.autoCollect) return false;
    const end = getEndIndex(column);
    let suits = 0;
    for (let index = end - (collectsRuns ? KING : 1); index < end; index++) suits |= masks[index]! & ALL_SUITS;
    if (collectsRuns) return isSingleSuit(suits);
    // A mask can still have the suit of a card that was collected from another column.
    for (let suit = 0; suit < 4; suit++)
      if (!state.cardSet.counts[getPackedRank(stacks[column]!.card) * RANK_STEP + suit]) suits &= ~(1 << suit);
    return !(suits & ~collectableSuits);
  }

  function visitCollections(column: number, suits: number, visit: (isReversible: boolean) => void): void {
    const { cardSet } = state;
    const stack = stacks[column]!;
    const count = collectsRuns ? KING : 1;
    const start = getEndIndex(column) - count;
    for (let index = 0; index < count; index++) {
      savedMasks[index] = masks[start + index]!;
      masks[start + index] = 0;
      stacks[column] = stacks[column]!.under;
    }
    for (let suit = 0; suit < 4; suit++) {
      const nextSet = suits & (1 << suit) && collectSuit(cardSet, suit);
      if (!nextSet) continue;
      state.cardSet = nextSet;
      visit(false);
    }
    for (let index = 0; index < count; index++) masks[start + index] = savedMasks[index]!;
    stacks[column] = stack;
    state.cardSet = cardSet;
  }

  function visitDeal(visit: (isReversible: boolean) => void): void {
    const { cardSet } = state;
    const cards = rounds[cardSet.round];
    if (!cards || (!rules.dealOnEmpty && stacks.includes(emptyStack))) return;
    for (let column = 0; column < cards.length; column++) addCard(column, cards[column]!);
    state.cardSet = dealRound(cardSet);
    visit(false);
    for (let column = 0; column < cards.length; column++) {
      stacks[column] = stacks[column]!.under;
      masks[getEndIndex(column)] = 0;
    }
    state.cardSet = cardSet;
  }

  /** Moves the cards of column `from` from `head` on, which can be lifted only if their suits are among `suits`. */
  function visitMove(from: number, head: Stack, to: number, suits: number, visit: (isReversible: boolean) => void): void {
    const source = stacks[from]!;
    const target = stacks[to]!;
    const sourceStart = from * columnSize + head.height - 1;
    const targetStart = getEndIndex(to);
    const count = source.height - head.height + 1;
    for (let index = 0; index < count; index++) {
      const mask = (savedMasks[index] = masks[sourceStart + index]!);
      masks[sourceStart + index] = 0;
      placeCard(to, getPackedRank(head.card) - index, mask & suits);
      if (index) masks[targetStart + index]! &= mask;
    }
    stacks[from] = head.under;
    visit(hasUnknownSuit(head.card));
    for (let index = 0; index < count; index++) {
      masks[sourceStart + index] = savedMasks[index]!;
      masks[targetStart + index] = 0;
    }
    stacks[from] = source;
    stacks[to] = target;
  }

  /** By rank, a bit for each column that ends in it. Gaps have rank zero. */
  const columnsByRank = new Int32Array(16);

  function visitMoves(visit: (isReversible: boolean) => void): void {
    columnsByRank.fill(0);
    for (let column = 0; column < columnCount; column++) columnsByRank[getPackedRank(stacks[column]!.card)]! |= 1 << column;
    // With no stock left, all gaps are equivalent.
    const isUnordered = state.cardSet.round === rounds.length;
    const gaps = isUnordered ? columnsByRank[0]! & -columnsByRank[0]! : columnsByRank[0]!;
    for (let from = 0; from < columnCount; from++) {
      let suits = ALL_SUITS;
      for (let head = stacks[from]!; head.id && suits; head = head.under) {
        const rank = getPackedRank(head.card);
        const canUseGap = (gapsTakeAny || rank === KING) && (!isUnordered || head.height > 1);
        const targets = (columnsByRank[rank + 1]! | (canUseGap ? gaps : 0)) & ~(1 << from);
        for (let to = 0; targets >> to; to++) if (targets & (1 << to)) visitMove(from, head, to, suits, visit);
        if (!hasUnknownSuit(head.card)) break;
        if (liftsInSuit) suits &= masks[from * columnSize + head.height - 1]! >> LINK_SHIFT;
      }
    }
  }

  function visitSuccessors(visit: (isReversible: boolean) => void): void {
    for (let column = 0; column < columnCount; column++) {
      const suits = getCollectableSuits(column);
      if (!suits) continue;
      visitCollections(column, suits, visit);
      if (isCollectionForced(column, suits)) return;
    }
    visitDeal(visit);
    visitMoves(visit);
  }

  return { searchSpace, cardSets, columnSize, state, loadPosition, resolveStacks, visitSuccessors };
}
