/* global game */
// What a shared link holds, and what it does for the friend who opens it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  getEvents,
  getState,
  PHONE,
  playMoves,
  SCRIPT,
  SPIDIKE,
  SPIDIKE_LINE,
  usePages,
  waitForBoards,
} from '../support/pages.js';
import { clickButtons, createProfileAt, getNoticeText, reloadPage, winGame } from '../support/players.js';

const site = usePages();
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

/** Wins the page's game, and returns the shared link without the deal's parameters. */
async function getSharedAddress(page) {
  await playMoves(page, SPIDIKE_LINE);
  await page.evaluate(() => game.addEventListener('spiderette-share', (event) => event.preventDefault()));
  await clickButtons(page, 'Share');
  await page.waitForFunction(() => window.events.some(({ name }) => name === 'share'));
  const [{ url }] = await getEvents(page, 'share');
  return url.replace(/[?&]spiderette[\w-]*=[^&#]*/g, '');
}

test("a shared link holds nothing of the player's own address", async () => {
  const query = '?mc_eid=reader42&p=12&email=a%40example.com&token=secret';
  const plain = site.publish(SPIDIKE);
  const canonical = site.publish(SPIDIKE, { head: `<link rel="canonical" href="/daily?edition=uk">${SCRIPT}` });
  const named = site.publish(SPIDIKE.replace('>', ' share-url="https://example.com/play">'));
  for (const [address, expected] of [
    [`${plain}${query}#access_token=secret`, `${plain}?p=12`],
    [`${plain}#/games?email=a&id=3`, `${plain}#/games?id=3`],
    [canonical + query, `${site.server.url}/daily?edition=uk`],
    [named + query, 'https://example.com/play'],
  ]) {
    assert.equal(await getSharedAddress(await site.visit(address)), expected);
  }
});

test('where there is a share sheet, the result can be copied too', async () => {
  const page = await site.open(SPIDIKE, { profile: await site.profile(CLIPBOARD) });
  await page.evaluate(() => void (navigator.share = async () => {}));
  await playMoves(page, SPIDIKE_LINE);
  await clickButtons(page, 'Copy result');
  await page.getByText('Copied.').first().waitFor();
  const [{ text, url }] = await getEvents(page, 'share');
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${text}\n${url}`);
});

test('an iframe shares the page that embeds it, and opens the deal of a link to that page', async () => {
  const address = `${site.server.url}/embedding.html`;
  const frameAddress = `/embed.html?variant=spidike&deal=2&share-url=${encodeURIComponent(address)}`;
  site.publish(`<iframe src="${frameAddress}" referrerpolicy="no-referrer-when-downgrade" width="800" height="700"></iframe>`, {
    head: '',
    path: '/embedding.html',
  });
  const openFrame = async (url) => {
    const page = await (await site.profile()).newPage();
    await page.goto(url);
    const frame = page.frames()[1];
    await frame.locator('spiderette-game').waitFor();
    await waitForBoards(frame);
    return frame;
  };
  assert.equal(await getSharedAddress(await openFrame(address)), address);
  const friend = await openFrame(`${address}?spiderette=7.spiderette&spiderette-beat=90.60`);
  assert.deepEqual([(await getState(friend)).dealNumber, await getNoticeText(friend)], [7, 'To beat: Moves 90 \u00b7 1:00']);
});

test('a shared link brings the board into view, names its deal, and stays on offer after Cancel', async () => {
  const url = site.publish(`<p style="height: 6500px"></p>${SPIDIKE}`);
  const page = await site.visit(url, await site.profile(PHONE));
  await playMoves(page, ['deal']);
  await page.goto(`${url}?spiderette=7.spidike`);
  await waitForBoards(page);
  assert.match(await page.locator('#note').innerText(), /count as a loss\. The link opens another deal: Spidike . Deal 7\./);
  await clickButtons(page, 'Cancel');
  const { y, height } = await page.locator('spiderette-game').boundingBox();
  assert.ok(y >= -1 && y + height <= PHONE.viewport.height + 1, `The board is at ${y} px.`);
  await playMoves(page, ['deal']);
  await clickButtons(page, 'Play it', 'Leave game');
  assert.deepEqual([(await getState(page)).dealNumber, await getNoticeText(page)], [7, '']);
});

test('the score to beat stays in sight on a daily deal that is already started', async () => {
  const url = site.publish('<spiderette-game variant="spidike" deal="daily"></spiderette-game>');
  const page = await site.visit(url, await createProfileAt(site, '2027-03-04T12:00Z', PHONE));
  await playMoves(page, ['deal']);
  await page.goto(`${url}?spiderette=2027-03-04.spidike&spiderette-beat=900.247`);
  await waitForBoards(page);
  await reloadPage(page);
  assert.match(await page.locator('[part=info]').innerText(), /^Spidike\s+To beat: Moves 900 . 4:07\s+Moves 1/);
  await page.evaluate(() => game.undo());
  await winGame(page);
  assert.match(await getNoticeText(page), /You beat it on moves and on time!/);
});

test('the win panel says in which respect a score was beaten', async () => {
  const url = site.publish(SPIDIKE);
  const moveCount = SPIDIKE_LINE.length;
  for (const [score, expected] of [
    [`${moveCount}.0`, 'You did not beat it.'],
    [`${moveCount + 1}.0`, 'You beat it on moves, but not on time.'],
    [`${moveCount}.600`, 'You beat it on time, but not on moves.'],
  ]) {
    const page = await site.visit(`${url}?spiderette=2.spidike&spiderette-beat=${score}`);
    await playMoves(page, SPIDIKE_LINE);
    assert.ok((await getNoticeText(page)).includes(expected), score);
  }
});
