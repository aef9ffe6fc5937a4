import { isWon } from '../engine/moves.ts';
import { playMove } from '../engine/play.ts';
import type { Move, Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { unpackMove } from './packed.ts';
import { supportsPruning } from './pruning.ts';
import { createCostFunction } from './search-costs.ts';
import { getSearchSchedule } from './search-schedule.ts';
import { createSearchSpace, type SearchSpace } from './search-space.ts';
import { createSearch, createSearchJob, type SearchResult, type SearchSettings } from './search.ts';
import { createShapeProver, type ShapeProver } from './shape-proof.ts';
import { createShortenJob } from './shorten.ts';
import type { Job } from '../util/scheduler.ts';

export type Solution =
  | { readonly verdict: 'winnable'; readonly moves: readonly Move[] }
  | { readonly verdict: 'unwinnable' }
  | { readonly verdict: 'unknown' };

export interface SolveOptions {
  /** How long to search before answering `unknown`. The default is 2,000. */
  readonly timeMs?: number;
  /** Aborting it ends the search with `unknown`. */
  readonly signal?: AbortSignal;
}

/** Returns a job that solves `start`. A job may start only after the previous one has returned `unwinnable`. */
export type IncrementalSolver = (start: Position) => Job<Solution | undefined>;

/** The length of a turn for a job with a share of 1. */
const STEPS_PER_SHARE = 1000;
/**
 * The large search's share in `solve`, which has less time than a review. It decides a fresh deal soonest, and where the shape
 * prover is better, it soon fills up and leaves the race.
 */
const SOLVE_SEARCH_SHARE = 24;
/** Separates the noise seeds of the attempts in one cycle. */
const SEED_STRIDE = 1000;

/** Turns the `result` of a search from `start` into a verdict. The engine verifies a winning line. */
function* createVerdictJob(space: SearchSpace, start: Position, result: SearchResult): Job<Solution | undefined> {
  if (result === 'exhausted') return { verdict: 'unwinnable' };
  if (result === 'full') return undefined;
  const moves = [];
  let position = start;
  for (const packed of yield* createShortenJob({ ...space, start: space.packPosition(start) }, result)) {
    const move = unpackMove(packed, position);
    moves.push(move);
    position = playMove(position, move, space.rules);
    yield;
  }
  return isWon(position) ? { verdict: 'winnable', moves } : undefined;
}

/** A search with `attempt` as its noise seed. A position that is hard for one seed is often easy for the next. */
function* createAttemptJob(start: Position, rules: Rules, attempt: number, settings: SearchSettings): Job<Solution | undefined> {
  const space = createSearchSpace(start, rules, createCostFunction(rules, attempt, settings.shouldPrune));
  return yield* createVerdictJob(space, start, yield* createSearchJob(space, settings));
}

function* createLaterAttemptsJob(start: Position, rules: Rules): Job<Solution | undefined> {
  const { firstAttempts, laterAttempts, cycleCount } = getSearchSchedule(rules);
  for (let cycle = 0; cycle < cycleCount; cycle++) {
    for (const [index, settings] of laterAttempts.entries()) {
      const solution = yield* createAttemptJob(start, rules, firstAttempts.length + cycle + index * SEED_STRIDE, settings);
      if (solution) return solution;
    }
  }
  return undefined;
}

/** Runs the jobs in turn, each for its share, and returns the first solution. A job that ends without one is removed. */
function* createRaceJob(sharesByJob: Map<Job<Solution | undefined>, number>): Job<Solution | undefined> {
  while (sharesByJob.size) {
    for (const [job, share] of sharesByJob) {
      let step = job.next();
      for (let stepCount = 1; stepCount < share * STEPS_PER_SHARE && !step.done; stepCount++) {
        yield;
        step = job.next();
      }
      if (step.value) return step.value;
      if (step.done) sharesByJob.delete(job);
      yield;
    }
  }
  return undefined;
}

/**
 * Returns a solver for hard positions that are reachable from `origin`. Its jobs share one large search and one shape prover,
 * so each skips the states that the previous ones proved lost.
 */
export function createIncrementalSolver(origin: Position, rules: Rules, largeSearchShare?: number): IncrementalSolver {
  const { largeSearch, shapeProver, reviewSearchShare, proverShare } = getSearchSchedule(rules);
  const space = createSearchSpace(origin, rules, createCostFunction(rules, 0, largeSearch.shouldPrune));
  const search = createSearch(space, largeSearch);
  let proveLoss: ShapeProver | undefined;

  function* createLargeSearchJob(start: Position): Job<Solution | undefined> {
    return yield* createVerdictJob(space, start, yield* search(space.packPosition(start)));
  }

  function* createProofJob(start: Position): Job<Solution | undefined> {
    if (!supportsPruning(rules)) return undefined;
    proveLoss ??= createShapeProver(origin, rules, shapeProver);
    return (yield* proveLoss(start)) ? { verdict: 'unwinnable' } : undefined;
  }

  return (start) =>
    createRaceJob(
      new Map([
        [createLargeSearchJob(start), largeSearchShare ?? reviewSearchShare],
        [createProofJob(start), proverShare],
        [createLaterAttemptsJob(start, rules), 1],
      ]),
    );
}

/** The job behind `solve`. */
export function* createSolveJob(start: Position, rules: Rules): Job<Solution | undefined> {
  for (const [attempt, settings] of getSearchSchedule(rules).firstAttempts.entries()) {
    const solution = yield* createAttemptJob(start, rules, attempt, settings);
    if (solution) return solution;
  }
  return yield* createIncrementalSolver(start, rules, SOLVE_SEARCH_SHARE)(start);
}
