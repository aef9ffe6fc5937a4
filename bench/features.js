// Each feature through the element's own methods, on a usual input and on one ten times the size.
import { diagram } from '../dist/diagram.js';
import { getMedian, roundToTenth } from './harness.js';

const OPENING = '2-4 6-7 3-2 7-4x2 deal 5-1 deal 4-3 1-6 2-7 deal 4-5 deal 5-3 2-6 6-2x2 3-5 5-3 5-6 3-6'.split(' ');

/** Returns `length` legal moves of deal 1: the opening, then one move and its inverse, repeated. */
export const createLongLine = (length) =>
  [...OPENING, ...Array.from({ length }, (_, index) => (index % 2 ? '3-6' : '6-3'))].slice(0, length);

/** Runs in the page. Each case mounts a new board and returns the function to measure. */
async function measureInPage({ name, size, line }) {
  const mountGame = async (properties) => {
    const game = Object.assign(document.createElement('spiderette-game'), { storage: `${Math.random()}`, ...properties });
    document.body.replaceChildren(game);
    await game.ready;
    line.slice(0, properties.deal ? size : 0).forEach((move) => game.move(move));
    await game.ready;
    return game;
  };
  const createExportData = async () => {
    const source = await mountGame({ deal: 1 });
    await source.newGame(2);
    const data = await source.exportData();
    const results = Array.from({ length: size }, (_, index) => ({ ...data.results[0], id: `r${index}`, endedAt: index }));
    return { ...data, results };
  };
  const cases = {
    hint: () => mountGame({ deal: 1 }).then((game) => () => game.hint()),
    review: () => mountGame({ deal: 1 }).then((game) => () => game.review()),
    'easy deal': () => mountGame({ easy: true }).then((game) => () => game.newGame()),
    async import() {
      const [data, game] = [await createExportData(), await mountGame({})];
      return () => game.importData(data);
    },
    async export() {
      const [data, game] = [await createExportData(), await mountGame({})];
      await game.importData(data);
      return () => game.exportData();
    },
  };
  const call = await cases[name]();
  const start = performance.now();
  await call();
  return performance.now() - start;
}

function measureDiagram(size) {
  const attributes = { deal: 1, moves: createLongLine(size), step: size };
  const start = performance.now();
  diagram(attributes);
  return performance.now() - start;
}

export async function benchmarkFeatures(harness, { runs }) {
  const { page, close } = await harness.openGame('');
  const table = {};
  const recordSamples = async (label, measureSample) => {
    const times = [];
    for (let run = 0; run < runs; run++) times.push(await measureSample());
    table[label] = { 'median ms': roundToTenth(getMedian(times)), 'worst ms': roundToTenth(Math.max(...times)) };
  };
  const createPageSampler = (name, size) => () =>
    page.evaluate(measureInPage, { name, size, line: createLongLine(name.endsWith('port') ? 1 : size) });
  for (const name of ['hint', 'review'])
    for (const size of [100, 1000]) await recordSamples(`${name} after ${size} moves`, createPageSampler(name, size));
  await recordSamples('easy deal', createPageSampler('easy deal', 0));
  for (const name of ['import', 'export'])
    for (const size of [500, 5000]) await recordSamples(`${name} of ${size} results`, createPageSampler(name, size));
  for (const size of [20, 200])
    await recordSamples(`diagram after ${size} moves (Node, unthrottled)`, () => measureDiagram(size));
  console.log(`\nFeatures, over ${runs} runs`);
  console.table(table);
  await close();
}
