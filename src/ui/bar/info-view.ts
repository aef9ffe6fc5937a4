import { html } from 'lit';
import { getElapsedMs, isClockRunning } from '../../game/clock.ts';
import { formatGameName, formatScore, formatTime } from '../common/format.ts';
import { TemplateView } from '../common/template-view.ts';

interface InfoModel {
  readonly name: string;
  readonly deal: string;
  /** That the game is not being saved, or else the score to beat. */
  readonly status: string;
  readonly moveCount: string;
  readonly time: string;
}

/** The game's name, the deal number, the moves and the time. */
export class InfoView extends TemplateView<InfoModel> {
  #timer?: ReturnType<typeof setTimeout>;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
  }

  protected selectModel(): InfoModel {
    const { t, session } = this.ui;
    const { game, viewedCount } = session.store.activeGame ?? {};
    const { showsClock } = session.settings.values;
    const elapsedMs = game ? getElapsedMs(game.clock) : 0;
    const dealNumber = typeof game?.dealNumber === 'number' ? t('dealNumber', { number: `${game.dealNumber}` }) : '';
    const scoreToBeat = game?.scoreToBeat ? t('toBeat', { score: formatScore(t, game.scoreToBeat) }) : '';
    clearTimeout(this.#timer);
    if (game && showsClock && isClockRunning(game.clock) && this.isConnected) {
      this.#timer = setTimeout(() => this.requestUpdate(), 1000 - (elapsedMs % 1000));
    }
    return {
      name: game ? formatGameName(t, game) : '',
      deal: [dealNumber, game?.day].filter(Boolean).join(' \u00b7 '),
      status: session.fullGame?.persistence.data.currentFailure === 'notSaved' ? t('notSavedLabel') : scoreToBeat,
      moveCount: t('moveCount', { count: viewedCount ?? game?.moveCount ?? 0 }),
      time: showsClock ? formatTime(elapsedMs) : '',
    };
  }

  protected renderModel({ name, deal, status, moveCount, time }: InfoModel): unknown {
    return html`<strong .textContent=${name}></strong>
      <span class=${status ? 'deal secondary' : 'deal'} .textContent=${deal}></span>
      ${status ? html`<b .textContent=${status}></b>` : ''}
      <span .textContent=${moveCount}></span>
      ${time ? html`<span .textContent=${time}></span>` : ''}`;
  }
}
