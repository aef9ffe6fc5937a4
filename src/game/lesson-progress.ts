import { listLegalMoves } from '../engine/moves.ts';
import type { Move } from '../engine/position.ts';
import { evaluateTask } from '../lessons/judge.ts';
import { replayProgress, isTaskComplete, createProgress, type Progress } from '../lessons/progress.ts';
import { listPlayedMoves, getPosition, type PlayedMove } from './game.ts';
import type { ActiveGame } from './lifecycle.ts';

export interface TaskProgress {
  /** The reader has completed the task. */
  readonly isDone: boolean;
  /** The reader completed it with the last move. */
  readonly isJustDone: boolean;
  /** It is completed, by the reader or by playback of the answer. */
  readonly isAnswered: boolean;
  /** The last move answered it. */
  readonly isJustAnswered: boolean;
  /** The reader's last move is a wrong one. */
  readonly isWrong: boolean;
  /** A different last move would have completed the task. */
  readonly isMissed: boolean;
  /** It can no longer be completed from this position. */
  readonly isFailed: boolean;
  /** The last move advanced it. */
  readonly hasAdvanced: boolean;
  /** The objectives met so far. Undefined until the reader has moved. */
  readonly progress?: Progress;
}

const INITIAL_PROGRESS: TaskProgress = {
  isDone: false,
  isJustDone: false,
  isAnswered: false,
  isJustAnswered: false,
  isWrong: false,
  isMissed: false,
  isFailed: false,
  hasAdvanced: false,
};

/** Keyed by the last move played, which determines all earlier ones. */
const progressCache = new WeakMap<PlayedMove, TaskProgress>();

/** Evaluates a lesson's task. Only the moves after the line's last move count. */
export function getTaskProgress({ game, lesson }: ActiveGame): TaskProgress {
  const last = game.history[game.moveCount - 1];
  const task = lesson?.task;
  if (!task || !last || last.source === 'line') return INITIAL_PROGRESS;
  const cached = progressCache.get(last);
  if (cached) return cached;

  const played = listPlayedMoves(game);
  const lineCount = played.findLastIndex(({ source }) => source === 'line') + 1;
  const attempt = played.slice(lineCount);
  const moves = attempt.map(({ move }) => move);
  const start = getPosition(game, lineCount);
  const { status, doneAt = 0, isWrong, hasAdvanced } = evaluateTask(task, start, moves, game.rules);
  const before = replayProgress(task, createProgress(task, start), moves.slice(0, -1), game.rules);
  const completesTask = (move: Move) => isTaskComplete(task, replayProgress(task, before, [move], game.rules));
  const isAnswered = status === 'done';
  const isDone = isAnswered && attempt[doneAt - 1]?.source !== 'answer';
  const taskProgress = {
    isDone,
    isJustDone: isDone && doneAt === attempt.length,
    isAnswered,
    isJustAnswered: isAnswered && doneAt === attempt.length,
    isWrong: isWrong && last.source !== 'answer',
    isMissed: !isAnswered && last.source !== 'answer' && listLegalMoves(before.position, game.rules).some(completesTask),
    isFailed: status === 'failed',
    hasAdvanced,
    progress: replayProgress(task, before, [last.move], game.rules),
  };
  progressCache.set(last, taskProgress);
  return taskProgress;
}
