// The backend for games with a waste. `loadBackend` imports it on demand.
import type { Backend } from '../backend.ts';
import { adaptWinningLine } from './adapt-line.ts';
import { createFairGameJob, createPlanJob } from './fair-player.ts';
import { createSimplifyJob } from './simplify.ts';
import { createSolveJob } from './solve.ts';

export const WASTE_BACKEND: Backend = {
  createSolveJob,
  // Turning the stock passes through earlier positions, so none is avoided.
  createPlanJob: (masked, rules) => createPlanJob(masked, rules),
  createFairGameJob,
  createSimplifyJob,
  adaptWinningLine,
};
