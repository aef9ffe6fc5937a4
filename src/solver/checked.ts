// The public functions, which validate their arguments. The rest of the solver assumes valid ones.
import type { PositionInput } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { checkPosition } from '../engine/validate.ts';
import { runInSlices } from '../util/scheduler.ts';
import { advise as adviseUnchecked, type Advice, type AdviseOptions } from './advise.ts';
import { loadBackend } from './backend.ts';
import type { Solution, SolveOptions } from './solve.ts';

const DEFAULT_TIMEOUT_MS = 2000;

/**
 * Searches for a win from `position`, reading the face-down cards and the stock. Invalid arguments reject with a
 * `SpideretteError`.
 */
export async function solve(position: PositionInput, rules: Rules, options?: SolveOptions): Promise<Solution> {
  const start = checkPosition(position, rules);
  const { createSolveJob } = await loadBackend(rules);
  const limits = { timeMs: options?.timeMs ?? DEFAULT_TIMEOUT_MS, signal: options?.signal };
  return (await runInSlices(createSolveJob(start, rules), limits)) ?? { verdict: 'unknown' };
}

/**
 * Plans from the face-up cards only, and the stock's if there is a waste. Resolves with null if no plan reaches a new card or the win. Invalid arguments reject with
 * a `SpideretteError`.
 */
export async function advise(position: PositionInput, rules: Rules, options?: AdviseOptions): Promise<Advice | null> {
  return adviseUnchecked(checkPosition(position, rules), rules, options);
}
