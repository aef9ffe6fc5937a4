// Several tabs of one profile run random actions. Then every game that was started must count exactly once.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as waitForNextTask } from 'node:timers/promises';
import alea from 'seedrandom/lib/alea.js';
import { legalMoves, rulesFor } from '../../src/engine/index.ts';
import { getPosition } from '../../src/game/game.ts';
import { serializeRules } from '../../src/storage/format.ts';
import { computeStatistics } from '../../src/storage/statistics.ts';
import { getLoggedErrors, Profile, getWinningLine } from '../support/tabs.js';

const [RUN_COUNT, STEP_COUNT] = [60, 80];
const DAY_MS = 86_400_000;
const PATHS = ['/', '/daily'];
const VARIANTS = ['spidike', 'spiderette'];
const DEALS = [undefined, 2, 'daily'];
const NAMES = [undefined, 'shared'];

/** The winning lines of the daily deals that a run can reach. */
const dailyLines = new Map();

async function findWinningLine(tab) {
  const { variant, dealNumber, day } = tab.state;
  if (dealNumber === 2) return getWinningLine(variant);
  if (!day || variant !== 'spidike') return undefined;
  if (!dailyLines.has(day)) dailyLines.set(day, (await tab.session.solver.solve(tab.store.game, { timeMs: Infinity }, 0)).moves);
  return dailyLines.get(day);
}

async function runScenario(seed, clock) {
  const random = alea(`model ${seed}`);
  const pickItem = (list) => list[Math.floor(random() * list.length)];
  const profile = new Profile();
  const started = new Set();
  const won = new Set();
  let midnightCount = 0;

  const observeTab = (tab) => {
    tab.store.events.subscribe(({ type, game, isFirstWin }) => {
      if (!tab.isOpen || !game || game.isPractice) return;
      if (type === 'move') started.add(game.id);
      if (isFirstWin) won.add(game.id);
    });
    return tab;
  };
  const pickAttributes = () => ({ variant: pickItem(VARIANTS), deal: pickItem(DEALS), saveAs: pickItem(NAMES) });
  const openTab = (attributes = pickAttributes(), path = pickItem(PATHS)) => observeTab(profile.openTab(attributes, path));
  const playToEnd = async (tab, omittedCount) => {
    const { id } = tab.store.game;
    const line = await findWinningLine(tab);
    if (!line || tab.store.game.id !== id) return;
    tab.store.restart();
    for (const move of line.slice(0, line.length - omittedCount))
      assert.ok(typeof move === 'string' ? tab.playMoves([move]) : tab.store.move(move));
  };

  const actions = [
    [3, () => openTab()],
    [10, ({ store }) => store.move(pickItem(legalMoves(getPosition(store.game), store.game.rules)) ?? { type: 'deal' })],
    [2, ({ store }) => store.undo()],
    [2, (tab) => playToEnd(tab, 0)],
    [1, (tab) => playToEnd(tab, 2)],
    [3, (tab) => tab.dealGame(pickItem(['random', 2, 'daily', { day: '2027-02-01' }]))],
    [
      2,
      (tab) =>
        tab.setAttributes(pickItem([{ variant: pickItem(VARIANTS) }, { deal: pickItem(DEALS) }, { saveAs: pickItem(NAMES) }])),
    ],
    [3, (tab) => observeTab(tab.reload())],
    [2, (tab) => tab.crash()],
    [1, (tab) => tab.close()],
    [3, (tab) => tab.session.handleTabReturn()],
    [3, () => waitForNextTask()],
    [1, (tab) => tab.waitUntilIdle()],
    [1, () => midnightCount++ < 2 && (clock.tick(DAY_MS), profile.tabs.forEach((tab) => tab.session.fullGame.dayClock.tick()))],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  for (let step = 0; step < STEP_COUNT; step++) {
    clock.tick(1000);
    await pickItem(actions)(pickItem([...profile.tabs]) ?? openTab());
  }
  profile.closeAllTabs();

  // Each game that has no result yet is listed as in progress, and can be given up from there.
  const lister = await openTab({}).waitUntilIdle();
  for (const saved of lister.data.listGamesInProgress()) lister.session.fullGame.persistence.abandonSave(saved);
  assert.deepEqual((await lister.waitUntilIdle()).data.listGamesInProgress(), [], `seed ${seed}`);
  lister.crash();

  const last = await openTab({}).waitUntilIdle();
  const results = last.data.results.list();
  last.crash();
  for (const id of started) {
    const result = results.find((each) => each.id === id);
    assert.ok(result, `seed ${seed}: a started game has no result`);
    if (won.has(id)) assert.ok(result.isWon, `seed ${seed}: a win was lost`);
  }
  assert.deepEqual(
    results.filter(({ id }) => !started.has(id)),
    [],
  );
  const played = VARIANTS.map(
    (variant) => computeStatistics(results, serializeRules(rulesFor(variant)), '2027-03-01').stats.played,
  );
  const attempts = new Set(
    results.filter(({ isCleared }) => !isCleared).map(({ id, isWon, day, variant }) => (isWon && day ? day + variant : id)),
  );
  assert.equal(played[0] + played[1], attempts.size, `seed ${seed}`);
  return { started: started.size, won: won.size };
}

test('every started game gets a result, and no attempt counts twice', async ({ mock }) => {
  const logged = mock.method(console, 'error');
  mock.timers.enable({ apis: ['Date'] });
  const totals = { started: 0, won: 0 };
  for (let seed = 0; seed < RUN_COUNT; seed++) {
    mock.timers.setTime(Date.parse('2027-03-01T12:00Z'));
    for (const [name, count] of Object.entries(await runScenario(seed, mock.timers))) totals[name] += count;
  }
  assert.deepEqual(getLoggedErrors(logged), []);
  assert.ok(totals.started > 5 * RUN_COUNT && totals.won > RUN_COUNT, JSON.stringify(totals));
});
