// Repeated taps, notices, dialogs and small viewports.
/* global game */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  getEvents,
  skipUnlessChromium,
  PHONE,
  playMoves,
  getPointOn,
  SCRIPT,
  SPIDIKE,
  SPIDIKE_LINE,
  getState,
  usePages,
} from '../support/pages.js';

const site = usePages();
const GAME = '<spiderette-game deal="1"></spiderette-game>';
const STOCK = '[data-pile=stock]';
const NOTICE = '[part=notice]';

const getButton = (page, name) => page.getByRole('button', { name, exact: true });
const getBox = (page, selector) => page.locator(selector).first().boundingBox();
const getCenterPoint = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
const getNoticeActions = (page) => page.locator(`${NOTICE} .actions button`).allTextContents();

async function chooseMenuItem(page, name) {
  await getButton(page, 'Menu').click();
  await page.locator('[part=menu]').getByRole('button', { name, exact: true }).click();
}

/** Opens a page with no margin. Pointer events carry `window.tapTime`, so that double taps do not depend on machine load. */
async function openInViewport(body, [width, height], device = {}) {
  const profile = await site.profile({ ...device, viewport: { width, height } });
  await profile.addInitScript(() => {
    window.tapTime = 0;
    for (const type of ['pointerdown', 'pointerup']) {
      addEventListener(type, (event) => Object.defineProperty(event, 'timeStamp', { value: window.tapTime }), true);
    }
  });
  return site.open(body, { profile, head: `${SCRIPT}<style>body { margin: 0 }</style>` });
}

const skipDoubleTapInterval = (page) => page.evaluate(() => (window.tapTime += 1000));

for (const [name, device, options, tap] of [
  ['mouse', {}, {}, (page, point) => page.mouse.click(...point)],
  ['finger', PHONE, skipUnlessChromium('touch'), (page, point) => page.touchscreen.tap(...point)],
]) {
  const tapButton = async (page, label) => tap(page, getCenterPoint(await getButton(page, label).boundingBox()));

  test(`by ${name}, Redo can be pressed repeatedly, and an extra press does nothing`, options, async () => {
    const page = await openInViewport(GAME, [360, 640], device);
    await playMoves(page, ['2-4', '6-7', 'deal']);
    await page.evaluate(() => [1, 2, 3].map(() => game.undo()));
    await tapButton(page, 'Menu');
    const redo = getCenterPoint(await getButton(page, 'Redo').boundingBox());
    for (let count = 0; count < 4; count++) await tap(page, redo);
    assert.deepEqual((await getState(page)).moves, ['2-4', '6-7', 'deal']);
    assert.deepEqual(await page.locator('[part=menu] button:visible').allTextContents(), ['Redo'], 'the table is visible');
    await tap(page, [redo[0], redo[1] + 100]);
    await tapButton(page, 'Menu');
    assert.equal(await getButton(page, 'Restart').isVisible(), true);
  });

  test(`by ${name}, a tap that closes the menu, or repeats one on it, does not reach the table`, options, async () => {
    const page = await openInViewport(
      '<spiderette-game deal="1" tap="move" controls="restart"></spiderette-game>',
      [360, 640],
      device,
    );
    const countMoveAttempts = () => page.evaluate(() => window.events.filter((event) => /move|refuse/.test(event.name)).length);
    const eight = await getPointOn(page, '[data-card="8S"]');
    await tapButton(page, 'Menu');
    for (let count = 0; count < 2; count++) await tap(page, eight);
    assert.deepEqual([await page.locator('[part=menu]').isVisible(), await countMoveAttempts()], [false, 0]);
    await skipDoubleTapInterval(page);
    await tap(page, eight);
    assert.equal(await countMoveAttempts(), 1);

    const stock = getCenterPoint(await getBox(page, STOCK));
    await page.addStyleTag({ content: `::part(menu) { position-area: none; margin: 0; inset: ${stock[1] - 40}px 0 auto auto }` });
    await tapButton(page, 'Menu');
    for (let count = 0; count < 2; count++) await tap(page, stock);
    assert.deepEqual([(await getState(page)).moves, await page.evaluate(() => game.redo())], [[], true]);
  });

  test(`by ${name}, a double tap on the stock deals one round, and a later tap another`, options, async () => {
    const page = await openInViewport(GAME, [360, 640], device);
    const stock = getCenterPoint(await getBox(page, STOCK));
    for (let count = 0; count < 2; count++) await tap(page, stock);
    assert.deepEqual((await getState(page)).moves, ['deal']);
    await skipDoubleTapInterval(page);
    await tap(page, stock);
    assert.deepEqual((await getState(page)).moves, ['deal', 'deal']);
  });

  test(`by ${name}, a face-down card says why it does not move, and the notice can be dismissed`, options, async () => {
    const page = await openInViewport(GAME, [360, 640], device);
    await tap(page, await getPointOn(page, '[data-pile="7"]'));
    assert.match(await page.textContent(`${NOTICE} p`), /face.down/i);
    await tapButton(page, 'Dismiss');
    assert.equal(await page.locator(NOTICE).count(), 0);
  });
}

test('a hint highlights the same cards, whether or not one was selected', async () => {
  const getHintHighlights = async (selected) => {
    // A hint that may peek depends on how far the solver gets in its time.
    const page = await site.open('<spiderette-game deal="1" hints="fair"></spiderette-game>');
    if (selected) await page.click(`[data-card="${selected}"]`);
    await getButton(page, 'Hint').click();
    await page.locator('[part=arrow]').waitFor();
    return page
      .locator('.selected, .highlighted, .target')
      .evaluateAll((all) => all.map(({ dataset, className }) => [{ ...dataset }, className]));
  };
  const expected = await getHintHighlights();
  assert.notDeepEqual(expected, []);
  for (const selected of ['8S', '6H']) assert.deepEqual(await getHintHighlights(selected), expected);
});

/** Plays the winning line until every card is face up. */
async function playUntilAllFaceUp(page) {
  await page.evaluate((line) => line.some((move) => game.move(move) && !/\(|stock/.test(game.state.position)), SPIDIKE_LINE);
}

test('a refusal or a hint keeps the Auto-finish action, and restores its text when dismissed', async () => {
  const page = await site.open(SPIDIKE);
  await playUntilAllFaceUp(page);
  await getButton(page, 'Auto-finish').waitFor();
  const persistentText = await page.textContent(`${NOTICE} p`);
  for (const interrupt of [() => game.move('1-1'), () => game.hint()]) {
    await page.evaluate(interrupt);
    assert.notEqual(await page.textContent(`${NOTICE} p`), persistentText);
    assert.deepEqual(await getNoticeActions(page), ['Auto-finish']);
    await getButton(page, 'Dismiss').click();
    assert.equal(await page.textContent(`${NOTICE} p`), persistentText);
  }
});

const VIEWPORTS = [
  [320, 640],
  [740, 360],
  [640, 280],
];

for (const viewport of VIEWPORTS) {
  const isInViewport = ({ x, y, width, height }) => x >= 0 && y >= 0 && x + width <= viewport[0] && y + height <= viewport[1];

  test(`at ${viewport.join('x')}, the board fits, and every item of the menu is visible`, async () => {
    const page = await openInViewport(GAME, viewport);
    assert.ok(isInViewport(await getBox(page, '[part=frame]')));
    await getButton(page, 'Menu').click();
    assert.ok(isInViewport(await getBox(page, '[part=menu]')));
    assert.equal(
      await page
        .locator('[part=menu]')
        .evaluate((menu) => menu.scrollHeight - menu.clientHeight + menu.scrollWidth - menu.clientWidth),
      0,
    );
  });

  test(`at ${viewport.join('x')}, a notice covers no card of a long column`, async () => {
    const page = await openInViewport(GAME, viewport);
    await playMoves(page, ['6-7', 'deal', 'deal', 'deal', 'deal']);
    await page.evaluate(() => game.hint());
    await page.waitForFunction(
      () => {
        for (const animation of game.shadowRoot.getAnimations()) animation.finish();
        const getBoxes = (selector) =>
          [...game.shadowRoot.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
        const [notice] = getBoxes('[part=notice]');
        return getBoxes('[data-card]').every(({ right, top, height }) => right <= notice.left || top + height / 2 <= notice.top);
      },
      null,
      { timeout: 10_000 },
    );
  });
}

async function startSolutionPlayback(page) {
  await chooseMenuItem(page, 'Show a solution');
  await page.locator('dialog').getByRole('button', { name: 'Show a solution' }).click();
  await page.waitForFunction(() => game.state.moves.length);
}

async function assertPlaybackPaused(page) {
  const { moves } = await getState(page);
  await page.clock.runFor(5000);
  assert.deepEqual((await getState(page)).moves, moves);
}

async function openWithClock(body) {
  const profile = await site.profile();
  await profile.clock.install();
  return site.open(body, { profile });
}

test('Show a solution pauses behind a dialog', async () => {
  const page = await openWithClock(SPIDIKE);
  await startSolutionPlayback(page);
  await page.evaluate(() => game.focus());
  await page.keyboard.press('n');
  await page.locator('dialog[open]').waitFor();
  await assertPlaybackPaused(page);
});

test('Show a solution pauses when it starts behind a dialog that is open already', async () => {
  const page = await site.open(SPIDIKE);
  await chooseMenuItem(page, 'Rules');
  assert.deepEqual(await page.evaluate(async () => [await game.showSolution(), game.state.moves.length]), [false, 1]);
});

test('Pause keeps the focus, so that Space resumes and does not deal', async () => {
  const page = await openWithClock(SPIDIKE);
  await startSolutionPlayback(page);
  await getButton(page, 'Pause').focus();
  await page.keyboard.press('Space');
  await getButton(page, 'Play').waitFor();
  await assertPlaybackPaused(page);
  await page.keyboard.press('Space');
  await getButton(page, 'Pause').waitFor();
  await page.keyboard.press('Space');
  await getButton(page, 'Play').waitFor();
});

test('Show a solution opens no dialog for a game that is proven lost', async () => {
  const page = await site.open(GAME);
  await playMoves(page, ['deal', 'deal', 'deal', 'deal']);
  await chooseMenuItem(page, 'Show a solution');
  await page.locator(NOTICE).getByText('No, it cannot be won from here.').waitFor();
  assert.equal(await page.locator('dialog[open]').count(), 0);
});

test('a shown game is never called as good as won', async () => {
  const page = await site.open(SPIDIKE);
  await playUntilAllFaceUp(page);
  await getButton(page, 'Auto-finish').waitFor();
  assert.ok(await page.evaluate(async () => (await game.showSolution()) && game.undo()));
  await page.evaluate(() => game.solve());
  assert.deepEqual([(await getEvents(page, 'win'))[0].shown, await page.getByText('as good as won').count()], [true, 0]);
});

test('the deal dialog takes a deal as the bar shows it, and waits for one that is missing', async () => {
  const page = await site.open('<spiderette-game deal="daily"></spiderette-game>');
  const shown = await page.locator('[part=info] span').first().textContent();
  const { dealNumber } = await getState(page);
  for (const [typed, expected] of [
    ['Deal 123', 123],
    ['deal #1,234', 1234],
    [' DEAL\u00a077 ', 77],
    [shown, dealNumber],
  ]) {
    await chooseMenuItem(page, 'Play a deal number');
    await page.getByRole('textbox').fill(typed);
    await page.keyboard.press('Enter');
    assert.equal((await getState(page)).dealNumber, expected, typed);
  }
  await chooseMenuItem(page, 'Play a deal number');
  await getButton(page, 'Play').click();
  assert.doesNotMatch(await page.textContent('dialog [role=status]'), /""|^$/);
  assert.equal(await page.locator('dialog input:focus').count(), 1);
});
