import { getRefusal } from '../../engine/moves.ts';
import { formatPosition } from '../../engine/format-position.ts';
import type { Move } from '../../engine/position.ts';
import { getPosition } from '../../game/game.ts';
import { getTaskProgress } from '../../game/lesson-progress.ts';
import type { ActiveGame } from '../../game/lifecycle.ts';
import { findMove, isMoveApplied, type CardMove } from '../../lessons/card-move.ts';
import { getPositionAtStep } from '../../lessons/line.ts';
import { advanceProgress, hasMetObjective } from '../../lessons/progress.ts';

const hasSameSource = ({ move: first }: CardMove, { move: second }: CardMove) =>
  first.type === 'move' && second.type === 'move' && first.from === second.from && first.count === second.count;

/** Whether `move` meets the next objective of a task that the reader has begun correctly. True before the reader moves. */
function continuesTask(active: ActiveGame, move: Move): boolean {
  const task = active.lesson?.task;
  const { progress, hasAdvanced, isAnswered } = getTaskProgress(active);
  if (!task || !progress) return true;
  return hasAdvanced && !isAnswered && hasMetObjective(progress, advanceProgress(task, progress, move, active.game.rules));
}

/** The board's arrows that still apply. Past the opening position, those of illegal, wrong or rejected moves are omitted. */
export function selectOpenArrows(arrows: readonly CardMove[], active: ActiveGame): readonly CardMove[] {
  const { game, lesson } = active;
  if (!lesson || !arrows.length) return arrows;
  const position = getPosition(game);
  if (formatPosition(position) === formatPosition(getPositionAtStep(lesson, lesson.openingStep))) return arrows;
  const chosen = arrows.filter((arrow) => isMoveApplied(arrow, position));
  return arrows.filter((arrow) => {
    const move = findMove(arrow, position, game.rules);
    const isRejected = chosen.some((other) => hasSameSource(arrow, other));
    return move && !isRejected && !getRefusal(position, move, game.rules) && continuesTask(active, move);
  });
}
