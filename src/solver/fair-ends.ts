// How the fair player ranks the positions that a plan may end in. A lower score is better.
import { hasTwoDecks } from './deck-count.ts';
import { endsInBlank, type Evaluator } from './fair-evaluator.ts';
import { isCleared, isStockLocked, type SearchSpace, type SearchState } from './search-space.ts';

// The base score of each class of end position. The classes' score ranges do not overlap.
const WIN = 0;
export const REVEAL = 1e6;
export const READY_TO_DEAL = 2e6;
const NO_PROGRESS = 3e6;
export const STOCK_LOCKED = 4e6;
/** Exceeds the cost of any move into a gap. */
const SCORE_PER_BLOCKING_GAP = 2000;

export const findCollectableColumn = ({ stacks, foundations }: SearchState, { canCollect }: SearchSpace): number =>
  stacks.findIndex((stack) => canCollect(stack, foundations));

/** Whether the stock has cards, and deals only when no column is empty. */
export const needsFilledColumns = ({ rules, rounds }: SearchSpace): boolean => rounds.length > 0 && !rules.dealOnEmpty;

export interface EndScorer {
  /** Infinite for a position that a plan must not end in. */
  readonly getBaseScore: (state: SearchState) => number;
  /** The score within the class of `baseScore`. `cost` is the sum of the stacks' costs. */
  readonly getPositionScore: (state: SearchState, baseScore: number, cost: number) => number;
}

export function createEndScorer(space: SearchSpace, { computeMobilityCost, createNetworkCost }: Evaluator): EndScorer {
  const { rules, rounds } = space;
  const isTwoDecks = hasTwoDecks(rules);
  const needsFilling = needsFilledColumns(space);
  const computeNetworkCost = createNetworkCost?.(space);

  function getBaseScore(state: SearchState): number {
    if (isCleared(state, space)) return WIN;
    if (isTwoDecks && isStockLocked(state, space)) return STOCK_LOCKED;
    if (state.stacks.some(endsInBlank)) return REVEAL;
    if (!rules.autoCollect && findCollectableColumn(state, space) >= 0) return Infinity;
    let blockingGapCount = 0;
    if (needsFilling) for (const { id } of state.stacks) if (!id) blockingGapCount++;
    if (rounds.length && !blockingGapCount) return READY_TO_DEAL;
    // Filling every gap may lie beyond the horizon, so filling one counts as progress.
    return NO_PROGRESS + (isTwoDecks ? blockingGapCount * SCORE_PER_BLOCKING_GAP : 0);
  }

  function getPositionScore(state: SearchState, baseScore: number, cost: number): number {
    const isBeforeDeal = baseScore === READY_TO_DEAL;
    if (computeNetworkCost && (isBeforeDeal || baseScore === REVEAL)) return computeNetworkCost(state, isBeforeDeal);
    // With many gaps, rewarding available moves would make a plan without progress split runs instead of finishing them.
    return isTwoDecks && baseScore >= NO_PROGRESS ? cost : cost + computeMobilityCost(state.stacks, isBeforeDeal);
  }

  return { getBaseScore, getPositionScore };
}
