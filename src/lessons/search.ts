import { listLegalMoves } from '../engine/moves.ts';
import { formatPosition } from '../engine/format-position.ts';
import type { Move } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import type { Job } from '../util/scheduler.ts';
import { findObstacle } from './obstacle.ts';
import { advanceProgress, listRemainingObjectives, isTaskComplete, isOutOfMoves, type Progress } from './progress.ts';
import type { Task } from './task.ts';

/** `impossible` is proven. `unknown` means that the search reached its limit. */
export type Answer =
  | { readonly verdict: 'possible'; readonly moves: readonly Move[] }
  | { readonly verdict: 'impossible' | 'unknown'; readonly moves?: undefined };

const createProgressKey = ({ position, metCounts, returned }: Progress) =>
  [metCounts, returned, formatPosition(position)].join(' ');

/** Breadth-first search, over at most `positionLimit` positions, for the fewest moves that complete a task. */
export function* findShortestAnswer(task: Task, from: Progress, rules: Rules, positionLimit: number): Job<Answer> {
  if (isTaskComplete(task, from)) return { verdict: 'possible', moves: [] };
  const isBlocked = listRemainingObjectives(task, from).every((objectives) =>
    objectives.some((objective) => findObstacle(objective, from.position, rules)),
  );
  if (isBlocked) return { verdict: 'impossible' };

  // A Map's iterator visits entries added during iteration, so `visited` is also the queue.
  const visited = new Map([[createProgressKey(from), { progress: from, moves: [] as Move[] }]]);
  for (const { progress, moves } of visited.values()) {
    if (isOutOfMoves(task, progress)) break;
    if (visited.size > positionLimit) return { verdict: 'unknown' };
    for (const move of listLegalMoves(progress.position, rules)) {
      const next = advanceProgress(task, progress, move, rules);
      if (isTaskComplete(task, next)) return { verdict: 'possible', moves: [...moves, move] };
      const key = createProgressKey(next);
      if (!visited.has(key)) visited.set(key, { progress: next, moves: [...moves, move] });
    }
    yield;
  }
  return { verdict: 'impossible' };
}

/** Runs `job` synchronously. */
export function runToCompletion<Result>(job: Job<Result>): Result {
  let step = job.next();
  while (!step.done) step = job.next();
  return step.value;
}
