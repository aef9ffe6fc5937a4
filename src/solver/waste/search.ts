import type { Job } from '../../util/scheduler.ts';
import { copyWords, MAX_LEVEL, type StateSpace } from './state-space.ts';
import { ROOT_ID, StateStore } from './state-store.ts';

export interface SearchSettings {
  /** The search stores fewer than `2 ** capacityBits` states. */
  readonly capacityBits: number;
  /** How many states of one level are expanded before the next level has its turn. */
  readonly beamWidth: number;
  /** What each move of the line so far adds to a state's cost. */
  readonly lengthWeight: number;
}

/** A winning line, or why there is none. */
export type SearchResult = number[] | 'exhausted' | 'full';

const COST_COUNT = 512;
/** The search yields after it has generated about this many words of states. */
const WORDS_PER_STEP = 300;

/** One priority queue of state ids for each level. Among equal costs, the newest comes first. */
class LevelQueues {
  readonly #heads: (Int32Array | undefined)[] = Array.from({ length: MAX_LEVEL + 1 }, () => undefined);
  readonly #lowestCosts = new Int32Array(MAX_LEVEL + 1).fill(COST_COUNT);
  readonly #links: Int32Array;

  constructor(capacityBits: number) {
    this.#links = new Int32Array(1 << capacityBits);
  }

  pushState(id: number, level: number, cost: number): void {
    const bucket = Math.max(0, Math.min(COST_COUNT - 1, cost | 0));
    const heads = (this.#heads[level] ??= new Int32Array(COST_COUNT));
    this.#links[id] = heads[bucket]!;
    heads[bucket] = id;
    if (bucket < this.#lowestCosts[level]!) this.#lowestCosts[level] = bucket;
  }

  /** Returns 0 if the level is empty. */
  popState(level: number): number {
    const heads = this.#heads[level];
    let bucket = this.#lowestCosts[level]!;
    if (!heads) return 0;
    while (bucket < COST_COUNT && !heads[bucket]) bucket++;
    this.#lowestCosts[level] = bucket;
    if (bucket === COST_COUNT) return 0;
    const id = heads[bucket]!;
    heads[bucket] = this.#links[id]!;
    return id;
  }
}

/**
 * A complete beam search. Each sweep expands the best few states of every level, from the start toward the win, so an early
 * mistake never traps the search as it would a depth-first one.
 */
export function* createSearchJob(
  space: StateSpace,
  { capacityBits, beamWidth, lengthWeight }: SearchSettings,
): Job<SearchResult> {
  const { start, current, next } = space;
  const store = new StateStore(start.length, capacityBits);
  const queues = new LevelQueues(capacityBits);
  const lineLengths = new Uint16Array(1 << capacityBits);
  let parentId = 0;
  let winId = 0;
  let highestLevel = 0;
  let expandedCount = 0;
  let wordCount = 0;

  function visitState(move: number, length: number): void {
    wordCount += next.length;
    const previousSize = store.size;
    const id = store.internState(next);
    if (id <= previousSize) return;
    store.setParent(id, parentId, move);
    lineLengths[id] = lineLengths[parentId]! + length;
    const level = space.getLevel();
    if (!level) winId = id;
    if (level > highestLevel) highestLevel = level;
    queues.pushState(id, level, space.estimateCost() + lengthWeight * lineLengths[id]);
  }

  copyWords(next, start);
  visitState(0, 0);
  if (winId === ROOT_ID) return [];
  while (expandedCount < store.size) {
    for (let level = highestLevel; level > 0; level--) {
      for (let turn = 0; turn < beamWidth && (parentId = queues.popState(level)); turn++) {
        expandedCount++;
        store.loadState(parentId, current);
        space.visitSuccessors(visitState);
        if (winId) return store.getLine(winId);
        if (store.isFull) return 'full';
        if ((wordCount += next.length) < WORDS_PER_STEP) continue;
        wordCount = 0;
        yield;
      }
    }
  }
  return 'exhausted';
}
