import { LAYOUTS } from '../engine/rules.ts';
import { DEAL, MOVE_MASK } from './packed.ts';
import { createQueues, type Queues } from './queues.ts';
import type { SearchSpace } from './search-space.ts';

/** The moves that a search has yet to try, in several priority queues that take turns. A link's low bits are its move. */
export interface Frontier extends Pick<Queues, 'getFreeCapacity' | 'clear'> {
  /** Adds a link whose move leads to a state of `round`. */
  readonly pushLink: (round: number, cost: number, link: number) => void;
  /** Removes the best link of the queue whose turn it is. Returns zero if that queue is empty. */
  readonly popLink: () => number;
  /** Passes the turn on. `work` is what the search did in that turn. */
  readonly endTurn: (work: number) => void;
}

const COST_RANGE_PER_DECK = 4096;
// The shares of the work, where a queue of deals has 1.
const MOVE_SHARE = 2;
const ENDGAME_SHARE = 3;

const getCostRange = ({ rules }: SearchSpace): number => COST_RANGE_PER_DECK * LAYOUTS[rules.layout].deckCount;

/** One queue for each stock round, served round-robin. It suits a search in which all moves take about the same work. */
export function createRoundRobinFrontier(space: SearchSpace, capacity: number): Frontier {
  const queueCount = space.rounds.length + 1;
  const { push, pop, getFreeCapacity, clear } = createQueues(queueCount, capacity, getCostRange(space));
  let queueIndex = 0;

  function endTurn(): void {
    queueIndex = (queueIndex + 1) % queueCount;
  }

  return { pushLink: push, popLink: () => pop(queueIndex), endTurn, getFreeCapacity, clear };
}

/**
 * Two queues for each stock round: one for its moves, and one for the deals into it. The queue that has caused the least work is
 * served next, so costly pruning tests in one of them do not slow the others.
 */
export function createFairShareFrontier(space: SearchSpace, capacity: number): Frontier {
  const lastRound = space.rounds.length;
  const queueCount = 2 * (lastRound + 1);
  // The weights of a pruning search give higher costs, so its range is twice as wide.
  const { push, pop, getSize, getFreeCapacity, clear } = createQueues(queueCount, capacity, 2 * getCostRange(space));
  /** By queue, its work divided by its share. */
  const virtualTimes = new Float64Array(queueCount);
  let queueIndex = 0;

  const getQueueIndex = (round: number, isDeal: boolean): number => 2 * round + Number(isDeal);

  const shares = new Float64Array(queueCount).fill(1);
  for (let round = 0; round <= lastRound; round++)
    shares[getQueueIndex(round, false)] = round < lastRound ? MOVE_SHARE : ENDGAME_SHARE;

  function pushLink(round: number, cost: number, link: number): void {
    const index = getQueueIndex(round, (link & MOVE_MASK) === DEAL);
    // A queue earns no credit while it is empty.
    if (!getSize(index)) virtualTimes[index] = Math.max(virtualTimes[index]!, virtualTimes[queueIndex]!);
    push(index, cost, link);
  }

  function endTurn(work: number): void {
    virtualTimes[queueIndex]! += work / shares[queueIndex]!;
    for (let index = 0; index < queueCount; index++)
      if (getSize(index) && (!getSize(queueIndex) || virtualTimes[index]! < virtualTimes[queueIndex]!)) queueIndex = index;
  }

  return { pushLink, popLink: () => pop(queueIndex), endTurn, getFreeCapacity, clear };
}
