import { html, type TemplateResult } from 'lit';
import { getElapsedMs } from '../../game/clock.ts';
import { isWonDaily, type Game, type Score } from '../../game/game.ts';
import type { FullGameController } from '../../session/full-game-controller.ts';
import type { StringKey } from '../../text/locales/en.ts';
import { canRunCommand, runCommand } from '../commands/commands.ts';
import type { CommandName } from '../../attributes/controls.ts';
import { runWithDialogs } from '../commands/dialogs-module.ts';
import { renderTextButton } from '../common/buttons.ts';
import { formatScore, formatTime, renderFigures, type Figure } from '../common/format.ts';
import type { Ui } from '../ui.ts';

const MINUTE_MS = 60_000;

type WinAction = CommandName | 'copyResult';

export interface WinModel {
  readonly title: string;
  readonly figures: readonly Figure[];
  readonly bests: string;
  readonly lines: readonly string[];
  readonly hostElements: readonly Element[];
  readonly buttons: readonly { readonly action: WinAction; readonly label: string }[];
  /** The transient notice, for which the panel leaves no other space. */
  readonly notice: string;
}

/** Times are compared in whole seconds, as a link holds them and the panel shows them. */
function compareScores(game: Game, target: Score): StringKey {
  const isFaster = Math.floor(getElapsedMs(game.clock) / 1000) < Math.floor(target.elapsedMs / 1000);
  if (game.moveCount < target.moveCount) return isFaster ? 'beatBoth' : 'beatMoves';
  return isFaster ? 'beatTime' : 'beatNeither';
}

/** An earlier day's deal is won, and today's is not. */
function isTodayOpen({ dayClock: { today }, statistics, persistence }: FullGameController, { day }: Game): boolean {
  return !!day && day < today && typeof persistence.identity.deal !== 'object' && !statistics.calendar.wonDays.has(today);
}

function listLines({ t }: Ui, fullGame: FullGameController, game: Game): string[] {
  const { scoreToBeat } = game;
  const lines = game.isPractice ? [t('practice')] : [];
  if (scoreToBeat) lines.push(t('toBeat', { score: formatScore(t, scoreToBeat) }));
  if (scoreToBeat && !game.isShown) lines.push(t(compareScores(game, scoreToBeat)));
  const { streak, dailyStreak } = fullGame.statistics.stats;
  if (!game.day) return streak && !game.isShown ? [...lines, t('winStreak', { count: streak })] : lines;
  const minutes = Math.ceil(fullGame.dayClock.msToMidnight / MINUTE_MS);
  if (dailyStreak) lines.push(t('dailyStreak', { count: dailyStreak }));
  lines.push(
    isTodayOpen(fullGame, game) ? t('newDaily') : t('nextDeal', { hours: Math.floor(minutes / 60), minutes: minutes % 60 }),
  );
  return lines;
}

function listActions(ui: Ui, fullGame: FullGameController, game: Game): WinAction[] {
  const isAvailable = (name: CommandName) => ui.showsControl(name) && canRunCommand(name, ui);
  const conditions: [WinAction, boolean][] = [
    // After a daily deal, sharing it comes first.
    ['new', !game.day && isAvailable('new')],
    ['daily', isTodayOpen(fullGame, game) && ui.allowsControl('daily')],
    ['share', isAvailable('share')],
    // Without a share sheet, Share itself copies.
    ['copyResult', isAvailable('share') && 'share' in navigator],
    ['review', isAvailable('review')],
    ['new', !!game.day && isAvailable('new')],
    ['restart', isWonDaily(game) && ui.showsControl('restart')],
  ];
  return conditions.flatMap(([action, isShown]) => (isShown ? action : []));
}

export function selectWinModel(ui: Ui, fullGame: FullGameController, game: Game): WinModel {
  const { t, session } = ui;
  const failure = fullGame.persistence.data.currentFailure;
  const bests = fullGame.statistics.listImprovedBests(game);
  return {
    title: t(game.isShown ? 'shownWin' : 'youWon'),
    figures: [
      [t('movesLabel'), game.moveCount.toLocaleString(t.lang)],
      [t('timeLabel'), formatTime(getElapsedMs(game.clock))],
      [t('hintsLabel'), `${game.hints}`],
      [t('undosLabel'), `${game.undos}`],
    ],
    bests: bests.map((name) => t(name === 'bestStreak' ? 'newBestStreak' : 'newBestTime')).join(' '),
    lines: listLines(ui, fullGame, game),
    hostElements: ui.content.listSlotted('won'),
    buttons: listActions(ui, fullGame, game).map((action) => ({ action, label: t(action === 'restart' ? 'playAgain' : action) })),
    notice: session.notices.current?.text(t) ?? (failure ? t(failure) : ''),
  };
}

function runAction(ui: Ui, action: WinAction): void {
  const { store, notices } = ui.session;
  const { game } = store;
  ui.retainFocus();
  if (action !== 'copyResult') runCommand(action, ui);
  else if (game)
    runWithDialogs(ui, ({ copyResult }) => copyResult(ui, game)).catch((error: unknown) => notices.showLoadError(error));
}

/** The result, the host page's own content, and what to do next. */
export const renderWinPanel = (ui: Ui, { title, figures, bests, lines, buttons, notice }: WinModel): TemplateResult =>
  html`<div class="notice victory" part="notice">
    <p class="title" .textContent=${title}></p>
    ${renderFigures(figures)} ${bests ? html`<p class="best" .textContent=${bests}></p>` : ''}
    ${lines.map((line) => html`<p .textContent=${line}></p>`)}
    <slot name="won"></slot>
    <div class="actions">
      ${buttons.map(({ action, label }, index) => renderTextButton(label, () => runAction(ui, action), index ? 'plain' : 'main'))}
    </div>
    <p class="outcome" .textContent=${notice}></p>
  </div>`;
