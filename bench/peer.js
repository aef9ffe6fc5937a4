// The peer: a built copy of the public repository dowhileluke/solitaire, at commit 838ff7d.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '../scripts/serve.js';

/** Serves the peer, and captures its storage with a new deal of `variant`, so that later loads skip its menu. */
export async function preparePeer(harness, directory, variant) {
  if (!['spiderette', 'spider', 'klondike'].includes(variant)) throw new Error(`The peer is not compared in "${variant}".`);
  const site = await startServer(existsSync(join(directory, 'dist')) ? join(directory, 'dist') : directory, '/solitaire');
  const url = `${site.url}/solitaire/`;
  const { page, close } = await harness.openPage({ site });
  await page.evaluate((gameKey) => localStorage.setItem('state-v2', JSON.stringify({ gameKey })), variant);
  await page.goto(url);
  for (const name of ['Get Started', 'New Game']) await page.getByRole('button', { name }).click();
  await page.waitForFunction(() => JSON.parse(localStorage.getItem('state-v2')).history.length);
  const storageState = await page.context().storageState();
  await close();
  return {
    url,
    options: { site, storageState },
    isDrawn: () => document.querySelectorAll('li abbr').length >= 28,
    buttons: { deal: 'main li >> nth=0', undo: 'button:has-text("Undo")' },
    topCards: 'main > section:nth-of-type(2) li:last-child',
    getRank: (card) => card.querySelector('abbr').textContent.replace('10', 'T'),
    getMoveCount: () => JSON.parse(localStorage.getItem('state-v2')).history.length - 1,
    close: site.close,
  };
}
