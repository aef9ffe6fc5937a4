/* global game */
// No game is lost between tabs, addresses, days and releases.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { dailyDeal } from 'spiderette-game/engine';
import { getEvents, playMoves, waitForBoards, SCRIPT, SPIDIKE, SPIDIKE_LINE, getState, usePages } from '../support/pages.js';
import { getNoticeText, clickButtons, createProfileAt, getRecord, reloadPage, focusPage, winGame } from '../support/players.js';

const site = usePages();
const DAILY =
  '<spiderette-game id="daily" variant="spidike" deal="daily"></spiderette-game><spiderette-calendar></spiderette-calendar>';
const ARTICLE = '<spiderette-game variant="spidike"></spiderette-game>';
const getMoves = async (page) => (await getState(page)).moves;
const getDayButton = (page, day) => page.locator('[part~=day]').nth(day - 1);

async function openTwoTabs(body, profile) {
  profile ??= await site.profile();
  const url = site.publish(body);
  return [await site.visit(url, profile), await site.visit(url, profile)];
}

test('all that the script of 189638d stored is there: games, redo history, settings, statistics and the calendar', async () => {
  const profile = await createProfileAt(site, '2027-03-04T12:00Z');
  site.server.pages.set('/released.js', { body: gunzipSync(readFileSync('test/fixtures/script-189638d.js.gz')) });
  const publishPages = (head) => [
    site.publish(SPIDIKE, { head, path: '/old/index.html' }),
    site.publish(DAILY, { head, path: '/old-daily.html' }),
  ];
  const [gameUrl, dailyUrl] = publishPages('<script src="/released.js"></script>');
  const page = await site.visit(`${gameUrl}?p=1`, profile);
  await playMoves(page, ['deal']);
  await page.evaluate(() => game.newGame(3).then(() => game.newGame(2)));
  await playMoves(page, SPIDIKE_LINE.slice(0, 9));
  await page.evaluate(() => game.undo());
  await clickButtons(page, 'Menu', 'Settings');
  for (const label of ['Left-handed layout', 'Winnable deals only']) await page.getByLabel(label).check();
  const daily = await site.visit(dailyUrl, profile);
  await getDayButton(daily, 2).click();
  await playMoves(daily, ['deal']);
  await daily.evaluate(() => game.newGame('daily'));
  await winGame(daily);
  await daily.locator('[part~=day][part~=won]').waitFor();
  await daily.waitForFunction(() => window.events.some(({ stats }) => stats?.won));
  const before = { stats: await daily.evaluate(() => game.stats), game: await getState(page), daily: await getState(daily) };

  publishPages(SCRIPT);
  await Promise.all([reloadPage(page), reloadPage(daily)]);
  assert.deepEqual(
    [await getMoves(page), await getMoves(daily), (await getState(daily)).status],
    [before.game.moves, before.daily.moves, 'won'],
  );
  assert.ok((await getState(page)).elapsedMs >= before.game.elapsedMs);
  assert.deepEqual(await page.evaluate(() => [game.redo(), game.redo(), game.stats]), [
    true,
    false,
    { ...before.stats, dailyStreak: 1 },
  ]);
  assert.deepEqual([before.stats.played, await getEvents(page, 'error')], [3, []]);
  assert.deepEqual(
    [await daily.locator('[part~=tried]').allInnerTexts(), await daily.locator('[part~=won]').allInnerTexts()],
    [['2'], ['4']],
  );
  await clickButtons(page, 'Menu', 'Settings');
  assert.ok(await page.getByLabel('Left-handed').isChecked());
  await clickButtons(page, 'Close', 'New game');
  assert.ok(await page.getByLabel('Winnable deals only').isChecked());
  assert.deepEqual(await getMoves(await site.visit(`${site.server.url}/old/?p=1`, profile)), SPIDIKE_LINE.slice(0, 9));
});

test("midnight in an untouched tab leaves another tab's game alone", async () => {
  const profile = await createProfileAt(site, '2027-03-04T23:50Z');
  const url = site.publish(DAILY);
  const idle = await site.visit(url, profile);
  await getDayButton(idle, 4).click();
  const other = await site.visit(url, profile);
  await playMoves(other, ['deal', 'deal']);
  await other.close();
  await idle.clock.fastForward('20:00');
  assert.equal((await getState(idle)).day, '2027-03-05');
  const next = await site.visit(url, profile);
  assert.deepEqual(
    [await getMoves(next), (await getState(next)).day, await getRecord(next)],
    [['deal', 'deal'], '2027-03-04', '0/0'],
  );
});

test('a win stands, though another tab left the same game', async () => {
  const [winner, leaver] = await openTwoTabs(SPIDIKE);
  await playMoves(winner, SPIDIKE_LINE.slice(0, 3));
  await reloadPage(leaver);
  await leaver.evaluate(() => game.newGame(5));
  await focusPage(winner);
  assert.ok(await playMoves(winner, SPIDIKE_LINE.slice(3)));
  await reloadPage(leaver);
  assert.deepEqual([await getRecord(winner), await getRecord(leaver)], ['1/1', '1/1']);
});

test('two tabs with different games each get their own back, and neither is lost', async () => {
  const [long, short] = await openTwoTabs(SPIDIKE);
  await playMoves(long, SPIDIKE_LINE.slice(0, 40));
  await short.evaluate(() => game.newGame(7).then(() => game.move('deal')));
  await focusPage(long);
  await Promise.all([reloadPage(long), reloadPage(short)]);
  assert.deepEqual([(await getMoves(long)).length, await getMoves(short), await getRecord(long)], [40, ['deal'], '0/0']);
});

test('a tab that the player returns to takes up the newer save, and settings arrive at once', async () => {
  const [first, second] = await openTwoTabs(SPIDIKE + ARTICLE);
  await playMoves(second, SPIDIKE_LINE.slice(0, 2));
  await focusPage(first);
  await playMoves(first, SPIDIKE_LINE.slice(2, 5));
  await focusPage(second);
  assert.deepEqual([await getMoves(second), (await getEvents(second, 'move')).length], [SPIDIKE_LINE.slice(0, 5), 2]);
  await clickButtons(first, 'Menu', 'Settings');
  await first.getByLabel('Four-colour').check();
  for (const page of [first, second]) await page.locator('.four-color').nth(1).waitFor();
});

test('a result outlasts a tab that closes before the database has answered, and `ready` does not wait for ever', async () => {
  const profile = await site.profile();
  const url = site.publish(SPIDIKE);
  const stalled = await profile.newPage();
  await stalled.addInitScript(() => {
    const request = () => Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype);
    Object.assign(IDBFactory.prototype, { open: request, databases: () => new Promise(() => {}) });
  });
  await stalled.goto(url);
  await waitForBoards(stalled);
  await stalled.evaluate(() => game.move('deal') && void game.newGame(3));
  assert.deepEqual([await getRecord(stalled), (await getEvents(stalled, 'abandon')).length], ['0/1', 1]);
  await stalled.close();
  assert.equal(await getRecord(await site.visit(url, profile)), '0/1');
});

test("holds no connection, so a host's deleteDatabase goes through and later wins are stored", async () => {
  const page = await site.open(SPIDIKE);
  await winGame(page);
  const outcome = await page.evaluate(
    () =>
      new Promise((resolve) =>
        Object.assign(indexedDB.deleteDatabase('spiderette-game'), {
          onsuccess: () => resolve('deleted'),
          onblocked: () => resolve('blocked'),
        }),
      ),
  );
  for (let wins = 0; wins < 3; wins++) {
    await page.evaluate(() => game.newGame(2));
    await winGame(page);
  }
  await reloadPage(page);
  assert.deepEqual([outcome, await getRecord(page)], ['deleted', '3/3']);
});

test('a game follows its page through index files, referrers, replaceState, canonical links and overlapping boards', async () => {
  const profile = await site.profile();
  const directoryUrl = site.publish(SPIDIKE, { path: '/folder/index.html' }).replace('index.html', '');
  const renamed = site.publish(SPIDIKE, { path: '/renamed.html' });
  const alias = site.publish(SPIDIKE, { head: `<link rel="canonical" href="/folder/">${SCRIPT}` });
  const page = await site.visit(directoryUrl, profile);
  await playMoves(page, ['deal']);
  for (const url of [`${directoryUrl}index.html`, `${directoryUrl}?ref=home`, alias])
    assert.deepEqual(await getMoves(await site.visit(url, profile)), ['deal'], url);

  await page.evaluate(async (board) => {
    document.body.insertAdjacentHTML('beforeend', board);
    await document.body.lastElementChild.ready;
    game.remove();
  }, SPIDIKE);
  await waitForBoards(page);
  assert.deepEqual(await getMoves(page), ['deal']);
  await page.evaluate((url) => history.replaceState(null, '', url), renamed);
  await reloadPage(page);
  assert.deepEqual(await getMoves(page), ['deal']);
});

test('boards with one save-as name share a game, on any page and on the same one', async () => {
  const profile = await site.profile();
  const createNamedBoard = (more) => `<spiderette-game save-as="Lunch" variant="spidike" ${more}></spiderette-game>`;
  const page = await site.open(createNamedBoard('deal="2"') + createNamedBoard('id="twin"'), { profile });
  await playMoves(page, SPIDIKE_LINE.slice(0, 3));
  await page.waitForFunction(() => document.querySelector('#twin').state.moves.length === 3);
  assert.equal((await getMoves(await site.open(createNamedBoard('id="other"'), { profile }))).length, 3);
  assert.deepEqual(await getMoves(await site.open(createNamedBoard('deal="9"'), { profile })), []);
});

test("today's deal is one game on the article and on the daily page", async () => {
  const profile = await site.profile();
  const article = await site.open(ARTICLE, { profile });
  await clickButtons(article, 'Menu', "Today's deal");
  await playMoves(article, ['deal']);
  const daily = await site.open(DAILY, { profile });
  await playMoves(daily, ['deal']);
  await reloadPage(article);
  assert.deepEqual([await getMoves(article), await getRecord(article)], [['deal', 'deal'], '0/0']);
});

test("a resumed game's clock waits until its board is on screen", async () => {
  const profile = await createProfileAt(site, '2027-03-04T12:00Z');
  const page = await site.open(`<p style="height: 4000px"></p>${SPIDIKE}`, { profile });
  await playMoves(page, ['deal']);
  await reloadPage(page);
  await page.clock.fastForward('10:00');
  assert.ok((await getState(page)).elapsedMs < 60_000);
  await page.evaluate(() => game.scrollIntoView());
  const { elapsedMs } = await getState(page);
  await page.waitForFunction((stopped) => game.state.elapsedMs > stopped, elapsedMs);
});

test('after sleeping through midnight, the calendar opens the new day and a won board offers it', async () => {
  const page = await site.open(DAILY, { profile: await createProfileAt(site, '2027-03-04T12:00Z') });
  await winGame(page);
  await page.clock.setSystemTime(new Date('2027-03-05T07:00Z'));
  await page.clock.runFor('01:01');
  assert.equal(await getDayButton(page, 5).isEnabled(), true);
  await clickButtons(page, "Today's deal");
  assert.equal((await getState(page)).dealNumber, dailyDeal('spidike', '2027-03-05'));
});

test('a chosen day comes back that day, with no false offer, and an untouched daily deal does not outstay its day', async () => {
  const profile = await createProfileAt(site, '2027-03-04T12:00Z');
  const [daily, article] = [await site.open(DAILY, { profile }), await site.open(ARTICLE, { profile })];
  await getDayButton(daily, 2).click();
  await reloadPage(daily);
  assert.equal((await getState(daily)).day, '2027-03-02');
  await playMoves(daily, ['deal']);
  await reloadPage(daily);
  assert.deepEqual([await getMoves(daily), await getNoticeText(daily)], [['deal'], '']);
  await clickButtons(article, 'Menu', "Today's deal");
  const url = article.url();
  await article.close();
  await profile.clock.setSystemTime(new Date('2027-03-08T12:00Z'));
  assert.equal((await getState(await site.visit(url, profile))).day, null);
});

test('a move whose save waits for the next frame outlasts a reload before that frame', async () => {
  const page = await site.open(SPIDIKE);
  await page.evaluate(() => {
    // The deferral never ends.
    window.requestAnimationFrame = () => 0;
    AbortSignal.timeout = () => ({});
    game.addEventListener('spiderette-move', () => location.reload());
  });
  await Promise.all([page.waitForEvent('load'), page.evaluate(() => game.shadowRoot.querySelector('[data-pile=stock]').click())]);
  await waitForBoards(page);
  assert.deepEqual(await getMoves(page), ['deal']);
});
