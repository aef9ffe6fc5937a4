/* global game, posts */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deal, formatPosition, rulesFor } from 'spiderette-game/engine';
import { skipUnlessChromium, waitForBoards, usePages } from '../support/pages.js';

const site = usePages('dist', { scrollbars: true });

const LISTEN = `<script>window.posts = []; addEventListener('message', ({ data }) => posts.push(data));</script>`;
const STRICT = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html spiderette-embed";

async function openEmbed(query, { attributes = 'width="400" height="600"', path = '/embed.html', colorScheme } = {}) {
  const page = await (await site.profile({ colorScheme })).newPage();
  const src = `${path}?${new URLSearchParams(query)}`;
  await page.goto(site.publish(`<iframe src="${src}" ${attributes}></iframe>`, { head: LISTEN }));
  const [, frame] = page.frames();
  await frame.waitForSelector('spiderette-game');
  await waitForBoards(frame);
  const waitForMessage = async (type) =>
    (await page.waitForFunction((type) => posts.find((post) => post.type === type), type)).jsonValue();
  return { page, frame, posted: waitForMessage };
}

const getBoardSize = async (frame) => {
  const { width, height } = await frame.locator('[part=frame]').boundingBox();
  return { width, height };
};

test('deals what the query asks for, and posts each event to the parent', async () => {
  const { frame, posted: waitForMessage } = await openEmbed({ variant: 'spidike', deal: 7 });
  assert.equal((await waitForMessage('spiderette-start')).detail.state.position, formatPosition(deal(7, rulesFor('spidike'))));
  await frame.click('[data-pile=stock]');
  assert.deepEqual(await waitForMessage('spiderette-before-move'), { type: 'spiderette-before-move', detail: { move: 'deal' } });
  assert.deepEqual((await waitForMessage('spiderette-move')).detail.state.moves, ['deal']);
  await frame.evaluate(() => game.move('1-1'));
  assert.equal((await waitForMessage('spiderette-refuse')).detail.reason, 'same-column');
  await frame.evaluate(() => game.newGame(8));
  assert.equal((await waitForMessage('spiderette-abandon')).detail.state.dealNumber, 7);
});

test('a game fills its frame, also once the frame is resized', async () => {
  const { page, frame } = await openEmbed({ deal: 7 });
  for (const size of [
    { width: 400, height: 600 },
    { width: 900, height: 850 },
    { width: 600, height: 300 },
  ]) {
    await page.evaluate((size) => Object.assign(document.querySelector('iframe'), size), size);
    await frame.waitForFunction((height) => innerHeight === height, size.height);
    assert.deepEqual(await getBoardSize(frame), size);
    assert.equal(await frame.evaluate(() => document.documentElement.scrollHeight), size.height);
  }
});

test('a demo is as tall as it is on a page', async () => {
  const position = '(3H) 8S / 9D';
  const { frame, posted: waitForMessage } = await openEmbed({ position, task: '1-2' });
  const page = await site.open(`<spiderette-game position="${position}" task="1-2" style="width: 400px"></spiderette-game>`);
  assert.deepEqual(await getBoardSize(frame), await getBoardSize(page));
  await frame.evaluate(() => game.move('1-2'));
  assert.equal((await waitForMessage('spiderette-task')).detail.task, '1-2');
});

test('takes the attributes of a daily game and of a lesson', async () => {
  const daily = { deal: '2027-01-03', 'time-zone': 'Asia/Tokyo', 'save-as': 'paper', disable: 'hint new', hints: 'fair' };
  const lesson = { position: '(?) 8S / 9D', moves: '1-2', step: '1', numbered: '', still: '' };
  const { frame } = await openEmbed(daily);
  const lessonFrame = (await openEmbed(lesson)).frame;
  const getAttributes = () => Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value]));
  assert.deepEqual([await frame.evaluate(getAttributes), await lessonFrame.evaluate(getAttributes)], [daily, lesson]);
  assert.deepEqual([await frame.evaluate(() => game.state.day), await frame.locator('.hint, .new').count()], ['2027-01-03', 0]);
  assert.deepEqual([await lessonFrame.locator('[part=number]').count(), await lessonFrame.locator('button').count()], [2, 0]);
});

for (const [description, query] of [
  ['a game', { deal: 7 }],
  ['a demo', { position: '(3H) 8S 7S / 9D / KC; stock: AS', moves: '1-2x2' }],
  ['a picture', { deal: 7, still: '' }],
  ['an error', { position: 'nonsense' }],
]) {
  test(`${description} requests a height, and is stable at it with no scrollbar`, async () => {
    const { page, frame } = await openEmbed(query, { attributes: 'width="400"' });
    for (const width of [400, 900, 301]) {
      await page.evaluate((width) => (document.querySelector('iframe').width = width), width);
      const requestedHeights = [];
      for (let round = 0; round < 3; round++) {
        await frame.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
        await frame.evaluate(() => parent.postMessage({ type: 'drawn' }));
        await page.waitForFunction(() => posts.at(-1).type === 'drawn' && posts.pop());
        requestedHeights.push(
          await page.evaluate(
            () =>
              (document.querySelector('iframe').height = posts.findLast(
                ({ type }) => type === 'spiderette-resize',
              ).detail.height),
          ),
        );
      }
      const [, height] = requestedHeights;
      const root = await frame.evaluate(() =>
        ['scrollWidth', 'clientWidth', 'scrollHeight', 'clientHeight'].map((name) => document.documentElement[name]),
      );
      assert.deepEqual([requestedHeights[2], root], [height, [width, width, height, height]]);
      assert.equal(Math.ceil((await getBoardSize(frame)).height), height);
    }
  });
}

test("takes only the element's own attributes, id and lang", async () => {
  const query = { 'Four-Color': '', id: 'a', lang: 'xx', onclick: 'alert(1)', style: 'display:none', hidden: '', 'no name': 1 };
  const { frame } = await openEmbed(query);
  assert.deepEqual(await frame.evaluate(() => game.getAttributeNames()), ['four-color', 'id', 'lang']);
});

test('reports a misspelt parameter, and shows a prompt as text', async () => {
  const { frame, posted: waitForMessage } = await openEmbed({
    position: '8S / 9D',
    task: '1-2',
    prompt: '<b>Why?',
    varient: 'x',
  });
  assert.match((await waitForMessage('spiderette-error')).detail.message, /"varient" does nothing. Did you mean variant/);
  assert.equal(await frame.locator('p[slot=prompt]:visible').textContent(), '<b>Why?');
});

test('shows markup in the query as text', async () => {
  const { frame, posted: waitForMessage } = await openEmbed({ variant: '<img src=x>' });
  assert.match(await frame.textContent('[part=error]'), /"<img src=x>"/);
  assert.equal(await frame.locator('img').count(), 0);
  assert.equal((await waitForMessage('spiderette-error')).detail.attribute, 'variant');
});

test('lang loads a shipped language, and no other file', async () => {
  for (const [lang, hint, files] of [
    ['pt-BR', 'Dica', ['/locales/pt.js']],
    ['sv', 'Hint', []],
    ['../embed', 'Hint', []],
  ]) {
    const { frame } = await openEmbed({ lang });
    assert.equal(await frame.textContent('button.hint'), hint);
    const scripts = await frame.evaluate(() => [...document.scripts].map(({ src }) => new URL(src).pathname));
    assert.deepEqual(scripts, ['/spiderette-game.js', '/embed.js', ...files]);
  }
});

test('theme=auto follows the colour scheme', skipUnlessChromium('media emulation'), async () => {
  const getTableColor = async (colorScheme) => {
    const { frame } = await openEmbed({ theme: 'auto' }, { colorScheme });
    return frame.locator('[part=frame]').evaluate((board) => getComputedStyle(board).backgroundColor);
  };
  assert.notEqual(await getTableColor('dark'), await getTableColor('light'));
});

for (const [name, sandbox, policy] of [
  ['in a sandbox', 'sandbox="allow-scripts"'],
  ['under a strict policy', '', STRICT],
  ['in a sandbox under a strict policy', 'sandbox="allow-scripts"', STRICT],
]) {
  test(`plays, hints and translates ${name}, on a server without CORS`, async () => {
    for (const file of ['embed.html', 'embed.css', 'embed.js', 'spiderette-game.js', 'locales/de.js']) {
      const headers = { 'access-control-allow-origin': '', ...(policy && { 'content-security-policy': policy }) };
      site.server.pages.set(`/strict/${file}`, { body: readFileSync(`dist/${file}`), headers });
    }
    const attributes = `width="400" height="600" ${sandbox}`;
    const { frame, posted: waitForMessage } = await openEmbed(
      { deal: 7, lang: 'de' },
      { attributes, path: '/strict/embed.html' },
    );
    assert.deepEqual(await getBoardSize(frame), { width: 400, height: 600 });
    assert.equal(await frame.textContent('button.hint'), 'Tipp');
    assert.ok(await frame.evaluate(async () => game.move(await game.hint())));
    assert.equal((await waitForMessage('spiderette-move')).detail.state.moves.length, 1);
  });
}
