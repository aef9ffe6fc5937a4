import assert from 'node:assert/strict';
import { test } from 'node:test';
import { skipUnlessChromium, PHONE, getPointOn, getState, swipe, usePages } from '../support/pages.js';

const site = usePages();
const GAME = '<spiderette-game deal="1" storage="none"></spiderette-game>';
const SPACER = '<p style="height: 2000px"></p>';

const getMoveCounts = (page) =>
  page.evaluate(() => [...document.querySelectorAll('spiderette-game')].map((game) => game.state.moves.length));

test('takes keys only in the focused board, never in a chord, and never scrolls', async () => {
  const page = await site.open(`<input><p style="height: 500px"></p>${GAME}${GAME}${SPACER}`);
  await page.locator('input').pressSequentially('n u 24');
  await page.mouse.click(...(await getPointOn(page, '[data-card="8S"]')));
  for (const key of ['Escape', 'Space', 'Space', 'ArrowDown', 'End', 'Control+u', 'Alt+z', 'Meta+n', 'Alt+Space'])
    await page.keyboard.press(key);
  assert.deepEqual(
    [await getMoveCounts(page), await page.locator('input').inputValue(), await page.evaluate(() => scrollY)],
    [[2, 0], 'n u 24', 0],
  );
  for (const [chord, moves] of [
    ['Control+z', 1],
    ['Meta+z', 0],
    ['Meta+Shift+Z', 1],
    ['Control+y', 2],
  ]) {
    await page.keyboard.press(chord);
    assert.deepEqual(await getMoveCounts(page), [moves, 0], chord);
  }
});

test(
  'matches the letter typed, and the physical key only for a non-Latin letter',
  skipUnlessChromium('keyboard layouts'),
  async () => {
    const page = await site.open(GAME);
    const client = await page.context().newCDPSession(page);
    await page.evaluate(() => window.game.focus());
    for (const [layout, keys, moves] of [
      [
        'AZERTY digits',
        [
          ['\u00e9', 'Digit2'],
          ["'", 'Digit4'],
        ],
        1,
      ],
      ['AZERTY w, where QWERTY has z', [['w', 'KeyZ']], 1],
      ['AZERTY z', [['z', 'KeyW']], 0],
      ['Cyrillic r', [['\u043a', 'KeyR']], 1],
      ['Caps Lock', [['U', 'KeyU']], 0],
    ]) {
      for (const [key, code] of keys) await client.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
      assert.deepEqual(await getMoveCounts(page), [moves], layout);
    }
  },
);

const openOnPhone = async () => site.open(GAME + SPACER, { profile: await site.profile(PHONE) });

for (const [description, offsetY] of [
  ['the table background', 300],
  ['face-down cards', 4],
]) {
  test(`on a phone, a swipe over ${description} scrolls the page`, skipUnlessChromium('touch'), async () => {
    const page = await openOnPhone();
    const [x, y] = await getPointOn(page, '[data-pile="7"]');
    await swipe(page, [x, y + offsetY], 0, -100);
    await page.waitForFunction(() => scrollY > 20);
    assert.deepEqual(await page.evaluate(() => window.events.filter(({ name }) => /move|refuse/.test(name))), []);
  });
}

test(
  'on a phone, a swipe on a movable card drags it, and a tap with slight movement is a tap',
  skipUnlessChromium('touch'),
  async () => {
    const page = await openOnPhone();
    const [from, to] = [await getPointOn(page, '[data-card="6H"]'), await getPointOn(page, '[data-card="7H"]')];
    await swipe(page, from, to[0] - from[0], -30);
    await swipe(page, await getPointOn(page, '[data-card="8S"]'), 7, -8);
    await swipe(page, await getPointOn(page, '[data-card="9C"]'), -6, 6);
    assert.deepEqual([(await getState(page)).moves, await page.evaluate(() => scrollY)], [['6-7', '2-4'], 0]);
  },
);

test('on a phone, a tap right after a quick drag is not ignored', skipUnlessChromium('touch'), async () => {
  const page = await openOnPhone();
  const [from, to] = [await getPointOn(page, '[data-card="8S"]'), await getPointOn(page, '[data-card="9C"]')];
  await swipe(page, from, to[0] - from[0], to[1] - from[1]);
  assert.deepEqual((await getState(page)).moves, ['2-4']);
  await page.touchscreen.tap(...(await getPointOn(page, 'button.undo')));
  await page.waitForFunction(() => !window.game.state.moves.length);
});

test('a page can focus the board before its first frame', async () => {
  const page = await site.open('');
  const focusedPile = await page.evaluate(async () => {
    const board = document.body.appendChild(document.createElement('spiderette-game'));
    // Only microtasks run here, so no frame is painted.
    for (let count = 0; count < 100 && !board.shadowRoot?.querySelector('[data-card]'); count++) await undefined;
    board.focus();
    return board.shadowRoot.activeElement?.ariaLabel;
  });
  assert.match(focusedPile, /^Column 1/);
});
