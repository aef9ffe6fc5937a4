import type { Position } from '../engine/position.ts';
import { hasWaste } from '../engine/rules.ts';
import { runInSlices, type Job } from '../util/scheduler.ts';
import type { Adviser } from './adviser.ts';
import { hasTwoDecks } from './deck-count.ts';
import type { Solution } from './solve.ts';

export type Verdict = Solution['verdict'];

export interface VerdictSearchOptions {
  /** Aborting it ends the search with the verdicts proven so far. */
  readonly signal?: AbortSignal;
  /** Called as the search proceeds. A pending verdict is undefined. */
  readonly onVerdicts?: (verdicts: readonly (Verdict | undefined)[]) => void;
}

/** Every position before a winnable one is winnable, and every one after a lost one is lost. */
export interface VerdictBounds {
  /** The index of the last position that is proven winnable, or -1. */
  readonly lastWin: number;
  /** The index of the first position that is proven lost, or the number of positions. */
  readonly firstLoss: number;
}

/** The backward search runs for `backwardMs`, and then a bisection looks for later wins with `probeMs` for each search. */
interface SearchPass {
  readonly backwardMs: number;
  readonly probeMs: number;
}

/** The timeout of each search in the first bisection. */
const SHORT_TIMEOUT_MS = 20;
const ONE_DECK_PASSES: readonly SearchPass[] = [{ backwardMs: 4400, probeMs: 60 }];
/** Wins take longer to find than `SHORT_TIMEOUT_MS`, and many losses cannot be proven in any time that a player would wait. */
const TWO_DECK_PASSES: readonly SearchPass[] = [
  { backwardMs: 600, probeMs: 150 },
  { backwardMs: 1200, probeMs: 500 },
];
const WASTE_PROBE_MS = 100;
/** How often the backward search reports its verdicts. */
const REPORT_INTERVAL_MS = 100;
/** The time for all searches. It leaves time for the hint at the turning point within 5 s. */
const TOTAL_TIMEOUT_MS = 4650;

/** The verdict of the position at `index`, if `bounds` decide it. */
export const getProvenVerdict = ({ lastWin, firstLoss }: VerdictBounds, index: number): Verdict | undefined =>
  index <= lastWin ? 'winnable' : index >= firstLoss ? 'unwinnable' : undefined;

/** Narrows down where the game that passes through `positions` was lost. */
export async function findVerdictBounds(
  adviser: Adviser,
  positions: readonly Position[],
  { signal, onVerdicts }: VerdictSearchOptions,
): Promise<VerdictBounds> {
  const bounds = { lastWin: -1, firstLoss: positions.length };
  const deadline = performance.now() + TOTAL_TIMEOUT_MS;
  const isDecided = (): boolean => bounds.firstLoss - bounds.lastWin <= 1;
  let backwardJob: Job<void> | undefined;
  let isBackwardJobDone = false;

  function recordVerdict(index: number, verdict: Verdict): void {
    if (verdict === 'unwinnable') bounds.firstLoss = Math.min(bounds.firstLoss, index);
    if (verdict === 'winnable') bounds.lastWin = Math.max(bounds.lastWin, index);
  }

  function reportVerdicts(): void {
    if (!signal?.aborted) onVerdicts?.(positions.map((_, index) => getProvenVerdict(bounds, index)));
  }

  async function searchPosition(index: number, timeoutMs: number): Promise<Verdict> {
    const timeMs = Math.min(timeoutMs, deadline - performance.now());
    if (timeMs <= 0 || signal?.aborted) return 'unknown';
    const { verdict } = await adviser.solve(positions[index]!, { timeMs, signal });
    recordVerdict(index, verdict);
    reportVerdicts();
    return verdict;
  }

  /** Bisects the undecided range, taking a search that times out for `assumedVerdict`. */
  async function bisect(timeoutMs: number, assumedVerdict: Verdict): Promise<void> {
    for (let { lastWin: start, firstLoss: end } = bounds; end - start > 1;) {
      const index = (start + end) >> 1;
      const verdict = await searchPosition(index, timeoutMs);
      if ((verdict === 'unknown' ? assumedVerdict : verdict) === 'winnable') start = index;
      else end = index;
    }
  }

  /**
   * Decides the remaining positions from the last to the first. Each lost one is part of the proof for the one before it, so no
   * state is searched twice, and the first win ends the job.
   */
  function* createBackwardJob(): Job<void> {
    const createJob = adviser.createIncrementalSolver(positions[bounds.lastWin + 1]!);
    while (!isDecided()) {
      const index = bounds.firstLoss - 1;
      const solution = yield* createJob(positions[index]!);
      if (!solution) break;
      recordVerdict(index, solution.verdict);
      yield;
    }
    isBackwardJobDone = true;
  }

  /** Resumes `backwardJob` for up to `timeoutMs`. */
  async function searchBackward(timeoutMs: number): Promise<void> {
    const end = Math.min(deadline, performance.now() + timeoutMs);
    while (!isBackwardJobDone && !isDecided() && !signal?.aborted && performance.now() < end) {
      backwardJob ??= createBackwardJob();
      await runInSlices(backwardJob, { timeMs: Math.min(REPORT_INTERVAL_MS, end - performance.now()), signal });
      reportVerdicts();
    }
  }

  async function searchRowGame(): Promise<void> {
    await bisect(SHORT_TIMEOUT_MS, 'winnable');
    for (const { backwardMs, probeMs } of hasTwoDecks(adviser.rules) ? TWO_DECK_PASSES : ONE_DECK_PASSES) {
      await searchBackward(backwardMs);
      // If the loss cannot be proven in time, the turning point is the last win that bisection finds.
      await bisect(probeMs, 'unwinnable');
    }
    await searchBackward(Infinity);
  }

  /** With a waste no search reuses another's work, so only the position after the last win is worth a long one. */
  async function searchWasteGame(): Promise<void> {
    do await bisect(WASTE_PROBE_MS, 'unwinnable');
    while (!isDecided() && (await searchPosition(bounds.lastWin + 1, Infinity)) === 'winnable');
  }

  // The final position comes first, since a win there decides every other.
  await searchPosition(positions.length - 1, SHORT_TIMEOUT_MS);
  await (hasWaste(adviser.rules) ? searchWasteGame() : searchRowGame());
  return bounds;
}
