import { isInProgress } from '../../game/game.ts';
import { mayAutoFinish } from '../../game/game.ts';
import type { DealRequest } from '../../session/dealing/deal-request.ts';
import type { Ui } from '../ui.ts';
import { runWithDialogs } from './dialogs-module.ts';

/** A link or a saved game must not get around a page that has disabled the choice of deal. */
export function allowsDeal(ui: Ui, request: DealRequest): boolean {
  return (
    ui.allowsControl(typeof request.deal === 'object' ? 'daily' : 'deal') || !!ui.session.fullGame?.dealing.isCurrentDeal(request)
  );
}

/** What leaving the board's game would cost. Undefined if nothing, since it has not started or would count as a win. */
export function getLeaveConsequence({ session: { store, fullGame, detectors } }: Ui): 'leaveNote' | 'leaveNoLoss' | undefined {
  const { game } = store;
  if (!fullGame || !game || !isInProgress(game) || (!game.isShown && detectors?.finish.canFinish)) return undefined;
  return fullGame.persistence.wouldCountAsLoss(game) ? 'leaveNote' : 'leaveNoLoss';
}

/** Deals what the player has asked for and confirmed. */
export function startChosenDeal(ui: Ui, request: DealRequest): void {
  ui.dialogs.closeAll();
  ui.sharedRequest.value = undefined;
  ui.session.dealGame({ ...request, isChosen: true });
}

async function confirmAndDeal(ui: Ui, request: DealRequest): Promise<unknown> {
  const { store, fullGame } = ui.session;
  const { game, abortSignal } = store;
  const dealGame = () => startChosenDeal(ui, request);
  if (!fullGame || !game || !getLeaveConsequence(ui) || fullGame.dealing.isDealInProgress(request)) return dealGame();
  if (!game.isShown && mayAutoFinish(game)) {
    await ui.session.detectors?.finish.search;
    if (abortSignal.aborted) return;
    if (!getLeaveConsequence(ui)) return dealGame();
  }
  return runWithDialogs(ui, ({ confirmLeaveGame }) => confirmLeaveGame(ui, request, dealGame));
}

/** Deals what the player has asked for, after a confirmation if that gives up a game. */
export function chooseDeal(ui: Ui, request: DealRequest): void {
  confirmAndDeal(ui, request).catch((error: unknown) => ui.session.notices.showLoadError(error, () => chooseDeal(ui, request)));
}
