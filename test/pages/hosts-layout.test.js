import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  drag,
  skipUnlessChromium,
  playMoves,
  getPointOn,
  waitForBoards,
  SCRIPT,
  SPIDIKE,
  getState,
  usePages,
} from '../support/pages.js';

const site = usePages();
const GAME = '<spiderette-game deal="1" storage="none"></spiderette-game>';
const EIGHT = '[data-card="8S"]';

const waitForFrames = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
const getBox = (page, selector) => page.locator(selector).first().boundingBox();
const assertNear = (actual, expected) =>
  assert.ok(
    actual.every((value, axis) => Math.abs(value - expected[axis]) < 1.5),
    `${actual} is not ${expected}`,
  );

for (const style of ['transform: scale(.6); transform-origin: 0 0', 'zoom: 1.4', 'translate: 120px 60px; scale: .8 .7']) {
  test(`keeps the card under the pointer with ${style}, and as the layout shifts`, async () => {
    const page = await site.open(`<div style="width: 600px; ${style}">${GAME}</div>`);
    const [x, y] = await getPointOn(page, EIGHT);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 50, y + 90, { steps: 2 });
    await waitForFrames(page);
    assertNear(await getPointOn(page, EIGHT), [x + 50, y + 90]);
    await page.evaluate(() => (document.body.style.padding = '40px 0 0 25px'));
    await waitForFrames(page);
    assertNear(await getPointOn(page, EIGHT), [x + 50, y + 90]);
    await page.mouse.move(...(await getPointOn(page, '[data-card="9C"]')));
    await page.mouse.up();
    assert.deepEqual((await getState(page)).moves, ['2-4']);
  });
}

for (const [host, show] of [
  [`<div id="host" style="display: none; width: 420px">${GAME}</div>`, (host) => (host.style.display = '')],
  [`<details id="host" style="width: 420px"><summary>Play</summary>${GAME}</details>`, (host) => (host.open = true)],
  [`<dialog id="host" style="width: 420px">${GAME}</dialog>`, (host) => host.showModal()],
]) {
  test(`lays out when shown in ${host.slice(0, 30)}`, async () => {
    const expected = await getBox(await site.open(`<div style="width: 420px">${GAME}</div>`), EIGHT);
    const page = await site.open(host);
    await page.locator('#host').evaluate(show);
    await waitForFrames(page);
    const { width, height } = await getBox(page, EIGHT);
    assertNear([width, height], [expected.width, expected.height]);
    await drag(page, EIGHT, '[data-card="9C"]');
    assert.deepEqual((await getState(page)).moves, ['2-4']);
  });
}

test('has a usable width in a parent that shrinks to fit, and takes a height from the page', async () => {
  const page = await site.open(
    `<div style="display: flex">${GAME}</div><spiderette-game style="height: 400px"></spiderette-game>`,
  );
  assert.ok((await getBox(page, '[part=frame]')).width >= 600);
  assert.equal((await page.locator('[part=frame]').last().boundingBox()).height, 400);
});

test('keeps its own height on a page with no doctype', async () => {
  site.server.pages.set('/quirks.html', { body: `${SCRIPT}<div style="width: 300px">${GAME}</div>` });
  assert.equal((await getBox(await site.visit(`${site.server.url}/quirks.html`), '[part=frame]')).height, 500);
});

test('never widens a narrow flex or grid item', async () => {
  const page = await site.open(
    ['flex', 'grid'].map((display) => `<div style="display: ${display}; width: 300px"><section>${GAME}</section></div>`).join(''),
  );
  assert.deepEqual(
    await page.locator('[part=frame]').evaluateAll((boards) => boards.map((board) => board.offsetWidth)),
    [300, 300],
  );
});

test('looks the same, pixel for pixel, whatever text styles, direction and charset the page has', async () => {
  const conflictingStyles = `<style>html { font-size: 10px } body { font: italic 900 30px/3 serif; color: red; letter-spacing: 4px; word-spacing: 9px; text-transform: uppercase;
    text-align: right; text-indent: 3em; text-shadow: 2px 2px red; white-space: pre; cursor: wait; fill: red; stroke: red } * { box-sizing: content-box; line-height: 4 }</style>`;
  const createBody = (attributes) =>
    `<div ${attributes} style="position: absolute; inset: 0 auto auto 0; width: 700px">${GAME}</div>`;
  const screenshots = [];
  for (const [attributes, options] of [
    ['', {}],
    ['dir="rtl"', { head: SCRIPT + conflictingStyles, headers: { 'content-type': 'text/html; charset=iso-8859-1' } }],
  ]) {
    const page = await site.open(createBody(attributes), options);
    await playMoves(page, ['1-2']);
    await page.getByRole('button', { name: 'Menu' }).click();
    await page.getByRole('button', { name: 'Keyboard shortcuts' }).click();
    await page.mouse.move(0, 0);
    screenshots.push(await page.screenshot({ animations: 'disabled' }));
  }
  assert.ok(screenshots[0].equals(screenshots[1]));
});

test(
  'keeps its game when moved, and leaves nothing running when removed',
  skipUnlessChromium('listener lists and garbage collection'),
  async () => {
    const profile = await site.profile();
    await profile.addInitScript(() => {
      const [start, stop] = [setTimeout, clearTimeout];
      window.timers = new Set();
      window.setTimeout = (run, ms) => {
        const id = start(() => (window.timers.delete(id), run()), ms);
        window.timers.add(id);
        return id;
      };
      window.clearTimeout = (id) => (window.timers.delete(id), stop(id));
    });
    const page = await site.open('<main></main>', { profile });
    const client = await profile.newCDPSession(page);
    const getListenerTypes = async (expression) => {
      const { result } = await client.send('Runtime.evaluate', { expression });
      return (await client.send('DOMDebugger.getEventListeners', { objectId: result.objectId })).listeners.map(
        ({ type }) => type,
      );
    };
    const before = [await getListenerTypes('window'), await getListenerTypes('document')];
    const outcome = await page.evaluate(async () => {
      const main = document.querySelector('main');
      main.innerHTML = `<spiderette-game id="g" deal="daily"></spiderette-game><spiderette-game position="8S / 9D" moves="1-2" autoplay></spiderette-game>
      <spiderette-stats for="g"></spiderette-stats><spiderette-calendar for="g"></spiderette-calendar>`;
      const game = main.firstElementChild;
      await game.ready;
      game.move('deal');
      main.append(game);
      await game.ready;
      const moved = game.move('deal') && game.state.moves;
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const search = game.solve();
      window.boards = [...main.children].map((element) => new WeakRef(element));
      main.replaceChildren();
      return { moved, verdict: (await search).verdict, timers: window.timers.size };
    });
    assert.deepEqual(outcome, { moved: ['deal', 'deal'], verdict: 'unknown', timers: 0 });
    assert.deepEqual([await getListenerTypes('window'), await getListenerTypes('document')], before);
    // A pending storage write may retain a board briefly.
    let retainedBoards = [];
    for (let attempt = 0; attempt < 50 && (!attempt || retainedBoards.length); attempt++) {
      await waitForFrames(page);
      await client.send('HeapProfiler.collectGarbage');
      retainedBoards = await page.evaluate(() => window.boards.flatMap((board) => board.deref()?.outerHTML ?? []));
    }
    assert.deepEqual(retainedBoards, []);
  },
);

for (const [support, script] of [
  ['has', ''],
  ['lacks', 'delete Element.prototype.requestFullscreen'],
  ['refuses', 'Element.prototype.requestFullscreen = () => Promise.reject(new TypeError())'],
]) {
  test(`fills the screen where the browser ${support} the Fullscreen API, with a visible exit`, async () => {
    const page = await site.open(`<div style="width: 320px; overflow: hidden; scale: .9">${SPIDIKE}</div>`, {
      head: `<script>${script}</script>${SCRIPT}`,
    });
    const waitForFullScreen = (expected) =>
      page.waitForFunction(
        (full) => (window.game.shadowRoot.querySelector('.frame').offsetHeight === innerHeight) === full,
        expected,
      );
    await page.evaluate(() => window.game.focus());
    await page.keyboard.press('f');
    await waitForFullScreen(true);
    const screen = await page.evaluate(() => ({ x: 0, y: 0, width: innerWidth, height: innerHeight }));
    assert.deepEqual(await getBox(page, '[part=frame]'), screen);
    await page.getByRole('button', { name: 'Exit full screen' }).click();
    await waitForFullScreen(false);
    // In native full screen, the browser consumes Escape.
    if (support === 'has') return;
    await page.keyboard.press('f');
    await waitForFullScreen(true);
    // The first Escape only clears the selection.
    for (const key of ['1', 'Escape']) await page.keyboard.press(key);
    await waitForFrames(page);
    await waitForFullScreen(true);
    await page.keyboard.press('Escape');
    await waitForFullScreen(false);
  });
}

test('does not animate or autoplay under reduced motion', skipUnlessChromium('media emulation'), async () => {
  const profile = await site.profile({ reducedMotion: 'reduce' });
  await profile.clock.install();
  const page = await site.open(`${GAME}<spiderette-game position="8S / 9D" moves="1-2" autoplay></spiderette-game>`, { profile });
  await page.clock.runFor(5000);
  await playMoves(page, ['deal']);
  await waitForBoards(page);
  assert.deepEqual(
    await page.evaluate(() => [window.game.shadowRoot.getAnimations().length, window.game.nextElementSibling.state.moves]),
    [0, []],
  );
});

test('autoplay runs only while its board is on screen', async () => {
  const profile = await site.profile();
  await profile.clock.install();
  const page = await site.open(
    '<p style="height: 3000px"></p><spiderette-game position="8S / 9D" moves="1-2" autoplay></spiderette-game>',
    { profile },
  );
  await page.clock.runFor(2500);
  assert.deepEqual((await getState(page)).moves, []);
  await page.evaluate(() => window.game.scrollIntoView());
  await page.waitForFunction(() => window.game.state.moves.length);
});
