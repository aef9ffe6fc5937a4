import type { Job } from '../../util/scheduler.ts';
import { copyWords, type StateSpace } from './state-space.ts';
import { ROOT_ID, StateStore } from './state-store.ts';

export interface FairLine {
  readonly moves: readonly number[];
  /** Whether `moves` turn up a card or win. Otherwise they lead to the state nearest to a win, and may be empty. */
  readonly isComplete: boolean;
}

// The base score of each class of end. The classes' score ranges do not overlap.
const WIN = -1e6;
const REVEAL = 0;
const NO_REVEAL = 1e6;
const SCORE_PER_LEVEL = 8;
const SCORE_PER_MOVE = 1 / 1024;
const EXPANSIONS_PER_STEP = 4;

/**
 * Searches breadth first as far as the next face-down card, for the end with the lowest `computeScore`, which rates
 * `space.next`. It uses only completed depths, so an end within the horizon stays within it after the line's first move, with a
 * better score. Planning again after every move therefore cannot cycle.
 */
export function* createFairSearchJob(space: StateSpace, computeScore: () => number, capacityBits: number): Job<FairLine> {
  const store = new StateStore(space.start.length, capacityBits);
  copyWords(space.next, space.start);
  const faceDownCount = space.countFaceDownCards();
  const isEnd = new Uint8Array(1 << capacityBits);
  let bestId = ROOT_ID;
  let bestScore = Infinity;
  let parentId = 0;
  let depth = 0;

  function visitState(move: number): void {
    const previousSize = store.size;
    const id = store.internState(space.next);
    if (id <= previousSize) return;
    store.setParent(id, parentId, move);
    const level = space.getLevel();
    let score = depth * SCORE_PER_MOVE;
    if (level && space.countFaceDownCards() === faceDownCount)
      score += NO_REVEAL + level * SCORE_PER_LEVEL + space.estimateCost();
    else {
      isEnd[id] = 1;
      score += level ? REVEAL + computeScore() : WIN;
    }
    if (score < bestScore) [bestId, bestScore] = [id, score];
  }

  visitState(0);
  for (let firstId = ROOT_ID; firstId <= store.size && !store.isFull;) {
    const [lastId, bestOfCompletedDepths] = [store.size, bestId];
    depth++;
    for (parentId = firstId; parentId <= lastId && !store.isFull; parentId++) {
      if (parentId % EXPANSIONS_PER_STEP === 0) yield;
      if (isEnd[parentId]) continue;
      store.loadState(parentId, space.current);
      space.visitSuccessors(visitState);
    }
    if (store.isFull) bestId = bestOfCompletedDepths;
    firstId = lastId + 1;
  }
  return { moves: store.getLine(bestId), isComplete: isEnd[bestId] === 1 };
}
