import { signal } from '@preact/signals-core';
import { html } from 'lit';
import type { RuleSet } from '../../engine/rules.ts';
import { MAX_BACKUP_BYTES } from '../../storage/backup-format.ts';
import type { ImportSummary } from '../../storage/backup.ts';
import { createMessage, getErrorMessage, MessageError, type Message } from '../../text/message.ts';
import { renderTextButton } from '../common/buttons.ts';
import { formatRuleSet, formatStats, renderFigures } from '../common/format.ts';
import type { Ui } from '../ui.ts';
import { renderCopyField } from './fields.ts';
import { openQuestion } from './question.ts';

/** Long enough for any browser to have started the download. */
const OBJECT_URL_LIFETIME_MS = 60_000;

function downloadFile(fileName: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  AbortSignal.timeout(OBJECT_URL_LIFETIME_MS).onabort = () => URL.revokeObjectURL(href);
}

function describeImport({ resultCount, gameCount, hasNewSettings }: ImportSummary): Message {
  if (!resultCount && !gameCount) return createMessage(hasNewSettings ? 'restoredSettings' : 'nothingNew');
  const counts = { results: resultCount, games: gameCount };
  return (t) => [t('restored', counts), ...(hasNewSettings ? [t('restoredSettings')] : [])].join(' ');
}

/** The statistics, with Back up, Restore and Reset. */
export function openStatisticsDialog(ui: Ui, ruleSet: RuleSet): void {
  const { session } = ui;
  const status = signal<{ message: Message; backupText?: string }>();

  const backUp = async () => {
    const text = JSON.stringify(await session.exportData());
    downloadFile(`spiderette-${session.today}.json`, text);
    // A sandboxed frame may drop the download, and no API reports that.
    if (window === top) status.value = { message: createMessage('backedUp') };
    else status.value = { message: (t) => `${t('backedUp')} ${t('backupInFrame')}`, backupText: text };
  };
  const restore = async ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    // Otherwise choosing the same file again would fire no event.
    input.value = '';
    if (!file) return;
    if (file.size > MAX_BACKUP_BYTES) throw new MessageError('hugeBackup');
    status.value = {
      message: describeImport(await session.importData(await file.text().catch(() => ''), { undoesReset: true })),
    };
  };
  const showError = (error: unknown) => (status.value = { message: getErrorMessage(error) });
  const chooseFile = () => ui.frame?.querySelector<HTMLElement>('[type=file]')?.click();
  const confirmReset = () =>
    openQuestion(ui, { title: 'resetStats', note: createMessage('resetNote'), confirmLabel: 'reset' }, () => {
      status.value = undefined;
      return session.fullGame?.statistics.reset();
    });

  ui.dialogs.open({
    title: 'stats',
    render() {
      const { t } = ui;
      const { stats } = session;
      const { message, backupText } = status.value ?? {};
      return html`<p .textContent=${formatRuleSet(t, session.store.game ?? ruleSet)}></p>
        ${renderFigures(formatStats(t, stats))}
        ${stats.dailyStreak ? html`<p class="streak" .textContent=${t('dailyStreak', { count: stats.dailyStreak })}></p>` : ''}
        <p class="note" .textContent=${t(session.fullGame?.persistence.data.currentFailure ?? 'backupNote')}></p>
        <p role="status" .textContent=${message?.(t) ?? ''}></p>
        ${backupText ? renderCopyField(t('backUp'), backupText) : ''}
        <input type="file" accept=".json,application/json" hidden @change=${(event: Event) => restore(event).catch(showError)} />
        <footer>
          ${renderTextButton(t('backUp'), () => backUp().catch(showError))} ${renderTextButton(t('restore'), chooseFile)}
          ${renderTextButton(t('resetStats'), confirmReset)}
        </footer>`;
    },
  });
}
