// Where the bar, the notices and the panels are, on each kind of screen.
/* global game */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, playMoves, SPIDIKE, SPIDIKE_LINE, usePages } from '../support/pages.js';

const site = usePages();
const DEAD_END_LINE = '7-2 5-7 6-5 1-4 2-1x2 deal 2-6 6-5x2 5-7x3 deal 1-2 1-5 4-7 6-2 deal 4-5 7-5 6-1 deal 2-1 2-1 3-5';

async function openOnScreen(body, width, height) {
  const profile = await site.profile({ ...PHONE, viewport: { width, height }, reducedMotion: 'reduce' });
  return site.open(`<style>body { margin: 0 }</style>${body}`, { profile });
}

const getButton = (page, name) => page.getByRole('button', { name, exact: true }).last();
const listBarLabels = (page) => page.locator('[part=bar] > button:visible span').allTextContents();

/** Waits until the notice overlaps no face-up card. */
const waitForClearCards = (page) =>
  page.waitForFunction(() => {
    const notice = game.shadowRoot.querySelector('.notice')?.getBoundingClientRect();
    const isClear = (box) => box.bottom <= notice.top || box.right <= notice.left;
    return notice && [...game.shadowRoot.querySelectorAll('[data-card]')].every((card) => isClear(card.getBoundingClientRect()));
  });

for (const [width, height] of [
  [360, 740],
  [640, 360],
]) {
  test(`at ${width}x${height}, neither a notice nor the review covers a card`, async () => {
    const page = await openOnScreen('<spiderette-game deal="4"></spiderette-game>', width, height);
    assert.ok(await playMoves(page, DEAD_END_LINE.split(' ')));
    await waitForClearCards(page);
    await getButton(page, 'Review').click();
    await page.locator('[part=review] .winnable').waitFor();
    await waitForClearCards(page);
  });
}

test('an upright phone has Undo and Hint at the bottom, and no keyboard shortcuts', async () => {
  const page = await openOnScreen(SPIDIKE, 360, 740);
  assert.deepEqual(await listBarLabels(page), ['New game', 'Undo', 'Hint']);
  const table = await page.locator('[part=table]').boundingBox();
  for (const name of ['Undo', 'Hint']) assert.ok((await getButton(page, name).boundingBox()).y >= table.y + table.height);
  await getButton(page, 'Menu').click();
  await getButton(page, 'Settings').waitFor();
  assert.equal(await getButton(page, 'Keyboard shortcuts').count(), 0);
});

test('a wide board has Redo and the daily deal in its bar, and an upright tablet is filled', async () => {
  assert.deepEqual(await listBarLabels(await site.open(SPIDIKE)), ['New game', "Today's deal", 'Undo', 'Redo', 'Hint']);
  const tablet = await openOnScreen(SPIDIKE, 820, 1180);
  assert.equal((await tablet.locator('spiderette-game').boundingBox()).height, 1180);
});

test('the win panel shows the streak, leads with New game, and lies under the celebration', async () => {
  const page = await site.open(SPIDIKE, { profile: await site.profile(PHONE) });
  await playMoves(page, SPIDIKE_LINE);
  await page.getByText('Wins in a row: 1').waitFor();
  assert.equal(await page.locator('.victory .main').textContent(), 'New game');
  await page.locator('.confetti').first().waitFor({ state: 'attached' });
  const overlap = await page.evaluate(() => {
    const { shadowRoot } = game;
    for (const animation of shadowRoot.getAnimations()) animation.currentTime = 2000;
    const bottoms = [...shadowRoot.querySelectorAll('.confetti')].map((card) => card.getBoundingClientRect().bottom);
    return Math.max(...bottoms) - shadowRoot.querySelector('.victory').getBoundingClientRect().top;
  });
  assert.ok(overlap <= 0, `The cards extend ${overlap} px under the panel.`);
});
