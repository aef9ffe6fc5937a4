// Devices with skewed clocks play and exchange backups at random. Every import must obey the merge laws in docs/storage.md.
import assert from 'node:assert/strict';
import { mock, test } from 'node:test';
import alea from 'seedrandom/lib/alea.js';
import { legalMoves } from '../../src/engine/index.ts';
import { getPosition } from '../../src/game/game.ts';
import { useProfiles } from '../support/profiles.js';
import { getLoggedErrors, getWinningLine } from '../support/tabs.js';

const [RUN_COUNT, STEP_COUNT] = [25, 70];
const NOON = Date.parse('2027-01-02T12:00Z');
const CLOCK_SKEWS_MS = [0, -7_200_000, 18_000_000];
const LINE = getWinningLine('spidike');
const createProfile = useProfiles();
/** The value of `performance.now()`, which playing times are measured with. */
let monotonicTimeMs = 0;

const listLines = (tab) => tab.data.listGamesInProgress().map(({ id, moves }) => `${id} ${moves} `);

/** Asserts that the imports in `runImport` take nothing from `tab`. */
async function assertNoLoss(tab, runImport, discardedLines, label) {
  const [stats, lines] = [tab.stats, listLines(tab)];
  await runImport();
  assert.ok(tab.stats.won >= stats.won, `${label}: a win was removed`);
  assert.ok((tab.stats.bestTimeMs ?? Infinity) <= (stats.bestTimeMs ?? Infinity), `${label}: the best time got worse`);
  for (const line of lines) {
    const isKept = [...listLines(tab), ...discardedLines].some((other) => other.startsWith(line));
    assert.ok(isKept, `${label}: the line "${line}" was dropped`);
  }
}

/** Returns the devices, and every backup that they made. */
async function runScenario(seed) {
  const random = alea(`merge ${seed}`);
  const pickItem = (list) => list[Math.floor(random() * list.length)];
  const attributes = { variant: 'spidike', deal: seed % 2 ? 2 : 'daily' };
  const tabs = await Promise.all(CLOCK_SKEWS_MS.map(() => createProfile().openTab(attributes).waitUntilIdle()));
  const { moves: dailyMoves } = await tabs[0].session.solver.solve(tabs[0].store.game, { timeMs: Infinity });
  const backups = [];
  /** The lines that a player has ended or overwritten, which no merge has to keep. */
  const discardedLines = [];
  const discardLine = ({ store: { game } }) =>
    discardedLines.push(`${game.id} ${game.history.map(({ text }) => text).join(' ')} `);

  const playMove = (tab) => {
    const { game } = tab.store;
    if (game.moveCount < game.history.length) discardLine(tab);
    tab.store.move(pickItem(legalMoves(getPosition(game), game.rules)) ?? { type: 'deal' });
  };
  const winGame = (tab) => {
    discardLine(tab);
    tab.store.restart();
    if (tab.store.game.day) for (const move of dailyMoves) tab.store.move(move);
    else tab.playMoves(LINE);
  };
  const importBackup = async (tab) => {
    backups.push(await pickItem(tabs).exportText());
    const backup = random() < 0.7 ? backups.at(-1) : pickItem(backups);
    const options = { undoesReset: random() < 0.5 };
    await assertNoLoss(tab, () => tab.session.importData(backup, options), discardedLines, `seed ${seed}`);
    const stored = structuredClone([tab.profile.local, tab.profile.database]);
    const summary = await tab.session.importData(backup, options);
    assert.deepEqual(summary, { resultCount: 0, gameCount: 0, hasNewSettings: false }, `seed ${seed}`);
    assert.deepEqual([tab.profile.local, tab.profile.database], stored, `seed ${seed}: a repeated import changed the data`);
  };
  const resumeGame = (tab) => {
    const saved = pickItem(tab.data.listGamesInProgress());
    if (saved) tab.session.fullGame.resumeSave(saved);
  };
  const actions = [
    [10, playMove],
    [2, ({ store }) => store.undo()],
    [1, ({ store }) => store.redo()],
    [1, ({ store }) => store.updateGame({ hints: store.game.hints + 1 })],
    [1, winGame],
    [2, (tab) => discardLine(tab) && tab.dealGame(pickItem([2, 'daily']))],
    [1, resumeGame],
    [1, ({ session }) => random() < 0.5 && session.fullGame.statistics.reset()],
    [1, ({ session }) => session.settings.saveChoices({ sound: false, leftHanded: random() < 0.5 })],
    [1, (tab) => (tabs[tabs.indexOf(tab)] = tab.reload())],
    [7, importBackup],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  for (let step = 0; step < STEP_COUNT; step++) {
    const index = Math.floor(random() * tabs.length);
    monotonicTimeMs += 1000;
    mock.timers.setTime(NOON + step * 1000 + CLOCK_SKEWS_MS[index]);
    await pickItem(actions)(tabs[index]);
    await tabs[index].waitUntilIdle();
  }
  return { tabs, backups, random };
}

/** The data of a new device, whose board is on another page, after it has imported `backups`. */
async function importAll(backups) {
  const tab = createProfile().openTab({ variant: 'spidike', deal: 9 }, '/other');
  for (const backup of backups) await tab.session.importData(backup);
  await tab.waitUntilIdle();
  const { games, ...data } = await tab.session.exportData();
  // Which boards a save has been on is not part of the laws.
  return { ...data, stats: tab.stats, games: games.map((saved) => ({ ...saved, boards: [] })) };
}

test('imports are idempotent, independent of order, and take no win, best time or move away', async (context) => {
  const logged = context.mock.method(console, 'error');
  context.mock.method(performance, 'now', () => monotonicTimeMs);
  const totals = { won: 0, divergedLines: 0 };
  for (let seed = 0; seed < RUN_COUNT; seed++) {
    const { tabs, backups, random } = await runScenario(seed);
    const sample = [...backups.filter(() => random() < 0.3), ...(await Promise.all(tabs.map((tab) => tab.exportText())))];
    const shuffled = sample.map((backup) => [random(), backup]).sort(([a], [b]) => a - b);
    const expected = await importAll(sample);
    assert.deepEqual(await importAll(sample.toReversed()), expected, `seed ${seed}`);
    assert.deepEqual(await importAll(shuffled.map(([, backup]) => backup)), expected, `seed ${seed}`);
    totals.won += expected.stats.won;
    totals.divergedLines += expected.games.length - new Set(expected.games.map(({ id }) => id)).size;
    for (const tab of tabs) tab.close();
  }
  assert.deepEqual(getLoggedErrors(logged), []);
  assert.ok(totals.won > RUN_COUNT / 2 && totals.divergedLines > RUN_COUNT / 5, JSON.stringify(totals));
});
