import { allowsReturn } from '../engine/rules.ts';
import { getLowestBitIndex } from './bits.ts';
import {
  CARD_BITS,
  DEAL,
  NO_COLUMN,
  getHeadRank,
  getPackedRank,
  getPackedSource,
  getPackedSuit,
  getPackedTarget,
  packMove,
  packReturn,
  type PackedMove,
} from './packed.ts';
import { isColumnOrderIrrelevant, type SearchSpace, type SearchState } from './search-space.ts';
import { findRunHead, type Stack } from './stack.ts';
import { mixHash } from './hash.ts';
import { getSearchWeights } from './weights.ts';

export interface OrderingSettings {
  /** Scales the penalty for repeating similar moves and positions. */
  readonly repetitionWeight: number;
  /** Whether to prune and defer states. That slows a short search, and makes a complete one far smaller. */
  readonly shouldPrune?: boolean;
}

const COUNT_BITS = 14;
/** Manual collection is tried before any other move. */
const COLLECT_GAIN = 500;
/** A move from a foundation is rarely needed. */
const RETURN_COST = 150;

// The fields of `masksByRank`: the columns that end in the rank, the suits that they end in, the suits that head a run.
const COLUMN_BITS = 1023;
const ENDS_IN_SUIT = 1 << 10;
const HEADS_IN_SUIT = 1 << 14;

/**
 * Enqueues each move from `state`. `dealStateId` is the id of its latest ancestor that a stock round produced.
 *
 * `lastMove` enables partial-order reduction, which omits moves whose results the parent state also leads to: a move of the
 * same card to a third column, and a move of a lower card between other columns, which can come first. It must be the move between
 * columns that produced `state`, without collecting, and no card may have a duplicate.
 */
export type MoveGenerator = (state: SearchState, depth: number, dealStateId: number, lastMove?: PackedMove) => void;

/** Lists moves, and estimates each successor's cost without making the move, since most are never tried. */
export function createMoveGenerator(
  { rules, rounds, appendCard, canCollect, listTopCards }: SearchSpace,
  { repetitionWeight, shouldPrune }: OrderingSettings,
  enqueueMove: (round: number, cost: number, move: PackedMove) => void,
): MoveGenerator {
  const weights = getSearchWeights(rules, shouldPrune);
  const canReorder = isColumnOrderIrrelevant(rules);
  const canReturn = allowsReturn(rules);
  const counts = new Int32Array(1 << COUNT_BITS);
  const masksByRank = new Int32Array(16);

  /** Increments the count for `moveKey` and returns its weighted logarithm. This penalty diversifies the search. */
  function countRepetition(moveKey: number): number {
    const count = ++counts[mixHash(0, moveKey) >>> (32 - COUNT_BITS)]!;
    return repetitionWeight * (31 - Math.clz32(count));
  }

  /** Deals that cover the same cards tend to fail alike, so each column's repetitions add to a deal's cost. */
  function computeDealPenalty({ stacks, round }: SearchState): number {
    if (!weights.sameDealtColumn) return 0;
    const columnCount = rounds[round]!.length;
    let total = 0;
    for (let column = 0; column < columnCount; column++)
      total += countRepetition(mixHash(mixHash(round + 1, column), stacks[column]!.id));
    return (total / columnCount) * weights.sameDealtColumn;
  }

  /** The gain from uncovering the free card of `stack`. */
  function computeUncoverGain(stack: Stack, foundations: number): number {
    if (!stack.id) return weights.gap;
    const parents = masksByRank[getPackedRank(stack.run.card) + 1]!;
    const children = masksByRank[getPackedRank(stack.card) - 1]!;
    let gain = 0;
    if (parents & COLUMN_BITS) gain += weights.freesBuild;
    if (parents & (ENDS_IN_SUIT << getPackedSuit(stack.run.card))) gain += weights.freesJoin;
    if (children & (HEADS_IN_SUIT << getPackedSuit(stack.card))) gain += weights.freesParent;
    if (canCollect(stack, foundations)) gain += weights.collects;
    return gain;
  }

  /** Whether moving the cards of `stack` from `head` on might complete a run, or uncover something to collect. */
  const mayCollect = (stack: Stack, head: Stack, foundations: number): boolean =>
    canCollect(head.under, foundations) || (rules.goal === 'runs' && stack.suitedLength >= getPackedRank(head.card));

  const getStackCost = (stack: Stack): number => (stack.id ? stack.cost : -weights.gap);

  function enqueueReturns({ stacks, round, foundations }: SearchState, cost: number): void {
    for (const card of new Set(listTopCards(foundations))) {
      for (const [to, target] of stacks.entries()) {
        if (appendCard(target, card).isLegal) enqueueMove(round, cost + RETURN_COST, packReturn(card, to));
      }
    }
  }

  return (state, depth, dealStateId, lastMove = 0) => {
    const { stacks, round, foundations } = state;
    const lastCard = lastMove && findRunHead(stacks[getPackedTarget(lastMove)]!, getHeadRank(lastMove))!.card;
    const lastColumns = (1 << getPackedSource(lastMove)) | (1 << getPackedTarget(lastMove));
    const nextRound = rounds[round];
    const isUnordered = !nextRound && canReorder;
    let cost = depth * weights.perMove;
    let dealCost = cost;
    let gaps = 0;
    let headsHash = round;
    // A loop is quicker than `fill` on so short an array.
    for (let rank = 0; rank < masksByRank.length; rank++) masksByRank[rank] = 0;
    for (let column = 0; column < stacks.length; column++) {
      const stack = stacks[column]!;
      const dealt = nextRound?.[column];
      dealCost += (dealt ? appendCard(stack, dealt) : stack).cost;
      cost += getStackCost(stack);
      if (!stack.id && !(isUnordered && gaps)) gaps |= 1 << column;
      headsHash = mixHash(headsHash, stack.chain.id);
      masksByRank[getPackedRank(stack.card)]! |= (1 << column) | (ENDS_IN_SUIT << getPackedSuit(stack.card));
      masksByRank[getPackedRank(stack.run.card)]! |= HEADS_IN_SUIT << getPackedSuit(stack.run.card);
    }
    if (nextRound && (rules.dealOnEmpty || !gaps)) enqueueMove(round + 1, dealCost + computeDealPenalty(state), DEAL);
    cost += countRepetition(headsHash) * weights.sameHeads + countRepetition(~dealStateId) * weights.sameDeal;
    if (canReturn) enqueueReturns(state, cost);

    for (let from = 0; from < stacks.length; from++) {
      const stack = stacks[from]!;
      if (!rules.autoCollect && canCollect(stack, foundations)) {
        enqueueMove(round, cost - COLLECT_GAIN, packMove(from, NO_COLUMN, stack.card));
      }
      for (let head = stack; head.id && head !== stack.run.under; head = head.under) {
        const { card, under } = head;
        const usefulGaps = isUnordered && !under.id ? 0 : gaps;
        let targets = (masksByRank[getPackedRank(card) + 1]! & COLUMN_BITS) | usefulGaps;
        if (card < lastCard && !(lastColumns & (1 << from)) && !mayCollect(stack, head, foundations)) targets &= lastColumns;
        // Moving back gives a new state if `lastMove` turned up a card.
        if (card === lastCard) targets &= lastColumns;
        if (!targets) continue;
        let liftedCost = cost + under.cost - head.cost;
        if (head !== stack.chain) liftedCost += weights.shuffle;
        liftedCost += head.suitedLength > 1 ? weights.split : -computeUncoverGain(under, foundations);
        for (; targets; targets &= targets - 1) {
          const to = getLowestBitIndex(targets);
          const target = stacks[to]!;
          const targetStack = appendCard(target, card);
          if (!targetStack.isLegal) continue;
          const moveKey = (((round << CARD_BITS) | card) << CARD_BITS) | target.card;
          enqueueMove(
            round,
            liftedCost + countRepetition(moveKey) * weights.sameMove + targetStack.cost - getStackCost(target),
            packMove(from, to, card),
          );
        }
      }
    }
  };
}
