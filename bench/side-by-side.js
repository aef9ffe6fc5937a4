// Latency of the mouse inputs that both this game and the peer support, in interleaved runs.
import { rulesFor } from '../dist/engine.js';
import { compareWithBarePage, createSubjects } from './subjects.js';
import { measureInput } from './input-latency.js';

const RANKS = 'A23456789TJQK';
/** Each run yields up to this many samples per input. */
const ROUND_COUNT = 4;
/** Long enough for any subject's animation to end. */
const SETTLE_MS = 900;

async function getCenterPoint(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Returns the source and target points of a legal single-card move, or undefined if there is none. */
async function findMove(page, { topCards, getRank }) {
  const byColumn = new Map();
  for (const card of await page.locator(topCards).all()) {
    const point = await getCenterPoint(card);
    if (!(byColumn.get(point[0])?.point[1] > point[1]))
      byColumn.set(point[0], { point, rank: RANKS.indexOf(await card.evaluate(getRank)) });
  }
  const cards = [...byColumn.values()];
  return cards.flatMap((from) => cards.filter((to) => to.rank === from.rank + 1).map((to) => [from.point, to.point]))[0];
}

async function playRounds(harness, game, rules, recordSample) {
  const { page, close } = await harness.openPage(game.options);
  await page.goto(game.url);

  async function measureMove(name, moveCountDelta, input) {
    const before = await page.evaluate(game.getMoveCount);
    recordSample(name, await measureInput(page, input, SETTLE_MS));
    // A move may be followed by safe collections.
    if (Math.sign((await page.evaluate(game.getMoveCount)) - before) !== moveCountDelta)
      throw new Error(`Input "${name}" did not change the move count in direction ${moveCountDelta} on ${game.url}`);
  }
  async function clickButton(name, moveCountDelta, button) {
    const point = await getCenterPoint(page.locator(game.buttons[button]));
    await page.mouse.move(...point);
    await page.mouse.down();
    await measureMove(name, moveCountDelta, () => page.mouse.up());
  }

  for (let round = 0; round < ROUND_COUNT; round++) {
    await clickButton('stock deal', 1, 'deal');
    await clickButton('undo a deal', -1, 'undo');
    await clickButton('stock deal', 1, 'deal');
    // `findMove` compares only ranks.
    if (rules.build !== 'any-suit') continue;
    if (game.buttons.move) {
      await clickButton('drop', 1, 'move');
      await clickButton('undo a move', -1, 'undo');
    }
    const move = game.topCards && (await findMove(page, game));
    if (!move) continue;
    await page.mouse.move(...move[0]);
    await page.mouse.down();
    await page.mouse.move(...move[1], { steps: 4 });
    await measureMove('drop', 1, () => page.mouse.up());
    await clickButton('undo a move', -1, 'undo');
  }
  await close();
}

export async function benchmarkSideBySide(harness, { peer, runs, variant }) {
  const games = createSubjects(harness, peer, variant, 'deal="90002"');
  // The two builds run the same code once they are loaded.
  delete games['single file'];
  const times = {};
  for (let run = 0; run < runs; run++) {
    for (const name in games)
      await playRounds(harness, games[name], rulesFor(variant), (input, sample) =>
        ((times[input] ??= {})[name] ??= []).push(sample),
      );
  }
  const reportMedians = (title, byGame, getDuration) => {
    console.log(`\n${title}: the main thread's median time`);
    console.table(
      compareWithBarePage(Object.fromEntries(Object.entries(byGame).map(([name, list]) => [name, list.map(getDuration)]))),
    );
  };
  for (const [name, byGame] of Object.entries(times))
    reportMedians(`${name}, to the next frame`, byGame, ({ input, frame }) => input + frame);
  // The peer does not animate a deal.
  const animated = Object.entries(times['stock deal']).filter(([name]) => name !== 'peer');
  reportMedians('stock deal, with its animation', Object.fromEntries(animated), ({ all }) => all);
}
