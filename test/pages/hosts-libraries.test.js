// Hosts whose scripts manipulate the board's DOM: carousels, morphs, frameworks, translation and other documents.
/* global game, swiper, Swiper, morph, show */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { bundleApp } from '../support/bundle.js';
import {
  drag,
  skipUnlessChromium,
  PHONE,
  playMoves,
  getPointOn,
  waitForBoards,
  SCRIPT,
  getState,
  swipe,
  usePages,
} from '../support/pages.js';

const site = usePages();
const GAME = '<spiderette-game deal="1" storage="none"></spiderette-game>';
const [EIGHT, NINE] = ['[data-card="8S"]', '[data-card="9C"]'];

async function openCarousel(profile) {
  for (const file of ['swiper-bundle.min.js', 'swiper-bundle.min.css']) {
    site.server.pages.set(`/${file}`, { body: readFileSync(`node_modules/swiper/${file}`) });
  }
  const head = `${SCRIPT}<link rel="stylesheet" href="/swiper-bundle.min.css"><script src="/swiper-bundle.min.js"></script>`;
  const slides = [GAME, 'Next'].map((content) => `<div class="swiper-slide">${content}</div>`).join('');
  const page = await site.open(`<div class="swiper"><div class="swiper-wrapper">${slides}</div></div>`, { head, profile });
  await page.evaluate(() => {
    window.swiper = new Swiper('.swiper', { speed: 0, longSwipesRatio: 0.1 });
    swiper.on('sliderMove', () => (window.hasSlid = true));
  });
  return page;
}

const getOutcome = (page) => page.evaluate(() => ({ moves: game.state.moves, hasSlid: !!window.hasSlid }));

test('in Swiper, a mouse drags the card and not the slide, and a swipe on the table background changes the slide', async () => {
  const page = await openCarousel();
  await drag(page, EIGHT, NINE);
  await page.mouse.click(...(await getPointOn(page, '[data-pile=stock]')));
  assert.deepEqual(await getOutcome(page), { moves: ['2-4', 'deal'], hasSlid: false });
  const [x, y] = await getPointOn(page, '[data-pile="7"]');
  await page.mouse.move(x, y + 420);
  await page.mouse.down();
  await page.mouse.move(x - 400, y + 420, { steps: 4 });
  await page.mouse.up();
  await page.waitForFunction(() => swiper.activeIndex === 1);
});

test('in Swiper, so does a finger', skipUnlessChromium('touch'), async () => {
  const page = await openCarousel(await site.profile(PHONE));
  const [from, to] = [await getPointOn(page, EIGHT), await getPointOn(page, NINE)];
  await swipe(page, from, to[0] - from[0], to[1] - from[1]);
  assert.deepEqual(await getOutcome(page), { moves: ['2-4'], hasSlid: false });
  const [x, y] = await getPointOn(page, '[data-pile="7"]');
  await swipe(page, [x, y + 300], -200, 0);
  await page.waitForFunction(() => swiper.activeIndex === 1);
});

for (const [name, device, options] of [
  ['mouse', {}, {}],
  ['finger', PHONE, skipUnlessChromium('touch')],
]) {
  test(
    `in a carousel that captures its events, a ${name} drags the card alone, and events on the table background reach the host`,
    options,
    async () => {
      const page = await site.open(`<main>${GAME}</main>`, { profile: await site.profile(device) });
      await page.evaluate(() => {
        for (const type of ['mousedown', 'touchstart'])
          document.querySelector('main').addEventListener(type, () => (window.hasSlid = true), true);
      });
      const [from, to] = [await getPointOn(page, EIGHT), await getPointOn(page, NINE)];
      await (device.hasTouch ? swipe(page, from, to[0] - from[0], to[1] - from[1]) : drag(page, EIGHT, NINE));
      assert.deepEqual(await getOutcome(page), { moves: ['2-4'], hasSlid: false });
      await page.click('[data-pile="1"]');
      assert.equal((await getOutcome(page)).hasSlid, true);
    },
  );
}

test('in a draggable box, the card moves and the box does not', async () => {
  const page = await site.open(`<div draggable="true" ondragstart="window.hasSlid = true">${GAME}</div>`);
  await drag(page, EIGHT, NINE);
  await page.keyboard.press('Space');
  assert.deepEqual(await getOutcome(page), { moves: ['2-4', 'deal'], hasSlid: false });
});

/** As morphdom and idiomorph do it: nodes of the same kind are kept and patched, and whatever the new markup lacks is removed. */
const MORPH = `<script>
  function morph(node, target) {
    if (node.nodeType !== 1) return void (node.nodeValue = target.nodeValue);
    for (const name of node.getAttributeNames()) if (!target.hasAttribute(name)) node.removeAttribute(name);
    for (const { name, value } of target.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
    let old = node.firstChild;
    for (const child of [...target.childNodes]) {
      if (old?.nodeName !== child.nodeName) node.insertBefore(child, old);
      else (morph(old, child), (old = old.nextSibling));
    }
    while (old) ((rest) => (old.remove(), (old = rest)))(old.nextSibling);
  }
</script>`;

const FORMS = {
  div: (word) =>
    `<div id="b" class="spiderette-game" data-position="8S / 9D" data-moves="1-2"><ol data-slot="captions"><li>${word} before</li><li>${word} after</li></ol></div>`,
  element: (word) =>
    `<spiderette-game id="b" position="8S / 9D" moves="1-2"><ol slot="captions"><li>${word} before</li><li>${word} after</li></ol></spiderette-game>`,
};
const BACK = '<button data-commandfor="b" data-command="--back">Rewind</button>';

const getCaptions = (page) => page.locator('[part=caption]:not(.plain-caption)').allTextContents();
const morphTo = (page, markup) =>
  page.evaluate(
    (innerHTML) => morph(document.querySelector('main'), Object.assign(document.createElement('main'), { innerHTML })),
    markup,
  );

for (const [name, createMarkup] of Object.entries(FORMS)) {
  test(`the ${name} form, morphed, shows the new captions once, and keeps its game, its focus and its buttons`, async () => {
    const page = await site.open(`<main>${createMarkup('Old')}${BACK}</main>`, { head: SCRIPT + MORPH });
    await drag(page, EIGHT, '[data-card="9D"]');
    for (const word of ['Old', 'New', 'Newest']) {
      await morphTo(page, createMarkup(word) + BACK);
      await waitForBoards(page);
      assert.deepEqual(await getCaptions(page), [`${word} before`, `${word} after`]);
      assert.deepEqual(await page.evaluate(() => [game.state.moves, document.activeElement === game]), [['1-2'], true]);
    }
    await page.getByText('Rewind').click();
    assert.deepEqual((await getState(page)).moves, []);
  });

  for (const [description, copy] of [
    ['cloned', (main) => main.replaceWith(main.cloneNode(true))],
    ['restored from a snapshot', (main) => void (main.innerHTML += '')],
  ]) {
    test(`the ${name} form, once ${description}, is one board, which responds to its buttons and attributes`, async () => {
      const page = await site.open(`<main>${createMarkup('Old')}${BACK}</main>`);
      await page.locator('main').evaluate(copy);
      await waitForBoards(page);
      assert.deepEqual(await getCaptions(page), ['Old before', 'Old after']);
      await playMoves(page, ['1-2']);
      await page.getByText('Rewind').click();
      assert.deepEqual((await getState(page)).moves, []);
      await page
        .locator('#b')
        .evaluate((board, attribute) => board.setAttribute(attribute, '4S / 5D'), name === 'div' ? 'data-position' : 'position');
      assert.equal((await getState(page)).position, '4S / 5D');
    });
  }
}

test('a div mounts when it is given the class, and unmounts when the class is removed', async () => {
  const page = await site.open('<div id="b" data-position="8S / 9D">Plain words</div>');
  await page.locator('#b').evaluate((div) => div.classList.add('spiderette-game'));
  await page.locator(EIGHT).waitFor();
  assert.equal(await page.evaluate(() => document.body.innerText.includes('Plain words')), false);
  await page.locator('#b').evaluate((div) => div.classList.remove('spiderette-game'));
  assert.deepEqual(await page.evaluate(() => [document.body.innerText, document.querySelector('spiderette-game')]), [
    'Plain words',
    null,
  ]);
});

const FRAMEWORK_SETUPS = {
  React: `import { createElement as h } from 'react';
    import { flushSync } from 'react-dom';
    import { createRoot } from 'react-dom/client';
    const root = createRoot(document.querySelector('main'));
    const render = (tree) => flushSync(() => root.render(tree));
    const CLASS = 'className';`,
  Vue: `import { h, render as draw } from 'vue';
    const render = (tree) => draw(tree, document.querySelector('main'));
    const CLASS = 'class';`,
};
const RENDER_DIV_SCRIPT = `window.show = (words) => render(words && h('div', { [CLASS]: 'spiderette-game', 'data-position': '8S / 9D', 'data-task': '1-2' },
  words.map((word) => h('button', { key: word, 'data-slot': 'success', onClick: () => (window.clicked = word) }, word))));`;

for (const [name, setup] of Object.entries(FRAMEWORK_SETUPS)) {
  test(`${name} adds, moves and removes the children of a div, and receives their clicks`, async () => {
    site.server.pages.set(`/${name}.js`, { body: await bundleApp({ 'main.js': setup + RENDER_DIV_SCRIPT }) });
    const page = await site.open('<main></main>', { head: `${SCRIPT}<script type="module" src="/${name}.js"></script>` });
    await page.evaluate(() => show(['One']));
    await waitForBoards(page);
    await playMoves(page, ['1-2']);
    for (const words of [['Two', 'One'], ['One', 'Three', 'Two'], [], ['Four']]) {
      await page.evaluate((each) => show(each), words);
      await waitForBoards(page);
      assert.deepEqual(await page.locator('main button[data-slot]:visible').allTextContents(), words);
    }
    await page.locator('main button[data-slot]:visible').click();
    assert.deepEqual(await page.evaluate(() => [window.clicked, game.state.moves]), ['Four', ['1-2']]);
    await page.evaluate(() => show(null));
  });
}

/** As Chrome does it: each text node is replaced by a `<font>` with a new one. */
const translatePage = (page) =>
  page.evaluate(() => {
    for (const { shadowRoot } of document.querySelectorAll('spiderette-game, spiderette-stats, spiderette-calendar')) {
      const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode())
        if (walker.currentNode.data.trim() && !walker.currentNode.parentElement?.closest('svg')) nodes.push(walker.currentNode);
      for (const node of nodes) node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
    }
  });

test('a translated board updates its text like an untranslated one', async () => {
  const body = `<spiderette-game id="g" deal="1"></spiderette-game><spiderette-stats for="g"></spiderette-stats><spiderette-calendar for="g"></spiderette-calendar>`;
  const pages = [await site.open(body), await site.open(body)];
  const getTexts = async (page) => {
    await waitForBoards(page);
    const texts = await page
      .locator('[part=frame], spiderette-stats, spiderette-calendar')
      .evaluateAll((all) => all.map((each) => (each.shadowRoot ?? each).textContent));
    return texts.map((text) => text.replace(/\d+:\d\d/g, '').replace(/\s+/g, ' '));
  };
  for (const action of [
    (page) => playMoves(page, ['1-1']),
    (page) => playMoves(page, ['3-1']),
    (page) => playMoves(page, ['2-4']),
    (page) => page.evaluate(() => game.newGame(2)),
    (page) => page.locator('spiderette-calendar').getByRole('button', { name: 'Previous month' }).click(),
  ]) {
    await translatePage(pages[0]);
    for (const page of pages) await action(page);
    assert.deepEqual(await getTexts(pages[0]), await getTexts(pages[1]));
  }
});

test('a notice follows a change of lang', async () => {
  const page = await site.open(GAME, { head: `${SCRIPT}<script src="/locales/de.js"></script>` });
  const getNoticeText = () => page.textContent('[part=notice] p');
  await playMoves(page, ['3-1']);
  const english = await getNoticeText();
  await page.evaluate(() => void (document.documentElement.lang = 'de'));
  const german = await getNoticeText();
  await playMoves(page, ['3-1']);
  assert.notEqual(german, english);
  assert.equal(await getNoticeText(), german);
});

test('moved into another document and back, a board and its companions keep their styles, and the game continues', async () => {
  const page =
    await site.open(`<style>iframe { position: fixed; inset: 0; border: 0 }</style><main style="width: 600px"><spiderette-game id="g" deal="1"></spiderette-game><spiderette-stats for="g"></spiderette-stats>
    <spiderette-calendar for="g"></spiderette-calendar></main><iframe width="700" height="850" srcdoc="<!doctype html><body>"></iframe>`);
  const [, frame] = page.frames();
  const getStyles = async (context) => {
    await page.evaluate(() => game.ready);
    return context
      .locator('[part=frame], dl.stats, spiderette-calendar button')
      .evaluateAll((all) => all.map((each) => [getComputedStyle(each).display, each.offsetWidth]));
  };
  const expected = await getStyles(page);
  await page.evaluate(() => frames[0].document.body.append(document.querySelector('main')));
  assert.deepEqual(await getStyles(frame), expected);
  // Firefox's driver cannot locate a node that has changed documents.
  for (const selector of [EIGHT, NINE, '.more', '.rules', 'dialog header button']) {
    const point = await page.evaluate((targetSelector) => {
      for (const animation of game.shadowRoot.getAnimations()) animation.finish();
      const { x, y } = game.shadowRoot.querySelector(targetSelector).getBoundingClientRect();
      return [x + 20, y + 20];
    }, selector);
    await page.mouse.click(...point);
  }
  await page.evaluate(() => document.body.prepend(frames[0].document.querySelector('main')));
  await page.locator('iframe').evaluate((iframe) => iframe.remove());
  assert.deepEqual(await getStyles(page), expected);
  await page.evaluate(() => game.focus());
  await page.keyboard.press('Space');
  assert.deepEqual((await getState(page)).moves, ['2-4', 'deal']);
});
