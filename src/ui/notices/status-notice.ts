import { isStockLocked } from '../../engine/moves.ts';
import { hasWaste } from '../../engine/rules.ts';
import { getGameStatus, getPosition, type Game } from '../../game/game.ts';
import { getTaskProgress } from '../../game/lesson-progress.ts';
import { isStuck, type ActiveGame } from '../../game/lifecycle.ts';
import { hasProvenDailyDeals } from '../../game/rule-changes.ts';
import type { Notice, NoticeAction } from '../../session/feedback/notices.ts';
import type { FullGameController } from '../../session/full-game-controller.ts';
import { createMessage } from '../../text/message.ts';
import { chooseDeal } from '../commands/choose-deal.ts';
import { canRunCommand, runCommand } from '../commands/commands.ts';
import type { CommandName } from '../../attributes/controls.ts';
import { describeSharedDeal } from '../commands/shared-deal.ts';
import { formatSavedDeal, formatScore } from '../common/format.ts';
import { findWrongAnswer, retryTask } from '../demo/wrong-answer.ts';
import type { Ui } from '../ui.ts';

/** A notice that is derived from the state, and shows for as long as that state holds. */
export interface StatusNotice extends Notice {
  /** Without it, dismissing hides the notice until the position changes. */
  readonly onDismiss?: () => void;
}

/** The actions of those of `names` that have a button and can run. */
export const createControlActions = (ui: Ui, ...names: CommandName[]): NoticeAction[] =>
  names
    .filter((name) => ui.showsControl(name) && canRunCommand(name, ui))
    .map((name) => ({ label: createMessage(name), run: () => runCommand(name, ui), control: name }));

const describeStuckGame = (game: Game) => createMessage(isStockLocked(getPosition(game), game.rules) ? 'stockLocked' : 'noMoves');

function selectDemoNotice(ui: Ui, active: ActiveGame & { phase: 'lesson' }): StatusNotice | undefined {
  const { game, lesson } = active;
  const { isWrong, isFailed, isAnswered } = getTaskProgress(active);
  if (isAnswered || findWrongAnswer(ui)) return undefined;
  if (isWrong) {
    const actions = [{ label: createMessage('tryAgain'), run: () => retryTask(ui) }];
    return { text: createMessage(isFailed ? 'taskFailed' : 'notTheTask'), actions };
  }
  // A line or a task has its own text for the end, and a table that starts empty is no win.
  if (getGameStatus(game) === 'won' && game.moveCount && !lesson.task && !lesson.line.length)
    return { text: createMessage('youWon') };
  return isStuck(active) ? { text: describeStuckGame(game) } : undefined;
}

/** Offers another game: a shared deal, one in progress, or the new daily deal. */
function selectOffer(ui: Ui, fullGame: FullGameController, game: Game): StatusNotice | undefined {
  const request = ui.sharedRequest.value;
  if (request && !ui.dialogs.current) {
    const actions = [{ label: createMessage('playShared'), run: () => chooseDeal(ui, request) }];
    return { text: (t) => describeSharedDeal(t, request), actions, onDismiss: () => (ui.sharedRequest.value = undefined) };
  }
  const saved = game.stage === 'dealt' && fullGame.persistence.suggestedSave;
  if (saved) {
    return {
      text: (t) =>
        t('suggestedGame', { game: `${formatSavedDeal(t, saved)} \u00b7 ${t('moveCount', { count: saved.moveCount })}` }),
      actions: [{ label: createMessage('resume'), run: () => fullGame.resumeSave(saved) }],
      onDismiss: () => fullGame.persistence.dismissSuggestion(),
    };
  }
  if (!fullGame.hasNewDaily || !ui.allowsControl('daily')) return undefined;
  const actions = [{ label: createMessage('daily'), run: () => runCommand('daily', ui) }];
  return { text: createMessage('newDaily'), actions, onDismiss: () => fullGame.dismissNewDaily() };
}

/** What a player should know about a deal before the first move. */
function selectOpeningNotice(game: Game): StatusNotice | undefined {
  const { scoreToBeat } = game;
  if (game.stage !== 'dealt') return undefined;
  if (game.isPractice) return { text: createMessage('practice') };
  if (scoreToBeat) return { text: (t) => t('toBeat', { score: formatScore(t, scoreToBeat) }) };
  return game.day && !hasProvenDailyDeals(game) ? { text: (t) => t('ownDaily', { variant: t(game.variant) }) } : undefined;
}

function selectStorageNotice({ persistence }: FullGameController): StatusNotice | undefined {
  const failure = persistence.undismissedFailure;
  return failure && { text: createMessage(failure), onDismiss: () => persistence.dismissFailure() };
}

export function selectStatusNotice(ui: Ui, active: ActiveGame): StatusNotice | undefined {
  const { analysis, fullGame } = ui.session;
  const { game } = active;
  if (analysis?.playback.kind === 'show') {
    const pause = () => analysis.pauseSolution();
    return { text: createMessage('showing'), actions: [{ label: createMessage('pause'), run: pause }], onDismiss: pause };
  }
  if (analysis?.playback.kind) return undefined;
  if (active.phase === 'lesson') return selectDemoNotice(ui, active);
  if (!fullGame) return undefined;
  if (isStuck(active))
    return { text: describeStuckGame(game), actions: createControlActions(ui, 'undo', 'restart', 'new', 'review') };
  if (ui.session.isDeadEnd)
    return {
      text: createMessage(hasWaste(game.rules) ? 'wasteDeadEnd' : 'deadEnd'),
      actions: createControlActions(ui, 'review', 'undo', 'new'),
    };
  const finishActions = game.isShown ? [] : createControlActions(ui, 'finish');
  if (finishActions.length) return { text: createMessage('canFinish'), actions: finishActions };
  return selectOffer(ui, fullGame, game) ?? selectOpeningNotice(game) ?? selectStorageNotice(fullGame);
}
