// Player actions for the page tests of persistence.
import { playMoves, waitForBoards } from './pages.js';

export async function reloadPage(page) {
  await page.reload();
  await waitForBoards(page);
}

export async function getRecord(page) {
  await waitForBoards(page);
  return page.evaluate(() => `${window.game.stats.won}/${window.game.stats.played}`);
}

/** A headless browser keeps every tab visible, so this dispatches the event of a tab becoming visible. */
export async function focusPage(page) {
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await waitForBoards(page);
}

export async function winGame(page) {
  await playMoves(page, (await page.evaluate(() => window.game.solve())).moves);
  await waitForBoards(page);
}

export const clickButtons = async (page, ...names) => {
  for (const name of names) await page.getByRole('button', { name, exact: true }).last().click();
};

export const getNoticeText = async (page) => (await page.locator('[part=notice]').allInnerTexts()).join();

/** Creates a browser context whose clock starts at `time` and keeps running. */
export async function createProfileAt(site, time, options) {
  const profile = await site.profile(options);
  await profile.clock.install({ time: new Date(time) });
  return profile;
}
