import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { VARIANTS } from 'spiderette-game/engine';
import { generateApiReference } from '../../scripts/package/api-reference.js';
import { bundleApp } from '../support/bundle.js';
import { listAnchors, DOCS, listRelativeLinks, listSnippets } from '../support/markdown.js';
import { waitForBoards, SCRIPT, usePages } from '../support/pages.js';

const site = usePages();

const ELEMENTS = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules[0].declarations;
const GAME = '<spiderette-game id="game" deal="7"></spiderette-game>';
const UTF8 = { 'content-type': 'text/html; charset=utf-8' };
const getDeclaredNames = (kind, elements = ELEMENTS) => elements.flatMap((element) => element[kind].map(({ name }) => name));

async function loadPage(body, head = SCRIPT, options) {
  const page = await (await site.profile(options)).newPage();
  await page.goto(site.publish(body, { head, headers: UTF8 }));
  return page;
}

async function expectNoError(page) {
  for (const frame of page.frames()) {
    if (frame.parentFrame()) await frame.waitForSelector('spiderette-game');
    await waitForBoards(frame);
    assert.deepEqual(await frame.evaluate(() => window.events.filter(({ name }) => name === 'error')), []);
    assert.deepEqual(await frame.locator('[part=error]').allTextContents(), []);
  }
}

/** Resolves when the module has run to its end, top-level awaits included. */
async function runModule(page, files) {
  const path = `/app-${site.server.pages.size}.js`;
  site.server.pages.set(path, { body: await bundleApp(files) });
  await page.evaluate((path) => import(path).then(() => {}), path);
}

/** Each framework snippet counts moves in an `<output>`. */
async function runComponent(file, code, mount) {
  const page = await loadPage('<main></main>', '');
  await runModule(page, {
    [file]: code,
    'main.js': `import App from './${file}'; const root = document.querySelector('main'); ${mount}`,
  });
  await page.click('[data-pile=stock]');
  if (code.includes('<output')) await page.waitForSelector('output:text-is("1")');
  await expectNoError(page);
}

async function runInNode(code) {
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', code]);
  return stdout;
}

const RUNNERS = {
  async html(code) {
    const page = await loadPage(code, code.includes('spiderette-game.js') ? '' : SCRIPT);
    await expectNoError(page);
    // A misspelt attribute raises no error.
    for (const element of ELEMENTS) {
      const unknown = await page
        .locator(`${element.tagName}:not([data-rule-demo])`)
        .evaluateAll(
          (found, known) => found.flatMap((each) => each.getAttributeNames()).filter((name) => !known.includes(name)),
          [...getDeclaredNames('attributes', [element]), 'id', 'slot', 'class', 'style', 'lang', 'hidden', 'title', 'aria-label'],
        );
      assert.deepEqual(unknown, []);
    }
  },

  async js(code) {
    const needsPage = !/^import /m.test(code) || /\b(document|customElements)\b|'spiderette-game'/.test(code);
    if (!needsPage) return runInNode(code);
    const page = await loadPage(GAME, code.includes("import 'spiderette-game'") ? '' : SCRIPT);
    await runModule(page, { 'main.js': code });
    await expectNoError(page);
  },

  jsx: (code) =>
    runComponent(
      'App.jsx',
      code,
      `import { createElement } from 'react'; import { createRoot } from 'react-dom/client';
      createRoot(root).render(createElement(App));`,
    ),

  vue: (code) => runComponent('App.vue', code, `import { createApp } from 'vue'; createApp(App).mount(root);`),

  async css(code) {
    const page = await loadPage(GAME, `<style>${code}</style>${SCRIPT}`);
    await expectNoError(page);
    // A browser silently drops CSS that it cannot parse.
    const source = code.replace(/\/\*[^]*?\*\//g, '');
    const parsed = await page.evaluate(() => [...document.styleSheets[0].cssRules].map((rule) => rule.cssText).join(''));
    assert.equal(parsed.split('{').length, source.split('{').length, 'every rule is parsed');
    const declarations = source.match(/[\w-]+:[^;{}]+(?=;|\s*\})/g);
    assert.deepEqual(await page.evaluate((list) => list.filter((each) => !CSS.supports(each)), declarations), []);
    const known = { cssProperties: /--spiderette-[\w-]+/g, cssParts: /(?<=::part\()[\w-]+/g, cssStates: /(?<=:state\()[\w-]+/g };
    for (const [kind, pattern] of Object.entries(known)) {
      for (const name of source.match(pattern) ?? [])
        assert.ok(getDeclaredNames(kind).includes(name), `${name} is not among the ${kind}`);
    }
  },
};

for (const path of DOCS) {
  for (const { language, code, line } of listSnippets(path).filter(({ language }) => language in RUNNERS)) {
    test(`${path}:${line} runs as ${language}`, () => RUNNERS[language](code));
  }

  test(`${path} links only to what exists`, () => {
    const broken = listRelativeLinks(path).filter((link) => {
      const [file, anchor] = link.split('#');
      const target = file ? join(dirname(path), file) : path;
      return !existsSync(target) || (anchor && target.endsWith('.md') && !listAnchors(target).includes(anchor));
    });
    assert.deepEqual(broken, []);
  });
}

test('docs/api.md is what `npm run docs` generates', () => {
  assert.equal(readFileSync('docs/api.md', 'utf8'), generateApiReference());
});

test('every documented attribute sets its documented property', async () => {
  const page = await site.open('');
  for (const { tagName, attributes } of ELEMENTS) {
    const ignored = await page.evaluate(
      ([tagName, attributes]) => {
        const element = document.createElement(tagName);
        for (const { name } of attributes) element.setAttribute(name, 'on');
        return attributes.filter(({ fieldName }) => !element[fieldName]).map(({ name }) => name);
      },
      [tagName, attributes],
    );
    assert.deepEqual(ignored, []);
  }
});

test("the variants in docs/rules.md are the engine's", () => {
  const text = readFileSync('docs/rules.md', 'utf8');
  for (const toggle of Object.keys(VARIANTS.spiderette)) {
    const name = toggle.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    const cells = Object.values(VARIANTS).map((rules) => rules[toggle]);
    assert.match(text, new RegExp(`^\\| \`${name}\` \\|[^|]+\\| ${cells.join(' \\| ')} \\|$`, 'm'));
  }
});

test('the engine example in docs/rules.md prints what its comments say', async () => {
  const { code } = listSnippets('docs/rules.md').find(({ language }) => language === 'js');
  assert.deepEqual((await runInNode(code)).trim().split('\n'), code.match(/(?<=; \/\/ ).*/g));
});
