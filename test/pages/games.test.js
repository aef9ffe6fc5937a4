/* global game */
// Every started game can be found, and no message about stored data claims what did not happen.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { getEvents, getState, playMoves, SCRIPT, SPIDIKE, SPIDIKE_LINE, usePages, waitForBoards } from '../support/pages.js';
import { clickButtons, createProfileAt, getNoticeText, getRecord, reloadPage, winGame } from '../support/players.js';

const site = usePages();
const DAILY = '<spiderette-game variant="spidike" deal="daily"></spiderette-game>';
const getMoves = async (page) => (await getState(page)).moves;
const listGames = (page) => page.locator('dialog li p').allInnerTexts();

function publishRelease(commit) {
  site.server.pages.set(`/${commit}.js`, { body: gunzipSync(readFileSync(`test/fixtures/script-${commit}.js.gz`)) });
  return `<script src="/${commit}.js"></script>`;
}

test('all that the script of 28f9496 stored or backed up opens whole', async () => {
  const [profile, otherProfile] = [
    await createProfileAt(site, '2027-03-04T12:00Z'),
    await createProfileAt(site, '2027-03-04T13:00Z'),
  ];
  const publishPages = (head) => [
    site.publish(SPIDIKE, { head, path: '/old.html' }),
    site.publish(DAILY, { head, path: '/old-daily.html' }),
  ];
  const urls = publishPages(publishRelease('28f9496'));
  const [page, daily] = [await site.visit(urls[0], profile), await site.visit(urls[1], profile)];
  await winGame(daily);
  await playMoves(page, ['deal']);
  await page.evaluate(() => game.newGame(3).then(() => game.newGame(2)));
  await playMoves(page, SPIDIKE_LINE.slice(0, 9));
  await page.evaluate(() => game.hint().then(() => game.undo()));
  await clickButtons(page, 'Menu', 'Settings');
  await page.getByLabel('Left-handed layout').check();
  const backup = await page.evaluate(() => game.exportData());
  const readBoard = (tab) =>
    tab.evaluate(() => [{ ...game.state, elapsedMs: 0 }, game.stats.played, game.stats.bestTimeMs, game.stats.dailyStreak]);
  await reloadPage(daily);
  const expected = [await readBoard(page), await readBoard(daily)];
  // `state` has gained `step`, and its `rules` the toggles of Spider and Klondike.
  for (const [state] of expected) state.step = null;
  for (const [state] of expected) state.rules = { ...state.rules, build: 'any-suit', stockMode: 'row', foundationReturn: false };
  assert.deepEqual([backup.format, expected[0][1], expected[1][0].status], [2, 2, 'won']);

  publishPages(SCRIPT);
  await Promise.all([reloadPage(page), reloadPage(daily)]);
  const restored = await site.visit(urls[0], otherProfile);
  assert.deepEqual(await restored.evaluate((data) => game.importData(data), backup), { resultCount: 2, gameCount: 1 });
  for (const [tab, dailyTab] of [
    [page, daily],
    [restored, await site.visit(urls[1], otherProfile)],
  ]) {
    assert.deepEqual([await readBoard(tab), await readBoard(dailyTab)], expected);
    assert.deepEqual([await tab.evaluate(() => [game.redo(), game.redo()]), await getEvents(tab, 'error')], [[true, false], []]);
    await clickButtons(tab, 'Menu', 'Settings');
    assert.ok(await tab.getByLabel('Left-handed').isChecked());
  }
});

for (const commit of ['189638d', '28f9496']) {
  test(`a tab that still runs ${commit} and deals anew leaves that game's win in a newer tab alone`, async () => {
    const profile = await site.profile();
    const oldTab = await site.open(SPIDIKE, { profile, head: publishRelease(commit), path: '/game.html' });
    await playMoves(oldTab, SPIDIKE_LINE.slice(0, 3));
    const newTab = await site.open(SPIDIKE, { profile, path: '/game.html' });
    assert.ok(await playMoves(newTab, SPIDIKE_LINE.slice(3)));
    await waitForBoards(newTab);
    await oldTab.evaluate(() => game.newGame(5));
    await reloadPage(newTab);
    assert.equal(await getRecord(newTab), '1/1');
  });
}

test('"Games in progress" lists the games of all pages, and resumes or gives up any', async () => {
  const profile = await createProfileAt(site, '2027-03-04T12:00Z', { timezoneId: 'UTC' });
  await playMoves(await site.open('<spiderette-game deal="7" suits="2"></spiderette-game>', { profile }), ['deal', 'deal']);
  await playMoves(await site.open(DAILY, { profile }), ['deal']);
  const page = await site.open(SPIDIKE, { profile });
  await playMoves(page, SPIDIKE_LINE.slice(0, 3));
  await clickButtons(page, 'Menu', 'Games in progress');
  const [current, daily, other] = await listGames(page);
  assert.match(current, /^Spidike . Deal 2\s+Moves 3 . Mar 4, 2027.* On this board$/);
  assert.match(daily, /^Spidike . 2027-03-04\s+Moves 1 /);
  assert.match(other, /^Spiderette . 2 suits . Deal 7\s+Moves 2 /);

  await page.getByRole('button', { name: 'Give up' }).nth(1).click();
  await page.getByText('It will count as a loss.').waitFor();
  await clickButtons(page, 'Leave game');
  assert.deepEqual([await getRecord(page), (await listGames(page)).length], ['0/1', 2]);
  await clickButtons(page, 'Resume');
  await reloadPage(page);
  assert.deepEqual([(await getState(page)).dealNumber, await getMoves(page)], [7, ['deal', 'deal']]);
  await clickButtons(page, 'Menu', 'Games in progress', 'Resume');
  assert.deepEqual([await getMoves(page), await getRecord(page)], [SPIDIKE_LINE.slice(0, 3), '0/1']);
});

test('"Games in progress" does not get around the controls that a contest has disabled', async () => {
  const profile = await site.profile();
  await playMoves(await site.open(SPIDIKE, { profile }), ['deal']);
  const page = await site.open(DAILY.replace('>', ' disable="new deal">'), { profile });
  await playMoves(page, ['deal']);
  await clickButtons(page, 'Menu', 'Games in progress');
  assert.deepEqual([(await listGames(page)).length, await page.locator('dialog li button').allInnerTexts()], [2, ['Resume']]);
});

test('a game that was started at an address with other parameters is found or offered', async () => {
  const url = site.publish(SPIDIKE);
  const profile = await site.profile();
  await playMoves(await site.visit(`${url}?srsltid=a&gbraid=b&mkt_tok=c&igsh=d`, profile), ['deal']);
  assert.deepEqual(await getMoves(await site.visit(url, profile)), ['deal']);

  const page = await site.visit(`${url}?unheard-of=1`, profile);
  assert.match(await getNoticeText(page), /You have a game in progress: Spidike . Deal 2 . Moves 1\./);
  await clickButtons(page, 'Resume');
  assert.deepEqual(await getMoves(page), ['deal']);
});

for (const [loading, head] of Object.entries({ 'in the head': SCRIPT, deferred: SCRIPT.replace('src', 'defer src') })) {
  test(`a board keeps its game when an identical one is added above it, with the script ${loading}`, async () => {
    const main = `<h2>The main game</h2>${SPIDIKE}`;
    const page = await site.open(main, { head, path: '/growing.html' });
    await playMoves(page, ['deal']);
    site.publish(`<h2>Warm up</h2>${SPIDIKE}${main}`, { head, path: '/growing.html' });
    const getAllMoves = async () => {
      await reloadPage(page);
      return page.evaluate(() => [...document.querySelectorAll('spiderette-game')].map(({ state }) => state.moves.length));
    };
    assert.deepEqual(await getAllMoves(), [0, 1]);
    await playMoves(page, ['deal', 'deal']);
    assert.deepEqual(await getAllMoves(), [2, 1]);
  });
}

test('the board says that it is not saving for as long as that is true', async () => {
  const page = await site.open(SPIDIKE);
  await page.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await playMoves(page, SPIDIKE_LINE.slice(0, 2));
  await playMoves(page, SPIDIKE_LINE.slice(2, 4));
  assert.match(await getNoticeText(page), /not saving/);
  await clickButtons(page, 'Dismiss');
  await playMoves(page, SPIDIKE_LINE.slice(4, 5));
  await page.getByText('Not saved').waitFor();
  await page.evaluate(() => void (Storage.prototype.setItem = window.setItem));
  await playMoves(page, SPIDIKE_LINE.slice(5, 6));
  await page.getByText('Not saved').waitFor({ state: 'detached' });
  assert.equal((await getEvents(page, 'error')).length, 1);
  await reloadPage(page);
  assert.equal((await getMoves(page)).length, 6);
});

test('when the database cannot be opened, the statistics say so and no backup is written', async () => {
  const page = await site.open(`${SPIDIKE}<spiderette-stats></spiderette-stats>`);
  await winGame(page);
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
    };
  });
  await reloadPage(page);
  assert.match(await getNoticeText(page), /results could not be read/);
  assert.match(await page.locator('spiderette-stats [part=error]').innerText(), /results could not be read/);
  await clickButtons(page, 'Menu', 'Statistics', 'Back up');
  await page.locator('dialog [role=status]').getByText('results could not be read').waitFor();
  await assert.rejects(
    page.evaluate(() => game.exportData()),
    /could not be read/,
  );
});

test('in a frame that may not download, Back up shows the backup as text', async () => {
  const page = await (await site.profile()).newPage();
  const frameUrl = site.publish(SPIDIKE);
  await page.goto(
    site.publish(`<iframe sandbox="allow-scripts" width="800" height="800" src="${frameUrl}"></iframe>`, { head: '' }),
  );
  const frame = page.frames()[1];
  await waitForBoards(frame);
  await playMoves(frame, ['deal']);
  await clickButtons(frame, 'Menu', 'Statistics', 'Back up');
  await frame.getByText('If no file arrives').waitFor();
  assert.equal(JSON.parse(await frame.locator('textarea').inputValue()).games[0].moves, 'deal');
  // The browser logs the blocked download.
  site.takeErrors();
});

test('persistent storage is requested once there is something to keep', async () => {
  const page = await site.open(SPIDIKE);
  await page.evaluate(() => {
    window.requestCount = 0;
    navigator.storage.persist = async () => !!++window.requestCount;
  });
  await page.evaluate(() => game.hint());
  assert.equal(await page.evaluate(() => window.requestCount), 0);
  await playMoves(page, SPIDIKE_LINE);
  assert.equal(await page.evaluate(() => window.requestCount), 1);
});
