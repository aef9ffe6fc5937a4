import { html, type TemplateResult } from 'lit';
import { mayAutoFinish } from '../../game/game.ts';
import type { FullGameController } from '../../session/full-game-controller.ts';
import { deserializeRules, type SavedGame } from '../../storage/format.ts';
import { createMessage } from '../../text/message.ts';
import { allowsDeal, chooseDeal } from '../commands/choose-deal.ts';
import { formatSavedDeal } from '../common/format.ts';
import type { Ui } from '../ui.ts';
import { openQuestion } from './question.ts';

async function confirmGiveUp(ui: Ui, { persistence }: FullGameController, saved: SavedGame): Promise<void> {
  const game = persistence.finder.openGame(saved);
  if (persistence.isCurrentSave(saved)) return chooseDeal(ui, { deal: 'random', ruleSet: game });
  const isWin = !game.isShown && mayAutoFinish(game) && (await ui.session.solver.findFinish(game));
  const note = createMessage(!isWin && persistence.wouldCountAsLoss(game, saved) ? 'leaveNote' : 'leaveNoLoss');
  openQuestion(ui, { title: 'leave', note, confirmLabel: 'leaveYes' }, () => persistence.abandonSave(saved));
}

function renderGame(ui: Ui, fullGame: FullGameController, saved: SavedGame, index: number): TemplateResult {
  const { t } = ui;
  const isCurrent = fullGame.persistence.isCurrentSave(saved);
  const date = new Date(saved.savedAt).toLocaleString(t.lang, { dateStyle: 'medium', timeStyle: 'short' });
  const details = [t('moveCount', { count: saved.moveCount }), date, ...(isCurrent ? [t('currentGame')] : [])];
  const descriptionId = `game-${index}`;
  const resume = () => {
    ui.dialogs.closeAll();
    if (!isCurrent) fullGame.resumeSave(saved);
  };
  const giveUp = () => confirmGiveUp(ui, fullGame, saved).catch((error: unknown) => ui.session.notices.showLoadError(error));
  const ruleSet = { variant: saved.variant, rules: deserializeRules(saved.rules) };
  const request = { deal: saved.day ? { day: saved.day } : saved.deal, ruleSet };
  const renderButton = (label: 'giveUp' | 'resume', onClick: () => unknown, kind: 'plain' | 'main') =>
    html`<button part="button" class=${kind} aria-describedby=${descriptionId} @click=${onClick} .textContent=${t(label)}></button>`;
  return html`<li>
    <p id=${descriptionId}><b .textContent=${formatSavedDeal(t, saved)}></b> <small .textContent=${details.join(' \u00b7 ')}></small></p>
    ${ui.allowsControl('new') ? renderButton('giveUp', giveUp, 'plain') : ''}
    ${allowsDeal(ui, request) ? renderButton('resume', resume, 'main') : ''}
  </li>`;
}

/** Lists the started games under the board's storage name, from all pages and devices. */
export function openGamesDialog(ui: Ui): void {
  ui.session.fullGame?.persistence.synchronize();
  ui.dialogs.open({
    title: 'games',
    render() {
      const { fullGame } = ui.session;
      const saves = fullGame?.persistence.data.listGamesInProgress() ?? [];
      if (!fullGame || !saves.length) return html`<p id="note" .textContent=${ui.t('noGames')}></p>`;
      return html`<ul class="games">${saves.map((saved, index) => renderGame(ui, fullGame, saved, index))}</ul>`;
    },
  });
}
