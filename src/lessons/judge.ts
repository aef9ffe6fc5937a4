import type { Move, Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { findLegalCandidate } from './card-move.ts';
import {
  hasMetObjective,
  listRemainingObjectives,
  replayProgress,
  isTaskComplete,
  isOutOfMoves,
  createProgress,
  type Progress,
} from './progress.ts';
import { runToCompletion, findShortestAnswer } from './search.ts';
import type { Task } from './task.ts';

export interface TaskEvaluation {
  /** `failed` once the move limit is reached, or the reader's moves have made the task impossible. */
  readonly status: 'open' | 'done' | 'failed';
  /** The move count at which the task was completed. */
  readonly doneAt?: number;
  /** The last move skipped a legal move that the task requires, or failed the task. */
  readonly isWrong: boolean;
  /** The last move met an objective or shortened the shortest answer, and did not fail the task. */
  readonly hasAdvanced: boolean;
}

/** Evaluation runs synchronously with each move, so the search is small. */
const EVALUATION_POSITION_LIMIT = 100;

/** A task's status after `moves` are played from `start`. */
export function evaluateTask(task: Task, start: Position, moves: readonly Move[], rules: Rules): TaskEvaluation {
  if (!moves.length) return { status: 'open', isWrong: false, hasAdvanced: false };
  const opening = createProgress(task, start);
  const before = replayProgress(task, opening, moves.slice(0, -1), rules);
  const after = replayProgress(task, before, moves.slice(-1), rules);
  if (isTaskComplete(task, after)) return { status: 'done', doneAt: after.moveCount, isWrong: false, hasAdvanced: true };

  const search = (progress: Progress) => runToCompletion(findShortestAnswer(task, progress, rules, EVALUATION_POSITION_LIMIT));
  const remaining = search(after);
  // A task that was impossible from the start does not count as failed.
  const isFailed = isOutOfMoves(task, after) || (remaining.verdict === 'impossible' && search(opening).verdict !== 'impossible');
  if (isFailed) return { status: 'failed', isWrong: true, hasAdvanced: false };

  const hasAdvanced =
    hasMetObjective(before, after) || (!!remaining.moves && remaining.moves.length < (search(before).moves?.length ?? 0));
  const wasPossible = listRemainingObjectives(task, before).some(
    ([objective]) => typeof objective === 'object' && findLegalCandidate(objective, before.position, rules),
  );
  return { status: 'open', isWrong: wasPossible && !hasAdvanced, hasAdvanced };
}
