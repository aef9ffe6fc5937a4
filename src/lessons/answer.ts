import type { Move, Position } from '../engine/position.ts';
import { hasWaste, type Rules } from '../engine/rules.ts';
import { limitSteps, type Job } from '../util/scheduler.ts';
import type { Backend } from '../solver/backend.ts';
import { createSolveJob as createRowSolveJob } from '../solver/solve.ts';
import { replayProgress, isTaskComplete, createProgress } from './progress.ts';
import { findShortestAnswer, type Answer } from './search.ts';
import type { Task } from './task.ts';

const SEARCH_POSITION_LIMIT = 10_000;
/** The solver fallback may yield this many times for each position of `positionLimit`. */
const SOLVER_YIELDS_PER_POSITION = 5;

/**
 * The moves that complete a task once `played` are played from `start`. The sequence is the shortest, unless the
 * breadth-first search exceeds `positionLimit` and the solver's winning line is used instead. The solver for a waste is loaded on
 * demand, so only the caller can supply its `createSolveJob`.
 */
export function* findAnswer(
  task: Task,
  start: Position,
  played: readonly Move[],
  rules: Rules,
  positionLimit = SEARCH_POSITION_LIMIT,
  createSolveJob: Backend['createSolveJob'] | undefined = hasWaste(rules) ? undefined : createRowSolveJob,
): Job<Answer> {
  const progress = replayProgress(task, createProgress(task, start), played, rules);
  const shortest = yield* findShortestAnswer(task, progress, rules, positionLimit);
  if (shortest.verdict !== 'unknown' || !createSolveJob) return shortest;

  const solution = yield* limitSteps(createSolveJob(progress.position, rules), positionLimit * SOLVER_YIELDS_PER_POSITION);
  if (solution?.verdict === 'winnable') {
    const end = replayProgress(task, progress, solution.moves, rules);
    if (isTaskComplete(task, end))
      return { verdict: 'possible', moves: solution.moves.slice(0, end.moveCount - progress.moveCount) };
  }
  const needsWin = task.alternatives.every((objectives) => objectives.includes('win'));
  return { verdict: needsWin && solution?.verdict === 'unwinnable' ? 'impossible' : 'unknown' };
}
