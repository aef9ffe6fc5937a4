import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { bundleApp } from '../support/bundle.js';
import {
  drag,
  getEvents,
  playMoves,
  waitForBoards,
  SCRIPT,
  SPIDIKE,
  SPIDIKE_LINE,
  getState,
  usePages,
} from '../support/pages.js';

const site = usePages();
const DEMO = '<spiderette-game position="8S / 9D"></spiderette-game>';

async function assertPlays(page) {
  await drag(page, '[data-card="8S"]', '[data-card="9D"]');
  assert.deepEqual((await getState(page)).moves, ['1-2']);
}

test('the script is ASCII, and under the limit of 170,000 bytes gzipped', () => {
  const script = readFileSync('dist/spiderette-game.js');
  assert.ok(script.every((byte) => byte < 128));
  assert.ok(gzipSync(script).length <= 170_000, `${gzipSync(script).length} bytes`);
});

test('the script starts with the hint to compile it eagerly, and its map leads to the source', () => {
  const script = readFileSync('dist/spiderette-game.js', 'utf8');
  assert.match(script, /^\/\/# allFunctionsCalledOnLoad\n/);
  const map = new SourceMap(JSON.parse(readFileSync(`dist/${/sourceMappingURL=(.*)/.exec(script)[1]}`, 'utf8')));
  const linesBefore = script.slice(0, script.indexOf('"baby-spiderette"')).split('\n');
  const { originalSource, originalLine } = map.findEntry(linesBefore.length - 1, linesBefore.at(-1).length);
  assert.match(readFileSync(`dist/${originalSource}`, 'utf8').split('\n')[originalLine], /baby-spiderette/);
});

test('a page of one script tag and one element is won, and requests nothing more', async () => {
  const profile = await site.profile();
  const requests = [];
  profile.on('request', (request) => requests.push(new URL(request.url()).pathname));
  site.server.pages.set('/bare.html', {
    body: `${SCRIPT}<spiderette-game variant="spidike" deal="20260726" sound></spiderette-game>`,
  });
  const page = await site.visit(`${site.server.url}/bare.html`, profile);
  await playMoves(page, (await page.evaluate(() => window.game.solve())).moves);
  assert.equal((await getEvents(page, 'win')).length, 1);
  assert.deepEqual(requests, ['/bare.html', '/spiderette-game.js']);
});

for (const [description, head] of [
  ['twice', () => `${SCRIPT}${SCRIPT}<script type="module" src="/spiderette-game.js"></script>`],
  ['async', () => '<script async src="/spiderette-game.js"></script>'],
  [
    'as a module from another origin',
    () => `<script type="module" src="${site.server.url.replace('127.0.0.1', 'localhost')}/spiderette-game.js"></script>`,
  ],
  [
    'beside an AMD loader',
    () =>
      `<script>window.define = Object.assign(() => { throw new Error('used'); }, { amd: {} }); window.module = {}</script>${SCRIPT}`,
  ],
]) {
  test(`loaded ${description}`, async () => assertPlays(await site.open(DEMO, { head: head() })));
}

const LIT_APP = `
  import 'lit/polyfill-support.js';
  import { html, LitElement } from 'lit';
  customElements.define('host-greeting', class extends LitElement { render() { return html\`<p>Hello, \${'reader'}</p>\`; } });`;

for (const order of ['before', 'after']) {
  test(`loaded ${order} another Lit and its add-on, both work`, async () => {
    site.server.pages.set('/lit-app.js', { body: await bundleApp({ 'main.js': LIT_APP }) });
    const scripts = ['<script defer src="/spiderette-game.js"></script>', '<script type="module" src="/lit-app.js"></script>'];
    const head = (order === 'before' ? scripts : scripts.toReversed()).join('');
    const page = await site.open(`${DEMO}<host-greeting></host-greeting>`, { head });
    await assertPlays(page);
    assert.equal(await page.locator('host-greeting p').textContent(), 'Hello, reader');
  });
}

test('loaded late, it takes properties set before, and adds no global name', async () => {
  const page = await (await site.profile()).newPage();
  await page.goto(site.publish('<spiderette-game>Loading</spiderette-game>', { head: '' }));
  const names = await page.evaluate(
    () =>
      Object.assign(document.querySelector('spiderette-game'), { position: '8S / 9D', dealOnEmpty: true }) && Object.keys(window),
  );
  await page.addScriptTag({ url: '/spiderette-game.js' });
  const added = (await page.evaluate(() => Object.keys(window))).filter(
    (name) => !names.includes(name) && !/^(lit|reactiveElement|__pw_)/.test(name),
  );
  await waitForBoards(page);
  assert.deepEqual([added, (await getState(page)).rules.dealOnEmpty], [[], true]);
  await assertPlays(page);
});

for (const policy of ["default-src 'self'", "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html"]) {
  test(`under ${policy}`, async () => {
    const page = await site.open(SPIDIKE, { head: SCRIPT + SCRIPT, headers: { 'content-security-policy': policy } });
    await page.getByRole('button', { name: 'Menu' }).click();
    await page.getByRole('button', { name: 'Rules' }).click();
    await page.keyboard.press('Escape');
    assert.ok(await page.evaluate(async () => window.game.move(await window.game.hint())));
    await playMoves(page, (await page.evaluate(() => window.game.solve())).moves);
    await page.getByText('You won!').first().waitFor();
    assert.equal(
      await page
        .locator('.card')
        .first()
        .evaluate((card) => getComputedStyle(card).position),
      'absolute',
    );
  });
}

test('mounts on a div, also one added later, and follows its data attributes', async () => {
  const page = await site.open(
    '<div class="spiderette-game" id="a" data-variant="spidike" data-deal="2" data-onclick="alert(1)"></div><div class="spiderette-stats" data-for="a"></div>',
  );
  await playMoves(page, SPIDIKE_LINE);
  await page.locator('spiderette-stats').getByText('100%').waitFor();
  assert.equal(await page.locator('spiderette-game').getAttribute('onclick'), null);
  await page.evaluate(() => {
    document.body.innerHTML = `<section><div id="b" class="wide spiderette-game" data-position="2C" data-task="1-2"><p data-slot="success">Yes.</p></div></section>
      <button commandfor="b" command="--undo">Again</button>`;
  });
  await page.evaluate(() => (document.querySelector('#b').dataset.position = '8S / 9D'));
  await waitForBoards(page);
  await assertPlays(page);
  await page.locator('spiderette-game').getByText('Yes.').waitFor();
  await page.getByText('Again').click();
  assert.deepEqual((await getState(page)).moves, []);
});

test('shows markup in an attribute as text', async () => {
  const markup = '<img src=x onerror=alert(1)>';
  const boards = ['variant', 'deal', 'task', 'theme'].map(
    (name) => `<spiderette-game position="8S" ${name}="${markup}"></spiderette-game>`,
  );
  const page = await site.open(`${boards.join('')}<spiderette-stats for="${markup}"></spiderette-stats>`);
  assert.deepEqual([await page.locator('img').count(), await page.locator('[part=error]', { hasText: '<img' }).count()], [0, 5]);
});
