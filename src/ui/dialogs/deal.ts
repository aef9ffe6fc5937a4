import { signal } from '@preact/signals-core';
import { html } from 'lit';
import { formatDealCode } from '../../game/deal-code.ts';
import type { Game } from '../../game/game.ts';
import { readShareLink } from '../../platform/share-link.ts';
import { createMessage, getErrorMessage, type Message } from '../../text/message.ts';
import type { Translate } from '../../text/translate.ts';
import { chooseDeal } from '../commands/choose-deal.ts';
import { parseDealRequest } from '../commands/shared-deal.ts';
import { renderTextButton } from '../common/buttons.ts';
import type { Ui } from '../ui.ts';

/** Text copied from the bar has a localized label around the number, and the date of a daily deal after it. */
function removeBarLabels(input: string, t: Translate): string {
  const [labelled = ''] = input.split('\u00b7');
  const labels = t('dealNumber', { number: '\n' }).split('\n');
  return labels.reduce((text, label) => text.replace(label.trim(), ''), labelled);
}

/** Plays a number, a deal code or a pasted link, and copies the current deal. */
export function openDealDialog(ui: Ui, game: Game): void {
  const status = signal<Message>();
  let inputText = '';
  const getInput = () => ui.frame?.querySelector<HTMLInputElement>('dialog input');

  const playDeal = () => {
    inputText = getInput()?.value ?? '';
    try {
      const [link = ''] = /https?:\S+/.exec(inputText) ?? [];
      chooseDeal(ui, parseDealRequest(ui, readShareLink(link) ?? { code: removeBarLabels(inputText, ui.t) }, game));
    } catch (error) {
      status.value = getErrorMessage(error);
      getInput()?.focus();
    }
  };
  const handleKeyDown = (event: KeyboardEvent) => {
    if (event.key !== 'Enter') return;
    // Otherwise the same key press would activate the button that gets the focus next.
    event.preventDefault();
    playDeal();
  };
  const copyDeal = async () => {
    const code = formatDealCode(game);
    try {
      await navigator.clipboard.writeText(code);
      status.value = createMessage('copied');
    } catch {
      Object.assign(getInput() ?? {}, { value: code });
      getInput()?.select();
      status.value = createMessage('notCopied');
    }
  };

  ui.dialogs.open({
    title: 'deal',
    render: () =>
      html`<label>
          <span .textContent=${ui.t('numberLabel')}></span>
          <input autofocus inputmode="numeric" autocomplete="off" value=${inputText} placeholder=${game.dealNumber ?? ''} @keydown=${handleKeyDown} />
        </label>
        <p role="status" .textContent=${status.value?.(ui.t) ?? ''}></p>
        <footer>
          ${game.dealNumber === null ? '' : renderTextButton(ui.t('copy'), copyDeal)} ${renderTextButton(ui.t('play'), playDeal, 'main')}
        </footer>`,
  });
}
