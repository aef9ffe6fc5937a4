/* global game, events */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { loadEnglishStrings, SHIPPED_LANGUAGES } from '../../scripts/package/locales.js';
import { bundleApp } from '../support/bundle.js';
import { SCRIPT, usePages } from '../support/pages.js';

const TABLES = {};
for (const lang of SHIPPED_LANGUAGES) Object.assign(TABLES, await import(`../../src/text/locales/${lang}.ts`));
const en = await loadEnglishStrings();

const site = usePages();

const GAME = '<spiderette-game deal="7" storage="none"></spiderette-game>';
const createLocaleScriptTag = (lang, type = '') => `<script ${type} src="/locales/${lang}.js"></script>`;

const getPluralForms = (entry) => (typeof entry === 'string' ? [entry] : Object.values(entry));
const getPlaceholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
/** Returns the notation in `text`, which must be the same in every language. */
const getNotationTokens = (text) => text.match(/\b(\d-[\df](x\d)?|\d+[CDHS]|\d{4}[\d-]+)\b|\b(stock|foundations):/g) ?? [];

async function expectLabels(page, name, expected) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.deepEqual(await page.locator(`spiderette-bar > button.${name}`).allTextContents(), expected);
}

test('five languages ship', () => assert.deepEqual(SHIPPED_LANGUAGES, ['de', 'es', 'fr', 'ja', 'pt']));

for (const lang of SHIPPED_LANGUAGES) {
  const strings = TABLES[lang];

  test(`${lang} has the keys, placeholders and notation of English`, () => {
    assert.deepEqual(Object.keys(strings).sort(), Object.keys(en).sort());
    for (const [key, entry] of Object.entries(strings)) {
      const [english] = getPluralForms(en[key]);
      for (const text of getPluralForms(entry)) {
        assert.deepEqual(getPlaceholders(text), getPlaceholders(english), key);
        assert.deepEqual(getNotationTokens(text), getNotationTokens(english), key);
      }
    }
    // A plural would make the first draw wait for Intl.
    for (const key of ['moveCount', 'faceDown', 'rounds']) assert.equal(typeof strings[key], 'string', key);
  });

  test(`${lang} is an ASCII file that says how it was made, and is harmless on a server`, async () => {
    const code = readFileSync(`dist/locales/${lang}.js`, 'utf8');
    assert.match(code, /^[\n -~]+$/);
    assert.match(code, /model-translated/);
    await assert.doesNotReject(import(`spiderette-game/locales/${lang}`));
  });

  test(`${lang} fits the bar at 320 px`, async () => {
    const page = await site.open(`<div lang="${lang}" style="width: 320px">${GAME}</div>`, {
      head: SCRIPT + createLocaleScriptTag(lang),
    });
    await expectLabels(page, 'hint', [strings.hint]);
    const clipped = await page
      .locator('spiderette-bar > button span')
      .evaluateAll((labels) => labels.filter((label) => label.scrollWidth > label.clientWidth).map((label) => label.textContent));
    assert.deepEqual(clipped, []);
  });
}

for (const type of ['', 'type="module"']) {
  const main = `<script ${type} src="/spiderette-game.js"></script>`;
  for (const [order, head] of Object.entries({
    before: createLocaleScriptTag('ja', type) + main,
    after: main + createLocaleScriptTag('ja', type),
  })) {
    test(`a ${type ? 'module' : 'classic'} script works ${order} the main one, on a Latin-1 page`, async () => {
      const headers = { 'content-type': 'text/html; charset=iso-8859-1' };
      await expectLabels(await site.open(`<div lang="ja">${GAME}</div>`, { head, headers }), 'hint', ['ヒント']);
    });
  }
}

test('a bundler keeps an imported language', async () => {
  const body = await bundleApp({ 'main.js': "import 'spiderette-game/locales/fr'; import 'spiderette-game';" });
  site.server.pages.set('/app.js', { body });
  const page = await site.open(`<div lang="fr">${GAME}</div>`, { head: '<script type="module" src="/app.js"></script>' });
  await expectLabels(page, 'hint', ['Indice']);
});

test('each board follows its nearest lang, also when that changes or its file loads late', async () => {
  const body = `${GAME}<div id="outer" lang="de-AT">${GAME}<div lang="es">${GAME}</div></div>`;
  const page = await site.open(body, { head: SCRIPT + createLocaleScriptTag('de') + createLocaleScriptTag('fr') });
  await expectLabels(page, 'hint', ['Hint', 'Tipp', 'Hint']);
  await page.addScriptTag({ url: '/locales/es.js' });
  await expectLabels(page, 'hint', ['Hint', 'Tipp', 'Pista']);
  await page.evaluate(() => (document.documentElement.lang = 'fr'));
  await expectLabels(page, 'hint', ['Indice', 'Tipp', 'Pista']);
  await page.evaluate(() => document.querySelector('#outer').removeAttribute('lang'));
  await expectLabels(page, 'hint', ['Indice', 'Indice', 'Pista']);
});

test('lang reaches a board inside a shadow root', async () => {
  const body = `<div id="host" lang="de"><template shadowrootmode="open"><section>${GAME}</section></template></div>`;
  const page = await site.open(body, {
    head: SCRIPT + createLocaleScriptTag('de') + createLocaleScriptTag('es') + createLocaleScriptTag('fr'),
  });
  await expectLabels(page, 'hint', ['Tipp']);
  await page.locator('#host').evaluate((host) => (host.lang = 'es'));
  await expectLabels(page, 'hint', ['Pista']);
  await page.locator('#host section').evaluate((section) => (section.lang = 'fr'));
  await expectLabels(page, 'hint', ['Indice']);
});

test('refusals, errors and spoken names are translated too', async () => {
  const body =
    '<spiderette-game lang="de" position="QS / 9D"></spiderette-game><spiderette-game lang="de" deal="x"></spiderette-game>';
  const page = await site.open(body, { head: createLocaleScriptTag('de') + SCRIPT });
  await page.evaluate(() => game.move('1-2'));
  assert.match(await page.evaluate(() => events.find(({ name }) => name === 'refuse').message), /^Eine Karte passt nur/);
  assert.match(await page.textContent('[part=error]'), /^Prüfe das Attribut deal\. „x“ ist weder/);
  assert.match(await page.locator('[data-pile="1"]').ariaSnapshot(), /Spalte 1, Pik Dame/);
});

test('a host registers a language, with plurals, and missing keys fall back to English', async () => {
  const page = await site.open(`<div lang="pl">${GAME}</div>`);
  await page.evaluate(() => {
    const moveCount = { one: '{count} ruch', few: '{count} ruchy', other: '{count} ruchów' };
    game.constructor.registerLocale('pl', { undo: 'Cofnij', moveCount });
  });
  await expectLabels(page, 'undo', ['Cofnij']);
  await expectLabels(page, 'hint', ['Hint']);
  for (const count of ['0 ruchów', '1 ruch', '2 ruchy']) {
    await page.getByText(count, { exact: true }).waitFor();
    assert.ok(await page.evaluate(() => game.move('deal')));
  }
});

test('a host overrides single strings for a language, a region or one board', async () => {
  const body = `<div lang="de">${GAME}${GAME}</div><div lang="de-CH">${GAME}</div>${GAME}`;
  const page = await site.open(body, { head: SCRIPT + createLocaleScriptTag('de') });
  await page.evaluate(() => {
    game.constructor.registerLocale('de', { hint: 'Hilfe' });
    game.constructor.registerLocale('de-CH', { hint: 'Rat' });
    game.constructor.registerLocale('en', { hint: 'Help' });
    game.strings = { hint: '<b>Wink</b>' };
  });
  await expectLabels(page, 'hint', ['<b>Wink</b>', 'Hilfe', 'Rat', 'Help']);
  await expectLabels(page, 'undo', ['Zurück', 'Zurück', 'Zurück', 'Undo']);
});
