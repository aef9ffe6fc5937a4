import { html } from 'lit';
import type { DealRequest } from '../../session/dealing/deal-request.ts';
import type { StringKey } from '../../text/locales/en.ts';
import type { Message } from '../../text/message.ts';
import { getLeaveConsequence } from '../commands/choose-deal.ts';
import { describeSharedDeal } from '../commands/shared-deal.ts';
import { renderTextButton } from '../common/buttons.ts';
import type { Ui } from '../ui.ts';

interface Question {
  readonly title: StringKey;
  readonly note: Message;
  readonly confirmLabel: StringKey;
}

export function openQuestion(ui: Ui, { title, note, confirmLabel }: Question, onConfirm: () => unknown): void {
  const confirm = () => {
    ui.dialogs.closeCurrent();
    onConfirm();
  };
  ui.dialogs.open({
    title,
    render: () =>
      html`<p id="note" .textContent=${note(ui.t)}></p>
        <footer>
          <button part="button" class="plain" autofocus @click=${() => ui.dialogs.closeCurrent()} .textContent=${ui.t('cancel')}></button>
          ${renderTextButton(ui.t(confirmLabel), confirm, 'main')}
        </footer>`,
  });
}

/** Asks whether to give up the board's game for `request`. */
export function confirmLeaveGame(ui: Ui, request: DealRequest, onConfirm: () => unknown): void {
  const consequence = getLeaveConsequence(ui) ?? 'leaveNoLoss';
  const note: Message = (t) => (request.isShared ? `${t(consequence)} ${describeSharedDeal(t, request)}` : t(consequence));
  openQuestion(ui, { title: 'leave', note, confirmLabel: 'leaveYes' }, onConfirm);
}
