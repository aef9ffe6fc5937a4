import { parseMove, parsePosition } from '../dist/engine.js';
import { getMedian } from './harness.js';
import { IDLE_MS, measureInput } from './input-latency.js';
import { findPaddedWin } from './long-lines.js';

const getPointOn = (page, selector) =>
  page.evaluate((targetSelector) => {
    const { x, y, width } = window.game.shadowRoot.querySelector(targetSelector).getBoundingClientRect();
    return [x + width / 2, y + width * 0.12];
  }, selector);

/** A point on the first of the last `count` cards of a pile. It is found by coordinates, since a card may have a twin. */
const getPointOnCards = (page, pile, count = 1) =>
  page.evaluate(
    ([pileName, cardCount]) => {
      const { shadowRoot } = window.game;
      const box = shadowRoot.querySelector(`[data-pile="${pileName}"]`).getBoundingClientRect();
      return [...shadowRoot.querySelectorAll('[data-card]')]
        .sort((a, b) => a.style.zIndex - b.style.zIndex)
        .map((card) => card.getBoundingClientRect())
        .map(({ x, y, width }) => [x + width / 2, y + width * 0.12])
        .filter(([x, y]) => x > box.left && x < box.right && y > box.top && y < box.bottom)
        .at(-cardCount);
    },
    [pile, count],
  );

const formatPile = (pile) => (typeof pile === 'number' ? pile + 1 : (pile ?? 'foundation'));
const getPileKey = (pile) => (typeof pile === 'number' ? `${(pile + 1) % 10}` : (pile?.[0] ?? 'c'));

/** Calls a method in its own task, so that the sample excludes Playwright's evaluation. */
const callMethod = (page, ...invocation) =>
  page.evaluate(([method, value]) => void setTimeout(() => (window.markInput(), window.game[method](value)), 50), invocation);

/** Each function performs the preliminary input of a move, and returns the final input, which is the one measured. */
const INPUT_METHODS = {
  async drag({ page }, { from, to }) {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 4 });
    return () => page.mouse.up();
  },
  async tap({ page }, { from, to }) {
    await page.touchscreen.tap(...from);
    return () => page.touchscreen.tap(...to);
  },
  async key({ page }, { move }) {
    await page.evaluate(() => window.game.focus());
    await page.keyboard.press(getPileKey(move.from));
    return () => page.keyboard.press(getPileKey(move.to));
  },
  method:
    ({ page }, { text }) =>
    () =>
      callMethod(page, 'move', text),
};

async function reportDragMutations({ page, getMetrics }) {
  await page.waitForTimeout(IDLE_MS);
  const [x, y] = await getPointOn(page, '.liftable');
  await page.evaluate(() => {
    window.redraws = 0;
    new MutationObserver((changes) => (window.redraws += changes.length)).observe(window.game.shadowRoot, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  const before = await getMetrics();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 300, y + 200, { steps: 60 });
  const layouts = (await getMetrics()).LayoutCount - before.LayoutCount;
  console.log(
    `A drag of 60 steps: ${layouts} layouts, ${await page.evaluate(() => window.redraws)} nodes added, removed or rewritten`,
  );
}

const playMoves = (page, texts) => page.evaluate((line) => line.forEach((text) => window.game.move(text)), texts);
const waitForAnimations = (page) => page.waitForFunction(() => !window.game.shadowRoot.getAnimations().length);

/** Measures `text` through each input method, and its undo. It restores the position. */
async function measureMove(opened, text, move, recordSample) {
  const { page } = opened;
  for (const [name, prepare] of Object.entries(INPUT_METHODS)) {
    await waitForAnimations(page);
    const from = await getPointOnCards(page, formatPile(move.from), move.count);
    const to = await getPointOn(page, `[data-pile="${formatPile(move.to)}"]`);
    const moveCount = await page.evaluate(() => window.game.state.moves.length);
    recordSample(name, await measureInput(page, await prepare(opened, { text, move, from, to })));
    if ((await page.evaluate(() => window.game.state.moves.length)) <= moveCount)
      throw new Error(`${name} did not play ${text}.`);
    if (name === 'method') recordSample('undo', await measureInput(page, () => callMethod(page, 'undo')));
    else await page.evaluate(() => window.game.undo());
  }
}

/** The time from replacing the board to a drawn, resumed game. */
const measureResume = (page) =>
  page.evaluate(async () => {
    const start = performance.now();
    const copy = window.game.cloneNode();
    window.game.remove();
    await (window.game = document.body.appendChild(copy)).ready;
    return performance.now() - start;
  });

/** Plays `before`, and then samples `sampleCount` moves and stock deals spread over `ending`. Returns each input's median. */
async function measureGame(harness, attributes, before, ending, sampleCount) {
  const opened = await harness.openGame(`<spiderette-game ${attributes}></spiderette-game>`, { hasTouch: true });
  const { page } = opened;
  const times = Object.fromEntries([...Object.keys(INPUT_METHODS), 'undo', 'stock deal'].map((name) => [name, []]));
  const recordSample = (name, { input, frame }) => times[name].push(input + frame);
  await playMoves(page, before);
  for (const [index, text] of ending.slice(0, -1).entries()) {
    const { position, rules } = await page.evaluate(() => window.game.state);
    const move = parseMove(text, parsePosition(position, rules), rules);
    const isDue = times.drag.length < ((index + 1) / ending.length) * sampleCount;
    if (isDue && move.type === 'move') await measureMove(opened, text, move, recordSample);
    if (move.type === 'deal' && times['stock deal'].length < sampleCount) {
      await waitForAnimations(page);
      const stock = await getPointOn(page, '[data-pile=stock]');
      recordSample('stock deal', await measureInput(page, () => page.mouse.click(...stock)));
      await page.evaluate(() => window.game.undo());
    }
    await playMoves(page, [text]);
  }
  times.resume = [await measureResume(page)];
  await opened.close();
  const medians = Object.entries(times).map(([name, list]) => [name, Math.round(getMedian(list))]);
  return { moves: before.length + ending.length, ...Object.fromEntries(medians) };
}

export async function benchmarkResponse(harness, { variants, runs }) {
  const table = {};
  for (const variant of variants) {
    const { dealNumber, opening, padding, ending } = await findPaddedWin(variant);
    const attributes = `variant="${variant}" deal="${dealNumber}"`;
    table[variant] = await measureGame(harness, attributes, opening, ending, runs);
    table[`${variant}, ten times`] = await measureGame(harness, attributes, [...opening, ...padding], ending, runs);
  }
  console.log(`\nMain-thread ms from input to the frame that shows it, medians of up to ${runs} samples`);
  console.table(table);

  const opened = await harness.openGame('<spiderette-game deal="1"></spiderette-game>');
  await reportDragMutations(opened);
  await opened.close();
}
