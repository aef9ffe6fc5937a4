import { dealPosition } from '../engine/deal.ts';
import { isWon } from '../engine/moves.ts';
import type { Rules } from '../engine/rules.ts';
import { limitSteps, runInSlices, type Job } from '../util/scheduler.ts';
import { loadBackend, type Backend } from './backend.ts';
import { findNearestRow, type Difficulty } from './deal-table.ts';

export type DealSearchResult =
  | { readonly status: 'found'; readonly dealNumber: number }
  /** The work budget ran out: these rules allow few such deals, or none. */
  | { readonly status: 'not-found' }
  | { readonly status: 'aborted' };

export interface DealSearchOptions {
  readonly signal?: AbortSignal;
  /** Deals of the table to skip, such as those that the player has had before. */
  readonly excludedNumbers?: ReadonlySet<number>;
}

/** Work budgets in job steps, for each source of candidates and for one deal. */
const BUDGETS = {
  easy: { perSource: 300_000, perDeal: 120_000 },
  winnable: { perSource: 15_000, perDeal: 2500 },
};
/** Charged for each deal besides its job's steps, for shuffling and allocation. */
const SETUP_STEPS = 100;

/** Whether the fair player wins the deal, for `easy`, or the solver does, for `winnable`. */
function* createVerificationJob(backend: Backend, difficulty: Difficulty, dealNumber: number, rules: Rules): Job<boolean> {
  const position = dealPosition(dealNumber, rules);
  if (difficulty === 'easy') return isWon(yield* backend.createFairGameJob(position, rules));
  return (yield* backend.createSolveJob(position, rules))?.verdict === 'winnable';
}

/** The first of the numbers from `nextCandidate` that is verified within the budget for one deal. */
export function* createCandidateSearchJob(
  backend: Backend,
  difficulty: Difficulty,
  rules: Rules,
  nextCandidate: () => number | undefined,
): Job<number | undefined> {
  for (let dealNumber; (dealNumber = nextCandidate()) !== undefined;) {
    for (let step = 0; step < SETUP_STEPS; step++) yield;
    if (yield* limitSteps(createVerificationJob(backend, difficulty, dealNumber, rules), BUDGETS[difficulty].perDeal))
      return dealNumber;
  }
  return undefined;
}

function* createDealSearchJob(
  backend: Backend,
  difficulty: Difficulty,
  rules: Rules,
  nextNumber: () => number,
  excludedNumbers: ReadonlySet<number>,
): Job<number | undefined> {
  const { dealNumbers, isVerified } = findNearestRow(difficulty, rules);
  const remaining = dealNumbers.filter((dealNumber) => !excludedNumbers.has(dealNumber));
  const takeFromTable = () => (remaining.length ? remaining.splice(nextNumber() % remaining.length, 1)[0] : undefined);
  if (isVerified && remaining.length) return takeFromTable();

  // A random deal is usually winnable, and rarely easy. One that suits similar rules is a better candidate for that.
  const sources = difficulty === 'easy' ? [takeFromTable, nextNumber] : [nextNumber, takeFromTable];
  for (const source of sources) {
    const job = createCandidateSearchJob(backend, difficulty, rules, source);
    const dealNumber = yield* limitSteps(job, BUDGETS[difficulty].perSource);
    if (dealNumber !== undefined) return dealNumber;
  }
  return undefined;
}

/**
 * Finds a deal that fair hints win, for `easy`, or that the solver wins, for `winnable`. `nextNumber` supplies random 32-bit
 * integers. The result depends on those, and never on the clock.
 */
export async function findDeal(
  difficulty: Difficulty,
  rules: Rules,
  nextNumber: () => number,
  { signal, excludedNumbers = new Set() }: DealSearchOptions = {},
): Promise<DealSearchResult> {
  const job = createDealSearchJob(await loadBackend(rules), difficulty, rules, nextNumber, excludedNumbers);
  const dealNumber = await runInSlices(job, { signal });
  if (signal?.aborted) return { status: 'aborted' };
  return dealNumber === undefined ? { status: 'not-found' } : { status: 'found', dealNumber };
}
