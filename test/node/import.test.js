// Two devices, A and B, exchange their data.
import assert from 'node:assert/strict';
import { mock, test } from 'node:test';
import { FORMAT_1, FORMAT_2, useProfiles } from '../support/profiles.js';
import { getWinningLine } from '../support/tabs.js';

const LINE = getWinningLine('spidike');
const BOARD = { variant: 'spidike', deal: 2 };
const DAILY = { variant: 'spidike', deal: 'daily' };
const RESTORE = { undoesReset: true };
const createProfile = useProfiles();

const openDevices = (attributes) => Promise.all([0, 1].map(() => createProfile().openTab(attributes).waitUntilIdle()));
const solveGame = async ({ session, store }) => (await session.solver.solve(store.game, { timeMs: Infinity })).moves;
const listMoveCounts = (tab) => tab.data.listGamesInProgress().map(({ moveCount }) => moveCount);

/** Wins the tab's game in `elapsedMs` of playing time. */
async function winGame(tab, elapsedMs) {
  const [firstMove, ...otherMoves] = await solveGame(tab);
  const now = mock.method(performance, 'now', () => 0);
  tab.store.move(firstMove);
  now.mock.mockImplementation(() => elapsedMs);
  for (const move of otherMoves) tab.store.move(move);
  now.mock.restore();
  mock.timers.tick(60_000);
  await tab.waitUntilIdle();
}

/** B takes over A's game at move 5, and plays on to move 17. */
async function openStaleAndCurrentCopy() {
  const [a, b] = await openDevices(BOARD);
  a.playMoves(LINE.slice(0, 5));
  assert.deepEqual(await b.importFrom(a), { resultCount: 0, gameCount: 1, hasNewSettings: false });
  assert.ok(b.playMoves(LINE.slice(5, 17)));
  return [a, b];
}

test('a daily deal that both have won counts once, with the better time', async () => {
  const [a, b] = await openDevices(DAILY);
  await winGame(a, 3000);
  await winGame(b, 1000);
  await b.importFrom(a, RESTORE);
  await a.importFrom(b, RESTORE);
  for (const tab of [a, b]) assert.deepEqual([tab.record, tab.stats.bestTimeMs], ['1/1', 1000]);
});

test("A's reset does not clear B's win of the same day", async () => {
  const [a, b] = await openDevices(DAILY);
  await winGame(a, 3000);
  await winGame(b, 1000);
  await a.session.fullGame.statistics.reset();
  await b.importFrom(a, RESTORE);
  assert.deepEqual([b.record, b.stats.bestTimeMs], ['1/1', 1000]);
});

test('hints, undo and redo on a stale copy take no move back', async () => {
  const [a, b] = await openStaleAndCurrentCopy();
  for (let hints = 1; hints < 20; hints++) {
    a.store.updateGame({ hints });
    a.store.undo();
    a.store.redo();
  }
  assert.equal((await b.importFrom(a, RESTORE)).gameCount, 0);
  assert.equal((await a.importFrom(b, RESTORE)).gameCount, 1);
  for (const tab of [a, b]) assert.deepEqual([tab.state.moves.length, listMoveCounts(tab)], [17, [17]]);
});

test('giving up a stale copy neither ends the game nor counts a loss', async () => {
  const [a, b] = await openStaleAndCurrentCopy();
  a.dealGame('random');
  await b.importFrom(a, RESTORE);
  assert.deepEqual([b.state.moves.length, b.record, a.record], [17, '0/0', '0/1']);
  await a.importFrom(b);
  const reloaded = await b.reload().waitUntilIdle();
  assert.deepEqual([reloaded.state.moves.length, reloaded.record, a.record], [17, '0/0', '0/0']);
  reloaded.dealGame('random');
  await a.importFrom(reloaded);
  assert.deepEqual([reloaded.record, a.record, listMoveCounts(a)], ['0/1', '0/1', []]);
});

test('two lines of one attempt are both kept, and each device stays on its own', async () => {
  const [a, b] = await openStaleAndCurrentCopy();
  a.store.restart();
  assert.ok(a.playMoves(['deal', 'deal', 'deal']));
  await a.importFrom(b);
  await b.importFrom(a);
  assert.deepEqual([a.state.moves.length, b.state.moves.length, listMoveCounts(a), listMoveCounts(b)], [3, 17, [3, 17], [17, 3]]);
});

test("a device's own earlier export adds nothing after an undo and another move", async () => {
  const [, b] = await openStaleAndCurrentCopy();
  const earlier = await b.exportText();
  b.store.restart();
  assert.ok(b.playMoves(['deal', 'deal', 'deal']));
  assert.equal((await b.session.importData(earlier)).gameCount, 0);
  assert.deepEqual([b.state.moves.length, listMoveCounts(b)], [3, [3]]);
});

test("a new tab opens this device's daily game, and the other device's is listed", async () => {
  const [a, b] = await openDevices(DAILY);
  const moves = await solveGame(b);
  for (const move of moves.slice(0, 20)) b.store.move(move);
  mock.timers.tick(60_000);
  for (const move of moves.slice(0, 2)) a.store.move(move);
  await b.importFrom(a, RESTORE);
  const newTab = await b.profile.openTab(DAILY).waitUntilIdle();
  assert.deepEqual([newTab.state.moves.length, listMoveCounts(newTab)], [20, [20, 2]]);
});

test('a started daily game continues when the other device has won that day, and giving it up is no loss', async () => {
  const [a, b] = await openDevices(DAILY);
  b.playMoves(['deal']);
  await winGame(a, 3000);
  await b.importFrom(a);
  assert.deepEqual([b.state.moves, b.record], [['deal'], '1/1']);
  b.dealGame('random');
  assert.deepEqual([(await b.waitUntilIdle()).record, b.stats.streak, listMoveCounts(b)], ['1/1', 1, []]);
});

test('Restore undoes a reset, and a background import does not', async () => {
  const tab = await createProfile(FORMAT_2).openTab(BOARD).waitUntilIdle();
  const backup = await tab.exportText();
  await tab.session.fullGame.statistics.reset();
  assert.deepEqual([(await tab.session.importData(backup)).resultCount, tab.record], [0, '0/0']);
  assert.deepEqual([(await tab.session.importData(backup, RESTORE)).resultCount, tab.record], [2, '3/5']);
  assert.equal((await tab.reload().waitUntilIdle()).record, '3/5');
});

test('an import merges both ways to the same thing, and a second import changes nothing', async () => {
  const [phone, laptop] = [
    await createProfile(FORMAT_1).openTab(BOARD).waitUntilIdle(),
    await createProfile().openTab(BOARD).waitUntilIdle(),
  ];
  laptop.playMoves(LINE);
  laptop.session.settings.saveChoices({ sound: false, fourColor: true });
  for (const [from, to] of [
    [phone, laptop],
    [laptop, phone],
    [phone, laptop],
  ])
    await to.importFrom(from);
  assert.deepEqual([phone.record, laptop.record, laptop.state.moves], ['4/6', '4/6', ['deal', '7-6']]);
  assert.deepEqual(
    [phone, laptop].map(({ session }) => [session.settings.values.sound, session.settings.values.fourColor]),
    [
      [true, true],
      [false, true],
    ],
  );
  const before = structuredClone([laptop.profile.local, laptop.profile.database]);
  laptop.store.setVisibility({ isPageVisible: false });
  phone.store.setVisibility({ isPageVisible: false });
  await laptop.importFrom(phone);
  const once = structuredClone([laptop.profile.local, laptop.profile.database]);
  await laptop.importFrom(phone);
  assert.deepEqual([laptop.profile.local, laptop.profile.database], once);
  assert.deepEqual(once[1], before[1]);
});

test('an import never takes a game back, brings a finished one back, or clears results', async () => {
  const [one, other] = [
    await createProfile().openTab(BOARD).waitUntilIdle(),
    await createProfile().openTab(BOARD).waitUntilIdle(),
  ];
  one.playMoves(LINE.slice(0, 3));
  const early = await one.session.exportData();
  one.playMoves(LINE.slice(3, 9));
  await one.session.importData(early);
  assert.equal((await one.waitUntilIdle()).state.moves.length, 9);
  await other.importFrom(one);
  other.playMoves(LINE.slice(9));
  await one.importFrom(other);
  await one.session.importData(early);
  assert.deepEqual([(await one.waitUntilIdle()).state.status, one.record], ['won', '1/1']);
  await other.session.fullGame.statistics.reset();
  await one.importFrom(other);
  await other.importFrom(one);
  assert.deepEqual([one.record, other.record], ['1/1', '0/0']);
});

test("an import keeps this device's own game, and the other one opens after it", async () => {
  const [one, other] = [
    await createProfile().openTab(BOARD).waitUntilIdle(),
    await createProfile().openTab(BOARD).waitUntilIdle(),
  ];
  one.playMoves(['deal']);
  other.playMoves(LINE.slice(0, 4));
  await other.importFrom(one);
  assert.ok(other.playMoves(LINE.slice(4)));
  assert.deepEqual((await other.reload().waitUntilIdle()).state.moves, ['deal']);
});

test('data that is bad, newer or too large gets its own error, and changes nothing', async () => {
  const source = await createProfile(FORMAT_2).openTab(BOARD).waitUntilIdle();
  const good = await source.session.exportData();
  const tab = await createProfile().openTab(BOARD).waitUntilIdle();
  for (const [bad, message] of [
    [null, /not a backup/],
    ['{"title":', /not a backup/],
    ['{"product":', /damaged/],
    [JSON.stringify(good).slice(0, -30), /damaged/],
    [{ ...good, format: 4 }, /newer version/],
    [{ ...good, results: Array(100_001).fill(null) }, /too large/],
    [' '.repeat(40_000_001), /too large/],
    [{ ...good, results: [...good.results, { ...good.results[0], elapsedMs: -1 }] }, /damaged, at "results\.2/],
    [{ ...good, games: [{ ...good.games[0], moves: 'deal 1-1' }] }, /damaged, at "games\.0\.moves"/],
  ]) {
    await assert.rejects(tab.session.importData(bad), message);
  }
  assert.deepEqual([tab.profile.local.size, tab.profile.database.size, tab.record], [0, 0, '0/0']);
  await tab.session.importData(`\ufeff${JSON.stringify(good, null, 2).replaceAll('\n', '\r\n')}`);
  assert.equal(tab.record, '3/5');
});
