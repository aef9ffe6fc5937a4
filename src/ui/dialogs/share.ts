import { html } from 'lit';
import { getElapsedMs } from '../../game/clock.ts';
import type { Game } from '../../game/game.ts';
import { getPageAddress } from '../../platform/page.ts';
import { createShareLink, getPublicAddress } from '../../platform/share-link.ts';
import { createMessage } from '../../text/message.ts';
import { formatDeal, formatScore } from '../common/format.ts';
import type { Ui } from '../ui.ts';
import { renderCopyField } from './fields.ts';

interface SharedResult {
  readonly text: string;
  readonly url: string;
}

/** The text names no card and no move. Returns undefined if the page cancels the share. */
function prepareResult({ t, session, host }: Ui, game: Game): SharedResult | undefined {
  const { dailyStreak } = session.stats;
  const score = formatScore(t, { moveCount: game.moveCount, elapsedMs: getElapsedMs(game.clock) });
  const text = [
    formatDeal(t, game, game.day ?? game.dealNumber ?? 0),
    t('shareResult', { score, hints: game.hints, undos: game.undos }),
    ...(game.day && dailyStreak > 1 ? [t('dailyStreak', { count: dailyStreak })] : []),
  ].join('\n');
  const url = createShareLink(game, host.getBoardId(), session.config?.values.shareUrl ?? getPublicAddress(getPageAddress()));
  return host.allowsShare(text, url) ? { text, url } : undefined;
}

/** Where the clipboard is blocked, a dialog shows the text for the player to copy. */
async function copyToClipboard(ui: Ui, { text, url }: SharedResult): Promise<void> {
  const fullText = `${text}\n${url}`;
  try {
    await navigator.clipboard.writeText(fullText);
    ui.session.notices.show({ text: createMessage('copied') });
  } catch {
    const render = () => html`<p id="note" .textContent=${ui.t('notShared')}></p>${renderCopyField(ui.t('share'), fullText)}`;
    ui.dialogs.open({ title: 'share', render });
  }
}

export async function copyResult(ui: Ui, game: Game): Promise<void> {
  const result = prepareResult(ui, game);
  if (result) await copyToClipboard(ui, result);
}

/** Uses the system's share sheet, or else the clipboard. */
export async function shareResult(ui: Ui, game: Game): Promise<void> {
  const result = prepareResult(ui, game);
  if (!result) return;
  try {
    // eslint-disable-next-line tscompat/tscompat -- a browser without a share sheet throws, and gets the clipboard
    await navigator.share(result);
  } catch (error) {
    // An AbortError means that the player has closed the sheet.
    if ((error as Error).name !== 'AbortError') await copyToClipboard(ui, result);
  }
}
