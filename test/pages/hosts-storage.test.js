import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dailyDeal } from '../../dist/engine.js';
import { getRecord, reloadPage } from '../support/players.js';
import { getEvents, playMoves, waitForBoards, SPIDIKE, SPIDIKE_LINE, getState, usePages } from '../support/pages.js';

const site = usePages();

const waitForStoredCount = (page, played) =>
  page.waitForFunction((count) => window.events.some(({ stats }) => stats?.played === count), played);
const readDevice = (page) =>
  page.evaluate(async () => ({ local: { ...localStorage }, databases: (await indexedDB.databases()).length }));

/** Reads every statistics record, after writing `value` over each if one is given. */
const readResultRecords = (page, value) =>
  page.evaluate(async (replacement) => {
    const waitForRequest = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const store = (await waitForRequest(indexedDB.open('spiderette-game')))
      .transaction('statistics', 'readwrite')
      .objectStore('statistics');
    for (const key of replacement ? await waitForRequest(store.getAllKeys()) : []) store.put(replacement, key);
    return waitForRequest(store.getAll());
  }, value);

test('writes nothing before the first move, and never for storage="none" or a demo', async () => {
  const page = await site.open(
    `${SPIDIKE}<spiderette-game storage="NONE" variant="spidike" deal="2"></spiderette-game><spiderette-game deal="2" moves="deal"></spiderette-game>`,
  );
  await page.evaluate(async (line) => {
    const [game, unkept, demo] = document.querySelectorAll('spiderette-game');
    await game.hint();
    line.forEach((move) => unkept.move(move));
    demo.move('deal');
  }, SPIDIKE_LINE);
  await waitForStoredCount(page, 1);
  await reloadPage(page);
  assert.deepEqual(await readDevice(page), { local: {}, databases: 0 });
});

test('a reload brings the game back on its own page only', async () => {
  const profile = await site.profile();
  const url = site.publish(SPIDIKE);
  const page = await site.visit(`${url}?p=1`, profile);
  await playMoves(page, SPIDIKE_LINE.slice(0, 5));
  const countMovesAt = async (address) => (await getState(await site.visit(address, profile))).moves.length;
  assert.deepEqual(
    [
      await countMovesAt(`${url}?p=2`),
      await countMovesAt(`${site.publish(SPIDIKE)}?p=1`),
      await countMovesAt(`${url}?utm_source=mail&p=1#top`),
    ],
    [0, 0, 5],
  );
  await reloadPage(page);
  assert.deepEqual([(await getState(page)).moves.length, await getRecord(page)], [5, '0/0']);
});

test('the clock pauses while the page is hidden, and survives a reload', async () => {
  const profile = await site.profile();
  await profile.clock.install();
  const page = await site.open(SPIDIKE, { profile });
  const setVisibility = (value) =>
    page.evaluate((visibility) => {
      Object.defineProperty(document, 'visibilityState', { value: visibility, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await page.clock.fastForward('10:00');
  await playMoves(page, ['deal']);
  await setVisibility('hidden');
  await page.clock.fastForward('10:00');
  await setVisibility('visible');
  await page.clock.fastForward('10:00');
  await reloadPage(page);
  assert.equal(Math.round((await getState(page)).elapsedMs / 600_000), 1);
});

test('two tabs count different games both, and one saved game once', async () => {
  const profile = await site.profile();
  const url = site.publish(SPIDIKE);
  const tabs = [await site.visit(url, profile), await site.visit(url, profile)];
  await Promise.all(tabs.map((tab) => playMoves(tab, SPIDIKE_LINE)));
  await Promise.all(tabs.map((tab) => waitForStoredCount(tab, 2)));
  await reloadPage(tabs[0]);
  await playMoves(tabs[0], SPIDIKE_LINE.slice(0, 1));
  await reloadPage(tabs[1]);
  await Promise.all(tabs.map((tab) => playMoves(tab, SPIDIKE_LINE.slice(1))));
  await Promise.all(tabs.map((tab) => waitForStoredCount(tab, 3)));
  await reloadPage(tabs[0]);
  assert.equal(await getRecord(tabs[0]), '3/3');
});

test('closing a stale tab does not undo the progress made in another', async () => {
  const profile = await site.profile();
  const url = site.publish(SPIDIKE);
  const stale = await site.visit(url, profile);
  await playMoves(stale, SPIDIKE_LINE.slice(0, 1));
  await playMoves(await site.visit(url, profile), SPIDIKE_LINE.slice(1, 4));
  await reloadPage(stale);
  assert.equal((await getState(stale)).moves.length, 4);
});

test('plays on in a sandboxed frame, with statistics in memory', async () => {
  const page = await (await site.profile()).newPage();
  await page.goto(
    site.publish(`<iframe sandbox="allow-scripts" width="800" height="800" src="${site.publish(SPIDIKE)}"></iframe>`, {
      head: '',
      path: '/outer.html',
    }),
  );
  const frame = page.frames()[1];
  await waitForBoards(frame);
  await playMoves(frame, SPIDIKE_LINE);
  await frame.evaluate(() => window.game.newGame(2));
  await playMoves(frame, SPIDIKE_LINE);
  assert.equal(await getRecord(frame), '2/2');
  assert.equal((await getEvents(frame, 'error')).length, 1);
});

test('with full storage, plays on, says so once, and stores its results when there is room again', async () => {
  const profile = await site.profile();
  await profile.addInitScript(() => {
    for (const [owner, method] of [
      [Storage, 'setItem'],
      [IDBObjectStore, 'put'],
    ]) {
      const write = owner.prototype[method];
      owner.prototype[method] = function (...values) {
        if (!window.hasRoom) throw new DOMException('Full', 'QuotaExceededError');
        return write.apply(this, values);
      };
    }
  });
  const page = await site.open(SPIDIKE, { profile });
  await playMoves(page, SPIDIKE_LINE);
  await waitForStoredCount(page, 1);
  assert.equal((await getEvents(page, 'error')).length, 1);
  await page.evaluate(() => ((window.hasRoom = true), window.game.newGame(2)));
  await playMoves(page, SPIDIKE_LINE);
  await waitForStoredCount(page, 2);
  await reloadPage(page);
  assert.equal(await getRecord(page), '2/2');
});

for (const [what, damage] of [
  ['damaged', '{"format":1,"mo'],
  ['newer', '{"format":4,"everything":"different"}'],
]) {
  test(`overwrites no ${what} data, and goes on saving beside it`, async () => {
    const page = await site.open(SPIDIKE);
    await playMoves(page, SPIDIKE_LINE);
    await waitForStoredCount(page, 1);
    await readResultRecords(page, damage);
    const key = await page.evaluate((text) => {
      const [first] = Object.keys(localStorage);
      localStorage.setItem(first, text);
      return first;
    }, damage);
    await reloadPage(page);
    assert.match((await getEvents(page, 'error'))[0].message, /could not be read/);
    await playMoves(page, SPIDIKE_LINE);
    await waitForStoredCount(page, 1);
    await reloadPage(page);
    await playMoves(page, ['deal']);
    await reloadPage(page);
    assert.deepEqual([(await getState(page)).moves, await getRecord(page)], [['deal'], '1/1']);
    assert.deepEqual([(await readDevice(page)).local[key], (await readResultRecords(page)).includes(damage)], [damage, true]);
  });
}

test('midnight changes an untouched daily deal, and only offers the new one to a game in progress', async () => {
  const profile = await site.profile({ timezoneId: 'Pacific/Auckland' });
  await profile.clock.install({ time: new Date('2027-03-04T23:50Z') });
  const page = await site.open(
    '<spiderette-game deal="daily"></spiderette-game><spiderette-game id="idle" deal="daily"></spiderette-game>',
    { profile },
  );
  const getDealNumbers = () =>
    page.evaluate(() => [...document.querySelectorAll('spiderette-game')].map((game) => game.state.dealNumber));
  const [old, fresh] = ['2027-03-04', '2027-03-05'].map((day) => dailyDeal('spiderette', day));
  await playMoves(page, ['deal']);
  await page.clock.fastForward('20:00');
  assert.deepEqual(await getDealNumbers(), [old, fresh]);
  await reloadPage(page);
  assert.deepEqual(await getDealNumbers(), [old, fresh]);
  await page.locator('[part=notice]').getByRole('button', { name: "Today's deal" }).click();
  await page.getByRole('button', { name: 'Leave game' }).click();
  assert.deepEqual(await getDealNumbers(), [fresh, fresh]);
});

test('copies the deal with its rules', async () => {
  const page = await site.open(SPIDIKE, { profile: await site.profile({ permissions: ['clipboard-read', 'clipboard-write'] }) });
  for (const name of ['Menu', 'Play a deal number', 'Copy this deal']) await page.getByRole('button', { name }).click();
  await page.getByText('Copied.').waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), '2.spidike');
});
