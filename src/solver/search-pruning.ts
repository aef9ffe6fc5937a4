import { createEndgameTest } from './endgame.ts';
import { createPruningTest, type EndgameTest } from './pruning.ts';
import type { SearchSpace, SearchState } from './search-space.ts';

export interface PruningSettings {
  /** The search stores at most `2 ** capacityBits` positions. */
  readonly capacityBits: number;
  /** If given, the endgame test prunes once no stock is left, and caches `2 ** endgameCacheBits` states. The rules must support it. */
  readonly endgameCacheBits?: number;
  /** The endgame test starts after this many states with no stock, since it costs more than most endgames. The default is 0. */
  readonly endgameDelay?: number;
}

/** Chooses the pruning test for each state of one search. */
export interface SearchPruning {
  /** Returns true only if `state` is unwinnable, and undefined if another call may go further. */
  readonly testState: (state: SearchState) => boolean | undefined;
  /** Counts a stored state with no stock. Returns whether it is the first on its path to be stored after `endgameDelay`. */
  readonly addEndgameState: (id: number, parentId: number) => boolean;
  /** To be called when the search assigns its ids anew. */
  readonly resetIds: () => void;
}

const MIN_CACHE_BITS = 15;

/** Requires `supportsPruning`. The tests report their cost to `addWork`. */
export function createSearchPruning(
  space: SearchSpace,
  { capacityBits, endgameCacheBits, endgameDelay = 0 }: PruningSettings,
  addWork: (work: number) => void,
): SearchPruning {
  const isRelaxationLost = createPruningTest(space, Math.max(MIN_CACHE_BITS, capacityBits - 2), addWork);
  let isEndgameLost: EndgameTest | undefined;
  /** The number of states with no stock that were stored before the endgame test started, and the id of the last. */
  let untestedCount = 0;
  let lastUntestedId = 0;

  function testState(state: SearchState): boolean | undefined {
    const roundsLeft = space.rounds.length - state.round;
    if (roundsLeft > 1) return false;
    if (roundsLeft || !endgameCacheBits || untestedCount < endgameDelay) return isRelaxationLost(state);
    isEndgameLost ??= createEndgameTest(space, endgameCacheBits, addWork);
    return isEndgameLost(state);
  }

  function addEndgameState(id: number, parentId: number): boolean {
    if (untestedCount >= endgameDelay) return parentId <= lastUntestedId;
    untestedCount++;
    lastUntestedId = id;
    return false;
  }

  function resetIds(): void {
    lastUntestedId = 0;
  }

  return { testState, addEndgameState, resetIds };
}
