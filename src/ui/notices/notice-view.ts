import { signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit';
import { getGameStatus } from '../../game/game.ts';
import type { NoticeAction } from '../../session/feedback/notices.ts';
import { dialogsModule } from '../commands/dialogs-module.ts';
import { renderIconButton, renderTextButton } from '../common/buttons.ts';
import { TemplateView } from '../common/template-view.ts';
import { createControlActions, selectStatusNotice, type StatusNotice } from './status-notice.ts';
import { renderWinPanel, selectWinModel, type WinModel } from './win-panel.ts';

/** The space between a notice and the table's edge. */
const MARGIN_PIXELS = 4;

interface NoticeContent {
  /** The text that a screen reader has not received as an announcement. */
  readonly statusText?: string;
  readonly notice?: { readonly text: string; readonly actionLabels: readonly string[]; readonly dismissLabel: string };
  readonly win?: WinModel;
  readonly review?: TemplateResult;
}

type NoticeModel = NoticeContent & { readonly announcement: string };

/** The live region, and one of three overlays: a notice, the win panel or the review panel. */
export class NoticeView extends TemplateView<NoticeModel> {
  /** The status notice that the player has dismissed, until the store's next revision. */
  readonly #dismissed = signal<{ readonly revision: number; readonly text: string }>();
  readonly #resizeObserver = new ResizeObserver((entries) => entries.forEach((entry) => this.#handleResize(entry)));
  #observedElement?: Element | null;
  #hadFocus = false;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) this.#observeNotice();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizeObserver.disconnect();
    this.#observedElement = undefined;
  }

  protected selectModel(): NoticeModel {
    const { t, session } = this.ui;
    return { announcement: session.announcer.message(t), ...this.#selectContent() };
  }

  protected renderModel({ announcement, statusText = '', notice, win, review }: NoticeModel): unknown {
    const content = review ?? (win && renderWinPanel(this.ui, win)) ?? (notice && this.#renderNotice(notice));
    return html`<p class="spoken" role="status"><span .textContent=${announcement}></span> <span .textContent=${statusText}></span></p>
      ${content}`;
  }

  protected override willUpdate(): void {
    this.#hadFocus = this.matches(':focus-within');
  }

  protected override updated(): void {
    // Removing the focused button must not disable the board's keys.
    if (this.#hadFocus && !this.matches(':focus-within')) this.ui.retainFocus();
    this.querySelector<HTMLSlotElement>('[name=won]')?.assign(...(this.model?.win?.hostElements ?? []));
    if (this.#observeNotice()) this.#observedElement?.querySelector('input')?.focus({ preventScroll: true });
  }

  /** Returns whether the notice's element is a new one. */
  #observeNotice(): boolean {
    const element = this.querySelector('.notice');
    if (element === this.#observedElement || !this.isConnected) return false;
    this.#observedElement = element;
    this.#resizeObserver.disconnect();
    if (element) this.#resizeObserver.observe(element);
    else this.#setHeight(0);
    return true;
  }

  /** A notice beside the table covers none of it. */
  #handleResize({ borderBoxSize: [size] }: ResizeObserverEntry): void {
    const isBeside = this.offsetWidth * 2 < (this.parentElement?.offsetWidth ?? 0);
    this.#setHeight(isBeside ? 0 : (size?.blockSize ?? 0) + MARGIN_PIXELS);
  }

  #setHeight(pixels: number): void {
    this.ui.noticeHeight.value = pixels;
  }

  #selectContent(): NoticeContent {
    const { ui } = this;
    const { t } = ui;
    const { store, notices, analysis, fullGame } = ui.session;
    const { game, viewedCount } = store.activeGame ?? {};
    if (game && viewedCount !== undefined && analysis?.review.findings) {
      return { review: dialogsModule.exports?.renderReviewPanel(ui, analysis.review, game, viewedCount) };
    }
    if (game && fullGame && getGameStatus(game) === 'won') {
      const win = selectWinModel(ui, fullGame, game);
      return { statusText: win.title, win };
    }
    const status = this.#findStatusNotice();
    const text = (notices.current ?? status)?.text(t);
    if (text === undefined) return {};
    const actionLabels = this.#listActions(status).map(({ label }) => label(t));
    return { statusText: status?.text(t), notice: { text, actionLabels, dismissLabel: t('dismiss') } };
  }

  #findStatusNotice(): StatusNotice | undefined {
    const { ui } = this;
    const { activeGame, revision } = ui.session.store;
    const notice = activeGame && selectStatusNotice(ui, activeGame);
    const dismissed = this.#dismissed.value;
    return dismissed?.revision === revision && dismissed.text === notice?.text(ui.t) ? undefined : notice;
  }

  /** A transient notice replaces the text of the status notice, but not its actions. */
  #listActions(status = this.#findStatusNotice()): NoticeAction[] {
    const { ui } = this;
    const notice = ui.session.notices.current;
    const actions = [...(notice?.actions ?? []), ...(status?.actions ?? [])];
    if (notice?.isLoss && !actions.some(({ control }) => control === 'review'))
      actions.push(...createControlActions(ui, 'review'));
    return actions.filter(({ control }) => !control || ui.allowsControl(control));
  }

  #renderNotice({ text, actionLabels, dismissLabel }: NonNullable<NoticeContent['notice']>): TemplateResult {
    const renderAction = (label: string, index: number) =>
      renderTextButton(label, () => this.#listActions()[index]?.run(), 'main');
    return html`<div class="notice" part="notice">
      <p .textContent=${text}></p>
      <div class="actions">${actionLabels.map(renderAction)}</div>
      ${renderIconButton('close', dismissLabel, () => this.#dismiss())}
    </div>`;
  }

  #dismiss(): void {
    const { ui } = this;
    const status = this.#findStatusNotice();
    ui.retainFocus();
    if (ui.session.notices.current) ui.session.dismissNotice();
    else if (status?.onDismiss) status.onDismiss();
    else if (status) this.#dismissed.value = { revision: ui.session.store.revision, text: status.text(ui.t) };
  }
}
