import type { Card } from '../engine/cards.ts';
import { isWon } from '../engine/moves.ts';
import { computeOutcome, type Outcome } from '../engine/play.ts';
import { findEmptyColumns, type Move, type Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { matchesCardMove } from './card-move.ts';
import type { Objective, Task } from './task.ts';

/** The state of a task after `moveCount` moves. */
export interface Progress {
  readonly position: Position;
  readonly moveCount: number;
  /** For each alternative, the number of objectives met. */
  readonly metCounts: readonly number[];
  /** The cards taken back from the foundations and not yet collected again. Collecting one meets no `collect` goal. */
  readonly returned: readonly Card[];
}

function meetsObjective(objective: Objective, progress: Progress, move: Move, outcome: Outcome, rules: Rules): boolean {
  const { position: before, returned } = progress;
  switch (objective) {
    case 'reveal':
      return outcome.revealed.length > 0;
    case 'empty':
      // Moving a whole column to an empty one does not increase the count.
      return findEmptyColumns(outcome.position).length > findEmptyColumns(before).length;
    case 'collect':
      return outcome.collected.some((card) => !returned.includes(card));
    case 'deal':
      return move.type === 'deal';
    case 'win':
      return isWon(outcome.position);
    default:
      return matchesCardMove(objective, move, before, rules);
  }
}

export const createProgress = (task: Task, position: Position): Progress => ({
  position,
  moveCount: 0,
  metCounts: task.alternatives.map(() => 0),
  returned: [],
});

/** For each alternative, the objectives not yet met. */
export const listRemainingObjectives = (task: Task, { metCounts: met }: Progress): Objective[][] =>
  task.alternatives.map((objectives, index) => objectives.slice(met[index]));

export const isTaskComplete = (task: Task, { metCounts: met }: Progress): boolean =>
  task.alternatives.some((objectives, index) => objectives.length === met[index]);

export const hasMetObjective = (before: Progress, after: Progress): boolean =>
  after.metCounts.some((count, index) => count !== before.metCounts[index]);

export const isOutOfMoves = ({ limit = Infinity }: Task, { moveCount }: Progress): boolean => moveCount >= limit;

export function advanceProgress(task: Task, progress: Progress, move: Move, rules: Rules): Progress {
  const { position, moveCount, metCounts, returned } = progress;
  const outcome = computeOutcome(position, move, rules);
  return {
    position: outcome.position,
    moveCount: moveCount + 1,
    metCounts: metCounts.map((count, index) => {
      const objective = task.alternatives[index]?.[count];
      return objective && meetsObjective(objective, progress, move, outcome, rules) ? count + 1 : count;
    }),
    returned:
      move.type === 'return'
        ? [...returned, move.card].sort()
        : returned.filter((card, index) => !outcome.collected.includes(card) || returned[index - 1] === card),
  };
}

/** Plays `moves` until the task is complete or its move limit is reached. */
export function replayProgress(task: Task, from: Progress, moves: readonly Move[], rules: Rules): Progress {
  let progress = from;
  for (const move of moves) {
    if (isTaskComplete(task, progress) || isOutOfMoves(task, progress)) break;
    progress = advanceProgress(task, progress, move, rules);
  }
  return progress;
}
