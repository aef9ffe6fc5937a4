/* global game */
// Results, sharing, readers' data and the host's say.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { dailyDeal } from 'spiderette-game/engine';
import { listSnippets } from '../support/markdown.js';
import {
  getEvents,
  createHtmlPage,
  playMoves,
  waitForBoards,
  SPIDIKE,
  SPIDIKE_LINE,
  getState,
  usePages,
} from '../support/pages.js';
import { getNoticeText, clickButtons, createProfileAt, getRecord, reloadPage, winGame } from '../support/players.js';

const site = usePages();
const createDailyBoard = (more = '', children = '') =>
  `<spiderette-game variant="spidike" deal="daily" ${more}>${children}</spiderette-game>`;
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const readClipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test('a won daily deal comes back as won, on any page and days later, and playing it again counts nothing', async () => {
  const profile = await createProfileAt(site, '2027-03-04T20:30Z');
  const page = await site.open(createDailyBoard('', '<p slot="won">Subscribe!</p>'), { profile });
  assert.equal(await page.getByText('Subscribe!').isVisible(), false);
  await page.evaluate(async () => game.move(await game.hint()) && game.undo());
  await page.clock.fastForward('02:00');
  await winGame(page);
  const [won, stats] = [await getState(page), await page.evaluate(() => game.stats)];
  assert.deepEqual([won.day, won.hints, won.undos, stats.dailyStreak], ['2027-03-04', 1, 1, 1]);

  await reloadPage(page);
  assert.deepEqual([await getState(page), await getEvents(page, 'win'), (await getEvents(page, 'start')).length], [won, [], 1]);
  assert.match(
    await getNoticeText(page),
    /You won![^]*2:0\d[^]*Daily streak: 1 day\s+Next deal in 3 h 2\d min[^]*Share\s+Review/,
  );
  await page.getByText('Subscribe!').waitFor();
  await clickButtons(page, 'Play again');
  assert.match(await getNoticeText(page), /practice/);
  await winGame(page);
  await clickButtons(page, 'Play again');
  await playMoves(page, ['deal']);
  await clickButtons(page, 'New game', 'Start');
  await page.evaluate((number) => game.newGame(number), won.dealNumber);
  await winGame(page);
  assert.deepEqual([await page.evaluate(() => game.stats), await getEvents(page, 'abandon')], [stats, []]);

  await page.evaluate(() => localStorage.clear());
  await profile.clock.setSystemTime(new Date('2027-04-01T12:00Z'));
  assert.deepEqual(await getState(await site.open(createDailyBoard().replace('daily', '2027-03-04'), { profile })), won);
});

test('the win panel tells of a new best time, and not on a first win', async () => {
  const page = await site.open(SPIDIKE, { profile: await createProfileAt(site, '2027-03-04T12:00Z') });
  await playMoves(page, ['deal']);
  await page.clock.fastForward('05:00');
  await winGame(page);
  assert.doesNotMatch(await getNoticeText(page), /best/);
  await page.evaluate(() => game.newGame(2));
  await winGame(page);
  assert.match(await getNoticeText(page), /A new best time! A new best streak!/);
});

test('a daily deal under changed rules says what it is, before the first move', async () => {
  const page = await site.open(createDailyBoard('suits="2"'));
  assert.match(await getNoticeText(page), /not the usual rules of Spidike.*may not be winnable.*calendar of its own/);
  assert.equal(await getNoticeText(await site.open(createDailyBoard())), '');
});

test("Today's deal is the one that everyone has, whatever rules the player came with", async () => {
  const article = await site.visit(`${site.publish(SPIDIKE)}?spiderette=2.spidike.suits-1`);
  const page = await site.visit(`${site.publish(createDailyBoard())}?spiderette=2.spiderette.suits-1`);
  await winGame(page);
  await reloadPage(page);
  await clickButtons(article, 'Menu', "Today's deal");
  assert.deepEqual(await getState(article), await getState(page));
  assert.deepEqual([(await getState(page)).rules.suits, await getNoticeText(page)], [4, '']);
});

test('a shared link opens the same cards and rules with the result to beat, and asks before replacing a game', async () => {
  const url = site.publish(
    '<spiderette-game id="a" deal="1"></spiderette-game><spiderette-game id="b" deal="1"></spiderette-game>',
  );
  const page = await site.visit(`${url}?page=a%20b`, await site.profile(CLIPBOARD));
  await page.evaluate(() => (window.game = Object.assign(document.querySelector('#b'), { variant: 'spidike', suits: 1 })).ready);
  const opening = await getState(page);
  await playMoves(page, (await page.evaluate(() => game.solve())).moves);
  await clickButtons(page, 'Share');
  await page.getByText('Copied.').first().waitFor();
  const [shared] = await getEvents(page, 'share');
  assert.equal(await readClipboard(page), `${shared.text}\n${shared.url}`);
  assert.match(shared.text, /^Spidike . 1 suit . Deal 1\nWon! Moves \d+ . 0:0\d . Hints 0 . Undos 0$/);

  const friend = await site.visit(`${url}?page=a%20b`);
  const getSecondState = () => friend.evaluate(() => document.querySelector('#b').state);
  await friend.evaluate(() => document.querySelector('#b').move('deal'));
  await friend.goto(shared.url);
  await waitForBoards(friend);
  assert.deepEqual((await getSecondState()).moves, ['deal']);
  await clickButtons(friend, 'Leave game');
  assert.deepEqual(
    [await getSecondState(), friend.url(), (await getState(friend)).variant],
    [opening, `${url}?page=a%20b`, 'spiderette'],
  );
  await reloadPage(friend);
  assert.deepEqual(await getSecondState(), opening);
  assert.match(await getNoticeText(friend), new RegExp(`To beat: Moves ${shared.state.moves.length} `));
});

test('the share sheet is used where there is one, and the page can cancel a share', async () => {
  const page = await site.open(SPIDIKE);
  await winGame(page);
  await page.evaluate(() => {
    window.sheets = [];
    navigator.share = async (data) => window.sheets.push(data);
    game.addEventListener('spiderette-share', (event) => event.preventDefault(), { once: true });
  });
  await clickButtons(page, 'Share', 'Share');
  const [, { text, url }] = await getEvents(page, 'share');
  assert.deepEqual(await page.evaluate(() => window.sheets), [{ text, url }]);
});

test('whatever else a link holds is refused as text, or left out', async () => {
  const url = site.publish(SPIDIKE);
  for (const [query, notice] of [
    ['spiderette=<img src=x>', /cannot be played. "<img src=x>"/],
    [`spiderette=${'9'.repeat(5000)}`, /longer than/],
    ['spiderette=2099-01-01.spidike', /still to come/],
    ['spiderette=2.spidike&spiderette-beat=<b>.1e99', /^$/],
  ]) {
    const page = await site.visit(`${url}?${query}`);
    assert.match(await getNoticeText(page), notice);
    assert.deepEqual([(await getState(page)).dealNumber, await page.locator('img').count()], [2, 0]);
  }
  const contest = await site.visit(`${site.publish(createDailyBoard('disable="deal new"'))}?spiderette=2.spidike`);
  assert.notEqual((await getState(contest)).day, null);
});

test('a copied deal gives a friend the same cards, whatever their own rules', async () => {
  const page = await site.open('<spiderette-game suits="2" auto-collect="no"></spiderette-game>', {
    profile: await site.profile(CLIPBOARD),
  });
  await clickButtons(page, 'Menu', 'Play a deal number', 'Copy this deal');
  await page.getByText('Copied.').waitFor();
  const friend = await site.open(SPIDIKE);
  await clickButtons(friend, 'Menu', 'Play a deal number');
  await friend.getByLabel('Deal number', { exact: true }).fill(await readClipboard(page));
  await clickButtons(friend, 'Play');
  assert.deepEqual(await getState(friend), await getState(page));
});

test('Back up and Restore carry results and the game to another browser', async () => {
  const url = site.publish(SPIDIKE);
  const [old, fresh] = [await site.visit(url), await site.visit(url)];
  await winGame(old);
  await old.evaluate(() => game.newGame(7).then(() => game.move('deal')));
  await clickButtons(old, 'Menu', 'Statistics');
  const [download] = await Promise.all([old.waitForEvent('download'), clickButtons(old, 'Back up')]);
  await clickButtons(fresh, 'Menu', 'Statistics');
  for (const [buffer, outcome] of [
    [Buffer.from('Dear diary'), 'That is not a backup from this game.'],
    [readFileSync(await download.path()), 'Restored. Results added or improved: 1. Games added or advanced: 1.'],
    [readFileSync(await download.path()), 'That backup holds nothing new.'],
    [readFileSync(await download.path()).subarray(0, 300), 'That backup is damaged: it is cut off, or has been edited.'],
  ]) {
    const [chooser] = await Promise.all([fresh.waitForEvent('filechooser'), clickButtons(fresh, 'Restore')]);
    await chooser.setFiles({ name: download.suggestedFilename(), mimeType: 'application/json', buffer });
    await fresh.getByText(outcome).waitFor();
  }
  assert.deepEqual([await getRecord(fresh), (await getState(fresh)).position], ['1/1', (await getState(old)).position]);
});

test("the docs' lines keep two devices in step through a server", async (context) => {
  const { code } = listSnippets('docs/storage.md').find(({ heading }) => heading === 'Syncing through your server');
  const files = {
    '/': createHtmlPage(`${SPIDIKE}<script type="module">${code}</script>`),
    '/spiderette-game.js': readFileSync('dist/spiderette-game.js'),
  };
  let storedDocument;
  const server = createServer(async (request, response) => {
    if (request.method === 'PUT') storedDocument = await text(request);
    const body = request.url === '/progress' && request.method === 'GET' ? storedDocument : files[request.url];
    response.writeHead(body ? 200 : 204, { 'content-type': request.url === '/' ? 'text/html' : 'text/javascript' }).end(body);
  }).listen(0, '127.0.0.1');
  context.after(() => (server.closeAllConnections(), server.close()));
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  const waitForDocument = async (page, condition) => {
    while (!storedDocument || !condition(JSON.parse(storedDocument)))
      await page.waitForResponse((response) => response.request().method() === 'PUT');
  };

  const phone = await site.visit(url, await createProfileAt(site, '2027-03-04T12:00Z'));
  await playMoves(phone, ['deal']);
  await phone.evaluate(() => game.newGame(3).then(() => game.newGame(2)));
  await playMoves(phone, SPIDIKE_LINE.slice(0, 5));
  await phone.clock.fastForward('03:00');
  await playMoves(phone, SPIDIKE_LINE.slice(5, 6));
  await waitForDocument(phone, ({ games }) => games[0]?.moveCount === 6);

  const laptop = await site.visit(url);
  await laptop.waitForFunction(() => game.state.moves.length === 6);
  assert.deepEqual([Math.floor((await getState(laptop)).elapsedMs / 60_000), await getEvents(laptop, 'move')], [3, []]);
  await playMoves(laptop, SPIDIKE_LINE.slice(6));
  await waitForDocument(laptop, ({ results }) => results.length === 2);
  await reloadPage(phone);
  await phone.waitForFunction(() => game.stats.won);
  assert.deepEqual([await getRecord(phone), await getRecord(laptop), await getEvents(phone, 'win')], ['1/2', '1/2', []]);
});

test('time-zone moves midnight for the board and its calendar, on the night that the clocks change', async () => {
  const profile = await createProfileAt(site, '2027-03-15T03:50Z');
  const page = await site.open(`${createDailyBoard('time-zone="america/new york"')}<spiderette-calendar></spiderette-calendar>`, {
    profile,
  });
  const getDays = async () => [(await getState(page)).day, await page.locator('[aria-current=date]').innerText()];
  assert.deepEqual(await getDays(), ['2027-03-14', '14']);
  await page.clock.fastForward('15:00');
  assert.deepEqual(
    [await getDays(), (await getState(page)).dealNumber],
    [['2027-03-15', '15'], dailyDeal('spidike', '2027-03-15')],
  );
  await page.evaluate(() => Object.assign(game, { timeZone: 'America/Los_Angeles' }).ready);
  assert.deepEqual(await getDays(), ['2027-03-14', '14']);
  await page.evaluate(() => Object.assign(game, { timeZone: 'Mars/Olympus' }).ready);
  assert.equal((await getEvents(page, 'error'))[0].attribute, 'time-zone');
});

test('disable turns off a button, its key and its prose button, where controls only hides', async () => {
  const prose = ['hint', 'new', 'undo', 'back']
    .map((name) => `<button commandfor="g" command="--${name}">${name}!</button>`)
    .join('');
  const page = await site.open(createDailyBoard('id="g" disable="hint, new undo"') + prose);
  await playMoves(page, ['deal']);
  await page.evaluate(() => game.focus());
  for (const key of ['h', 'n', 'u', 'Control+z']) await page.keyboard.press(key);
  await clickButtons(page, 'hint!', 'new!', 'undo!', 'back!');
  assert.deepEqual(await page.locator('spiderette-bar > button span, dialog').allInnerTexts(), []);
  assert.deepEqual([(await getState(page)).moves, await getEvents(page, 'hint')], [['deal'], []]);
  await page.evaluate(() => Object.assign(game, { disable: null, controls: 'none' }).ready.then(() => game.focus()));
  await page.keyboard.press('u');
  assert.deepEqual((await getState(page)).moves, []);
});

test("a host's image replaces the pattern on the backs", async () => {
  const page = await site.open(SPIDIKE);
  const getBackStyle = () =>
    page
      .locator('[part~=card-back]')
      .last()
      .evaluate((back) => [
        getComputedStyle(back).backgroundImage.includes('url'),
        getComputedStyle(back.querySelector('path')).color,
      ]);
  assert.deepEqual(await getBackStyle(), [false, 'rgb(246, 234, 208)']);
  await page.evaluate(() =>
    game.style.setProperty('--spiderette-back-image', `url("data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>")`),
  );
  assert.deepEqual(await getBackStyle(), [true, 'rgba(0, 0, 0, 0)']);
});
