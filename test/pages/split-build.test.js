/* global game */
// dist/lazy: one entry for the first frame, and chunks for the rest.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { startServer } from '../../scripts/serve.js';
import { getEvents, getState, playMoves, SPIDIKE, SPIDIKE_LINE, usePages } from '../support/pages.js';
import { clickButtons, getNoticeText, reloadPage } from '../support/players.js';

const site = usePages();
const ENTRY = '/lazy/spiderette-game.js';
const CHUNKS = /\/lazy\/(?!spiderette-game\.js)/;
const LATER_CHUNKS = /\/lazy\/(?!spiderette-game\.js|extensions-)/;
const DEMO = '<spiderette-game position="8S / 9D" moves="1-2"><p>Fallback</p></spiderette-game>';
const createScriptTag = (src = ENTRY) => `<script type="module" src="${src}"></script>`;

/** A profile that lists the names of the chunks that it requests, without their hashes. */
async function createRecordingProfile() {
  const profile = await site.profile();
  const chunks = [];
  profile.on('request', (request) => CHUNKS.test(request.url()) && chunks.push(/([^/]*)-[\w-]{8}\.js/.exec(request.url())[1]));
  return { profile, chunks };
}

async function useAllParts(page) {
  assert.ok(await page.evaluate(() => game.hint()));
  assert.equal((await page.evaluate(() => game.exportData())).product, 'spiderette-game');
  await clickButtons(page, 'Menu', 'Settings');
  await page.getByLabel('Four-colour').check();
  await page.locator('.four-color').waitFor();
}

test('the entry alone resumes a game, takes a move and saves it', async () => {
  const profile = await site.profile();
  await profile.route(CHUNKS, (route) => route.abort());
  const page = await site.open(SPIDIKE, { profile, head: createScriptTag() });
  await playMoves(page, SPIDIKE_LINE.slice(0, 1));
  await reloadPage(page);
  await playMoves(page, SPIDIKE_LINE.slice(1, 5));
  await reloadPage(page);
  assert.deepEqual([(await getState(page)).moves, await getEvents(page, 'error')], [SPIDIKE_LINE.slice(0, 5), []]);
  site.takeErrors();
});

test("the entry is under half of the peer's 119,896 bytes", () => {
  const { length } = gzipSync(readFileSync(`dist${ENTRY}`));
  assert.ok(length < 59_700, `${length} bytes, which leaves too few for the page`);
});

test("the first frame has the cards, and the piles and the backs' patterns follow before `ready`", async () => {
  const page = await site.open('', { head: createScriptTag() });
  const [firstFrame, ready] = await page.evaluate(async () => {
    const board = document.body.appendChild(document.createElement('spiderette-game'));
    const countElements = () =>
      ['[data-card] svg > *', '.back', '.back:empty', '[data-pile]'].map(
        (selector) => board.shadowRoot.querySelectorAll(selector).length,
      );
    await new Promise(requestAnimationFrame);
    return [countElements(), await board.ready.then(countElements)];
  });
  const [shapeCount, backCount] = ready;
  assert.ok(shapeCount >= 7 && backCount > 21);
  assert.deepEqual(firstFrame, [shapeCount, backCount, backCount, 0]);
  assert.deepEqual(ready, [shapeCount, backCount, 0, 9]);
});

async function openWithoutChunks(body) {
  const profile = await site.profile();
  await profile.route(CHUNKS, (route) => route.abort());
  return { profile, page: await site.open(body, { profile, head: createScriptTag() }) };
}

/** The label and box of each pile and face-up card. */
const describeTable = (page) =>
  page
    .locator('.table, [data-pile], [data-card]')
    .evaluateAll((elements) => elements.map((element) => [element.ariaLabel, element.getBoundingClientRect().toJSON()]));

for (const [variant, width, height] of [
  ['spiderette', 1000, 800],
  ['klondike', 360, 740],
  ['spider', 740, 360],
]) {
  test(`${variant} at ${width}x${height} has the same labels and layout with the entry alone, and offers to load the rest`, async () => {
    const { profile, page } = await openWithoutChunks(`<spiderette-game variant="${variant}" deal="2"></spiderette-game>`);
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await reloadPage(page);
    await page.locator('[data-pile="1"]').press('Space');
    await page.locator('[data-pile=stock]').click();
    await page.evaluate(() => game.ready);
    assert.equal((await getState(page)).moves.filter((move) => move === 'deal').length, 2);
    assert.match(await page.getByRole('alert').textContent(), /could not be loaded/);
    const table = await describeTable(page);
    await profile.unrouteAll();
    await clickButtons(page, 'Try again');
    await page.getByRole('button', { name: 'Undo' }).waitFor();
    assert.deepEqual(await describeTable(page), table);
    assert.equal(await page.getByRole('alert').count(), 0);
    assert.equal((await getEvents(page, 'stats')).length, 1);
    site.takeErrors();
  });
}

test('the entry alone words refusals and bad attributes', async () => {
  const { page } = await openWithoutChunks(SPIDIKE);
  await page.evaluate(() => {
    game.move('1-1');
    game.move('nonsense');
    game.suits = 3;
    return game.ready;
  });
  const events = [...(await getEvents(page, 'refuse')), ...(await getEvents(page, 'error'))];
  assert.deepEqual(
    events.map(({ message }) => message),
    [
      'The cards are already in that column.',
      '"nonsense" is not a move like 3-5, 3-5x2, 3-f, w-5, f3H-5 or deal.',
      'Check the suits attribute. "3" is not one of: 4, 2, 1.',
    ],
  );
  site.takeErrors();
});

test('demos whose code fails to load say so, and one retry starts them all', async () => {
  const { profile, page } = await openWithoutChunks(DEMO.repeat(2));
  await page.getByRole('alert').nth(1).waitFor();
  assert.equal(await getState(page), null);
  await profile.unrouteAll();
  await clickButtons(page, 'Try again');
  await page.getByRole('button', { name: 'Forward' }).nth(1).waitFor();
  assert.equal(await page.locator('[data-card]').count(), 4);
  site.takeErrors();
});

test('a demo keeps its fallback content until its code arrives, and asynchronous methods wait for it', async () => {
  const profile = await site.profile();
  const arrival = Promise.withResolvers();
  await profile.route(CHUNKS, (route) => arrival.promise.then(() => route.continue()));
  const page = await site.open('', { profile, head: createScriptTag() });
  await page.evaluate(async (html) => {
    await customElements.whenDefined('spiderette-game');
    document.body.innerHTML = html;
    window.hinting = document.querySelector('spiderette-game').hint();
  }, DEMO);
  assert.ok(await page.getByText('Fallback').isVisible());
  arrival.resolve();
  assert.notEqual(await page.evaluate(() => window.hinting), undefined);
  assert.equal(await page.locator('[data-card]').count(), 2);
  assert.ok(await page.getByText('Fallback').isHidden());
});

test('a shared link opens its deal, and no other before it', async () => {
  const page = await site.open('<spiderette-game></spiderette-game>', { head: createScriptTag() });
  await page.addInitScript(() => {
    const recordDeal = () => {
      const game = document.querySelector('spiderette-game');
      if (game?.shadowRoot?.querySelector('[data-card]')) window.firstDeal = game.state.dealNumber;
      else requestAnimationFrame(recordDeal);
    };
    recordDeal();
  });
  await page.goto(`${page.url()}?spiderette=77`);
  assert.equal(await (await page.waitForFunction(() => window.firstDeal)).jsonValue(), 77);
});

test('a part that fails to load gives a notice, and loads when it is tried again', async () => {
  const profile = await site.profile();
  await profile.route(LATER_CHUNKS, (route) => route.abort());
  const page = await site.open(SPIDIKE, { profile, head: createScriptTag() });
  await playMoves(page, ['deal']);
  await clickButtons(page, 'New game');
  await page.getByRole('button', { name: 'Try again' }).waitFor();
  assert.match(await getNoticeText(page), /could not be loaded/);
  assert.equal(await page.evaluate(() => game.hint()), null);
  await clickButtons(page, 'Hint');
  await page.getByRole('button', { name: 'Try again' }).waitFor();
  await profile.unrouteAll();
  await clickButtons(page, 'Try again');
  await page.locator('[part=arrow]').first().waitFor();
  assert.deepEqual((await getState(page)).moves, ['deal']);
  site.takeErrors();
});

test('a full game loads its other parts by itself, and then works offline', async () => {
  const profile = await site.profile();
  const page = await site.open(SPIDIKE, { profile, head: createScriptTag() });
  await page.waitForFunction(() => customElements.get('spiderette-dialog'));
  await page.waitForLoadState('networkidle');
  await profile.setOffline(true);
  await useAllParts(page);
});

for (const variant of ['spidike', 'klondike']) {
  test(`a game of ${variant} loads the solver for a waste only if it has one, and then gives hints offline`, async () => {
    const { profile, chunks } = await createRecordingProfile();
    const board = `<spiderette-game variant="${variant}" deal="2"></spiderette-game>`;
    const page = await site.open(board, { profile, head: createScriptTag() });
    await page.waitForFunction(() => customElements.get('spiderette-dialog'));
    await page.waitForLoadState('networkidle');
    await profile.setOffline(true);
    assert.ok(await page.evaluate(() => game.hint()));
    assert.equal(chunks.includes('waste-solver'), variant === 'klondike', chunks.join());
  });
}

test("a page of demos loads none of a game's parts, and only its own language", async () => {
  const { profile, chunks } = await createRecordingProfile();
  await profile.clock.install();
  const demos = `<spiderette-game position="8S / 9D" moves="1-2" lang="de-AT"></spiderette-game>
    <spiderette-game position="(2C) 8S / 9D" task="reveal"></spiderette-game>`;
  const page = await site.open(demos, { profile, head: createScriptTag() });
  await page.getByText('Sieh mit Starten zu, oder zieh selbst.').waitFor();
  await page.clock.runFor(5000);
  assert.deepEqual(
    chunks.filter((name) => /^(dialogs|backup|analysis|solver-module|es|fr|ja|pt)/.test(name)),
    [],
  );
  assert.ok(chunks.includes('de'), chunks.join());
});

test('it works under a strict policy, and when it is loaded twice', async () => {
  const headers = { 'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html" };
  await useAllParts(await site.open(SPIDIKE, { headers, head: createScriptTag() + createScriptTag(`${ENTRY}?again`) }));
});

test('it works from another origin with a query, and never requests the entry again', async (context) => {
  const cdn = await startServer('dist');
  context.after(() => cdn.close());
  const profile = await site.profile();
  const entryRequests = [];
  profile.on('request', (request) => request.url().includes(ENTRY) && entryRequests.push(request.url()));
  await useAllParts(await site.open(SPIDIKE, { profile, head: createScriptTag(`${cdn.url}${ENTRY}?ver=3`) }));
  assert.equal(entryRequests.length, 1);
});

test("every chunk's name has a hash, so that an open tab cannot load a part of another version", () => {
  const specifiers = [...readFileSync(`dist${ENTRY}`, 'utf8').matchAll(/import\(["`](.*?)["`]\)/g)].map(
    ([, specifier]) => specifier,
  );
  assert.ok(specifiers.length >= 4, specifiers.join());
  for (const specifier of specifiers) assert.match(specifier, /^\.\/[\w-]+-[\w-]{8}\.js$/);
});
