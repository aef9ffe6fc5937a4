/* global game */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { before, describe, test } from 'node:test';
import { createElement } from 'react';
import { renderToString as renderReact } from 'react-dom/server';
// As an app's own module does when a server renders it.
import 'spiderette-game';
import { rulesFor } from 'spiderette-game/engine';
import { createSSRApp } from 'vue';
import { renderToString as renderVue } from 'vue/server-renderer';
import { bundleApp } from '../support/bundle.js';
import { waitForBoards, SCRIPT, usePages } from '../support/pages.js';
import { App as ReactApp } from './fixtures/react-app.js';
import { App as VueApp } from './fixtures/vue-app.js';

const site = usePages();

const FRAMEWORKS = {
  react: {
    render: (props) => renderReact(createElement(ReactApp, props)),
    client: `import { createElement } from 'react';
      import { createRoot, hydrateRoot } from 'react-dom/client';
      window.mount = (root, props) => createRoot(root).render(createElement(App, props));
      window.hydrate = (root, props) => hydrateRoot(root, createElement(App, props));`,
  },
  vue: {
    render: (props) => renderVue(createSSRApp(VueApp, props)),
    client: `import { createApp, createSSRApp } from 'vue';
      window.mount = (root, props) => createApp(App, props).mount(root);
      window.hydrate = (root, props) => createSSRApp(App, props).mount(root);`,
  },
};

const PROPS = { variant: 'spidike', deal: 7, suits: 2, 'empty-column': 'any', 'auto-collect': 'false', controls: 'undo hint' };
const RULES = rulesFor('spidike', { suits: 2, emptyColumn: 'any', autoCollect: false });
const getButtonLabels = (page) => page.locator('spiderette-bar > button').allTextContents();

for (const [name, { render, client }] of Object.entries(FRAMEWORKS)) {
  describe(name, () => {
    before(async () => {
      const app = readFileSync(`test/pages/fixtures/${name}-app.js`, 'utf8');
      const body = await bundleApp({ 'app.js': app, 'main.js': `import { App } from './app.js'; ${client}` });
      site.server.pages.set(`/${name}.js`, { body });
    });

    async function startApp(method, props, scriptOrder) {
      const page = await (await site.profile()).newPage();
      const head = `${scriptOrder === 'first' ? SCRIPT : ''}<script type="module" src="/${name}.js"></script>`;
      await page.goto(site.publish(`<div id="root">${method === 'hydrate' ? await render(props) : ''}</div>`, { head }));
      await page.evaluate(([method, props]) => void window[method](document.querySelector('#root'), props), [method, props]);
      await page.waitForFunction(() => window.setProps);
      if (scriptOrder === 'last') {
        assert.ok(await page.getByText('Fallback').isVisible());
        await page.addScriptTag({ url: '/spiderette-game.js' });
      }
      await waitForBoards(page);
      return page;
    }

    for (const method of ['mount', 'hydrate']) {
      for (const scriptOrder of ['first', 'last']) {
        test(`${method}, with the script loaded ${scriptOrder}: props arrive and change, and events come back`, async () => {
          const page = await startApp(method, PROPS, scriptOrder);
          const { variant, rules, dealNumber } = await page.evaluate(() => game.state);
          assert.deepEqual({ variant, rules, dealNumber }, { variant: 'spidike', rules: RULES, dealNumber: 7 });
          assert.deepEqual(await getButtonLabels(page), ['Undo', 'Hint']);
          assert.equal(await page.getByText('Fallback').isVisible(), false);

          await page.click('[data-pile=stock]');
          await page.waitForSelector('#by-ref:text("deal")');
          // React attaches no listener prop to a custom element that it hydrates, so the docs say to use a ref.
          if (name !== 'react' || method !== 'hydrate') assert.equal(await page.textContent('#by-prop'), 'deal');
          assert.deepEqual(await page.evaluate(() => game.state.moves), ['deal'], 'rendering again keeps the game');

          await page.evaluate(() => window.setProps({ variant: 'will-o-the-wisp', deal: 8 }));
          await page.waitForFunction(() => game.state.dealNumber === 8);
          assert.deepEqual(await page.evaluate(() => game.state.rules), rulesFor('will-o-the-wisp'));
        });
      }
    }

    test('camel-case props, lists and objects arrive as properties', async () => {
      const props = { variant: 'spidike', dealOnEmpty: false, controls: ['hint'], strings: { hint: 'Help' } };
      const page = await startApp('mount', props, 'first');
      assert.deepEqual(await page.evaluate(() => game.state.rules), rulesFor('spidike', { dealOnEmpty: false }));
      assert.deepEqual(await getButtonLabels(page), ['Help']);
    });

    test('properties set through a ref before the upgrade are kept', async () => {
      const page = await (await site.profile()).newPage();
      await page.goto(site.publish('<div id="root"></div>', { head: `<script type="module" src="/${name}.js"></script>` }));
      await page.evaluate(() => void window.mount(document.querySelector('#root'), { controls: 'hint' }));
      const early = { deal: 9, groupMove: 'any-suit', strings: { hint: 'Help' } };
      await page.locator('spiderette-game').evaluate((game, early) => void Object.assign(game, early), early);
      await page.addScriptTag({ url: '/spiderette-game.js' });
      await waitForBoards(page);
      assert.deepEqual(await page.evaluate(() => [game.state.dealNumber, game.state.rules.groupMove]), [9, 'any-suit']);
      assert.deepEqual(await getButtonLabels(page), ['Help']);
    });
  });
}
