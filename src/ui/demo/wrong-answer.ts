import { getPosition } from '../../game/game.ts';
import { getTaskProgress } from '../../game/lesson-progress.ts';
import { matchesWrongMove } from '../../lessons/written-move.ts';
import type { Ui } from '../ui.ts';

/** The writer's `slot="wrong"` element for the reader's last move, if that move is wrong. */
export function findWrongAnswer({ session, content }: Ui): HTMLElement | undefined {
  const { activeGame } = session.store;
  const played = activeGame?.game.history[activeGame.game.moveCount - 1];
  if (!activeGame?.lesson?.task || played?.source !== 'player') return undefined;
  const { game, lesson } = activeGame;
  const { hasAdvanced, isWrong, isMissed } = getTaskProgress(activeGame);
  if (hasAdvanced) return undefined;
  const before = getPosition(game, game.moveCount - 1);
  const answers = content.listSlotted('wrong');
  return (
    answers.find(({ dataset }) => dataset.move && matchesWrongMove(dataset.move, lesson, before, played.move, game.rules)) ??
    answers.find(({ dataset }) => (isWrong || isMissed) && !dataset.move?.trim())
  );
}

/** Undoes a wrong move, or restarts if the task has failed. */
export function retryTask(ui: Ui): void {
  const { store } = ui.session;
  ui.retainFocus();
  if (store.activeGame && getTaskProgress(store.activeGame).isFailed) store.restart();
  else store.undo();
}
