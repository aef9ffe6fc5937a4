// The scripts after the minifier of common WordPress caching plugins. Needs php-cli and php-matthiasmullie-minify.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { SHIPPED_LANGUAGES } from '../../scripts/package/locales.js';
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

const MINIFY = `require 'MatthiasMullie/Minify/autoload.php'; echo (new MatthiasMullie\\Minify\\JS($argv[1]))->minify();`;
const FILES = ['spiderette-game.js', 'embed.js', ...SHIPPED_LANGUAGES.map((lang) => `locales/${lang}.js`)];

const minified = new Map(FILES.map((name) => [`/${name}`, execFileSync('php', ['-r', MINIFY, `dist/${name}`])]));

function serveMinified() {
  for (const [path, body] of minified) site.server.pages.set(path, { body });
}

const getSnapshot = async (page) => ({
  position: (await getState(page)).position,
  text: await page.locator('[part=frame]').ariaSnapshot(),
  paths: await page.locator('path').evaluateAll((paths) => paths.map((path) => path.getAttribute('d'))),
  size: await page.locator('spiderette-game').boundingBox(),
});

test('the board looks and reads as it does unminified, and is won', async () => {
  for (const path of minified.keys()) site.server.pages.delete(path);
  const expected = await getSnapshot(await site.open(SPIDIKE));
  serveMinified();
  const page = await site.open(SPIDIKE);
  assert.deepEqual(await getSnapshot(page), expected);
  await playMoves(page, SPIDIKE_LINE);
  assert.equal((await getEvents(page, 'win')).length, 1);
  await page.getByText('You won!').first().waitFor();
});

for (const lang of SHIPPED_LANGUAGES) {
  test(`the ${lang} script registers every string unchanged`, async () => {
    serveMinified();
    const spy = `<script>customElements.get('spiderette-game').registerLocale = (...args) => (window.registered = args)</script>`;
    const page = await site.open(SPIDIKE, { head: `${SCRIPT}${spy}<script src="/locales/${lang}.js"></script>` });
    const { [lang]: strings } = await import(`../../src/text/locales/${lang}.ts`);
    assert.deepEqual(await page.evaluate(() => window.registered), [lang, strings]);
  });
}

test('the iframe page takes its query, loads a language and plays', async () => {
  serveMinified();
  const page = await (await site.profile()).newPage();
  await page.goto(`${site.server.url}/embed.html?${new URLSearchParams({ position: '8S / 9D', controls: 'hint', lang: 'de' })}`);
  await page.getByRole('button', { name: 'Tipp' }).waitFor();
  await waitForBoards(page);
  await drag(page, '[data-card="8S"]', '[data-card="9D"]');
  assert.deepEqual((await getState(page)).moves, ['1-2']);
});
