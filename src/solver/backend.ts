// A row stock and a waste each have their own solver and fair player. The rest of this directory works with either.
import type { Move, Position } from '../engine/position.ts';
import { hasWaste, type Rules } from '../engine/rules.ts';
import { LazyModule } from '../util/lazy-module.ts';
import type { Job } from '../util/scheduler.ts';
import { createFairGameJob, createPlanJob, type Plan } from './fair-player.ts';
import { createSimplifyJob } from './simplify.ts';
import { createSolveJob, type Solution } from './solve.ts';
import { getVisiblePosition } from './visible.ts';

export interface Backend {
  /** Returns undefined if the search runs out of memory. */
  readonly createSolveJob: (start: Position, rules: Rules) => Job<Solution | undefined>;
  /** Plans the fair player's moves from `masked`, which has blanks for the unseen cards. It may avoid `earlierPositions`. */
  readonly createPlanJob: (masked: Position, rules: Rules, earlierPositions?: readonly Position[]) => Job<Plan>;
  /** Plays the fair player's whole game, without undo, and returns the final position. */
  readonly createFairGameJob: (start: Position, rules: Rules) => Job<Position>;
  /** Removes the moves that `segment` can do without and still end in the same position. It reads no unseen card. */
  readonly createSimplifyJob: (position: Position, segment: readonly Move[], rules: Rules) => Job<readonly Move[]>;
  /** Only where a board collects safe cards after a move. */
  readonly adaptWinningLine?: (origin: Position, line: readonly Move[], position: Position, rules: Rules) => Move[] | undefined;
}

const ROW_BACKEND: Backend = {
  createSolveJob,
  createPlanJob: (masked, rules, earlierPositions = []) =>
    createPlanJob(getVisiblePosition(masked), rules, { excludedPositions: earlierPositions.map(getVisiblePosition) }),
  createFairGameJob,
  createSimplifyJob,
};

const wasteBackendModule = new LazyModule(() => import('./waste/waste-solver.ts'));

/** Rejects with a `ModuleLoadError` if the code for a waste cannot be loaded. */
export const loadBackend = async (rules: Rules): Promise<Backend> =>
  hasWaste(rules) ? (await wasteBackendModule.load()).WASTE_BACKEND : ROW_BACKEND;
