import assert from 'node:assert/strict';
import { describe, mock, test } from 'node:test';
import * as fc from 'fast-check';
import { rulesFor } from '../../src/engine/index.ts';
import { getPageName } from '../../src/session/persistence/page-name.ts';
import { deserializeRules, serializeRules } from '../../src/storage/format.ts';
import { FORMAT_1, FORMAT_2, FORMAT_3, SPIDIKE_RULES, useProfiles } from '../support/profiles.js';
import { getLoggedErrors, getWinningLine } from '../support/tabs.js';

const LINE = getWinningLine('spidike');
const BOARD = { variant: 'spidike', deal: 2 };
const SEEDED = { seed: 20270104, numRuns: 100 };
const createProfile = useProfiles();

for (const [name, stored] of Object.entries({ 'format 1': FORMAT_1, 'format 2': FORMAT_2, 'format 3': FORMAT_3 })) {
  describe(name, () => {
    test('opens whole, and is added to', async () => {
      let tab = await createProfile(stored).openTab(BOARD).waitUntilIdle();
      assert.deepEqual(
        [tab.state.moves, Math.floor(tab.state.elapsedMs / 10_000), tab.session.notices.current],
        [['deal', '7-6'], 6, undefined],
      );
      assert.deepEqual(tab.stats, {
        played: 5,
        won: 3,
        winRate: 0.6,
        streak: 1,
        bestStreak: 2,
        bestTimeMs: 90000,
        dailyStreak: 1,
      });
      assert.ok(tab.session.settings.values.sound && tab.store.redo());
      tab = await tab.reload().waitUntilIdle();
      assert.deepEqual(tab.state.moves, ['deal', '7-6', '7-5']);
      tab.store.restart();
      tab.playMoves(LINE);
      tab = await tab.reload().waitUntilIdle();
      assert.deepEqual([tab.state.moves, tab.record, tab.stats.streak], [[], '4/6', 2]);
    });

    test('keeps what is readable of a damaged game, never overwrites it, and does not bring it back once it is over', async () => {
      const [[key, game]] = Object.entries(stored.local);
      const profile = createProfile({ local: { [key]: { ...game, moves: 'deal 1-1 7-5', elapsedMs: 'soon' } } });
      const damaged = profile.local.get(key);
      let tab = await profile.openTab(BOARD).waitUntilIdle();
      assert.deepEqual([tab.state.moves, !!tab.session.notices.current], [['deal'], true]);
      tab.playMoves(['deal']);
      tab = await tab.reload().waitUntilIdle();
      assert.deepEqual(tab.state.moves, ['deal', 'deal']);
      tab.dealGame(3);
      tab.dealGame(2);
      tab.close();
      tab = await profile.openTab(BOARD).waitUntilIdle();
      assert.deepEqual([tab.state.moves, tab.record, profile.local.get(key)], [[], '0/1', damaged]);
    });

    test('gives valid data after any damage', async () => {
      const logged = mock.method(console, 'error');
      const createDamage = (value) =>
        fc.oneof(
          fc.jsonValue(),
          fc
            .dictionary(fc.constantFrom(...Object.keys(value)), fc.jsonValue(), { maxKeys: 2 })
            .map((bad) => ({ ...value, ...bad })),
        );
      const damageRecords = (records) =>
        fc.record(Object.fromEntries(Object.entries(records).map(([key, value]) => [key, createDamage(value)])));
      await fc.assert(
        fc.asyncProperty(
          fc.record({ local: damageRecords(stored.local), database: damageRecords(stored.database) }),
          async (damaged) => {
            const tab = await createProfile(damaged).openTab(BOARD).waitUntilIdle();
            tab.dealGame(2);
            tab.store.restart();
            assert.ok(tab.playMoves(tab.state.variant === 'spidike' && tab.state.rules.goal === 'foundations' ? LINE : []));
            assert.ok(tab.stats.won <= tab.stats.played && tab.stats.winRate <= 1);
            await createProfile()
              .openTab(BOARD)
              .session.importData(await tab.session.exportData());
          },
        ),
        SEEDED,
      );
      assert.deepEqual(getLoggedErrors(logged), []);
      logged.mock.restore();
    });
  });
}

test('a format 1 win that was never counted counts once, and one that was does not count again', async () => {
  const [[key, game]] = Object.entries(FORMAT_1.local);
  for (const [id, expected] of [
    ['new', '4/6'],
    ['a', '3/5'],
  ]) {
    const ended = { ...game, id, stage: 'ended', moves: LINE.join(' '), cursor: LINE.length };
    const tab = await createProfile({ ...FORMAT_1, local: { [key]: ended } })
      .openTab(BOARD)
      .waitUntilIdle();
    assert.deepEqual([tab.record, (await tab.reload().waitUntilIdle()).record], [expected, expected]);
  }
});

test('a day that was won in format 1 is practice', async () => {
  const tab = await createProfile(FORMAT_1).openTab({ variant: 'spidike', deal: '2027-01-01' }).waitUntilIdle();
  tab.playMoves(['deal']);
  tab.dealGame('random');
  assert.equal((await tab.waitUntilIdle()).record, '3/5');
});

test("rules are stored as their differences from Spiderette's, so a new toggle changes no record", () => {
  assert.deepEqual([serializeRules(rulesFor('spiderette')), serializeRules(rulesFor('spidike'))], ['', SPIDIKE_RULES]);
  assert.deepEqual(deserializeRules(SPIDIKE_RULES), rulesFor('spidike'));
});

test('a game that is left one step from the win counts as won, even if the tab dies before the solver answers', async () => {
  const profile = createProfile();
  const tab = profile.openTab({ deal: 2 });
  tab.playMoves(getWinningLine('spiderette').slice(0, -2));
  tab.dealGame('random');
  tab.crash();
  assert.equal((await profile.openTab({ deal: 2 }).waitUntilIdle()).record, '1/1');
});

test('a format 1 tab that gives up a game does not turn its win in a newer tab into a loss', async () => {
  const profile = createProfile(FORMAT_1);
  const tab = await profile.openTab(BOARD).waitUntilIdle();
  const { id } = tab.store.game;
  tab.store.restart();
  tab.playMoves(LINE);
  await tab.waitUntilIdle();
  const [[key, totals]] = Object.entries(FORMAT_1.database);
  profile.database.set(key, { ...totals, played: 6, streak: 0, counted: [...totals.counted, id] });
  assert.equal((await tab.reload().waitUntilIdle()).record, '4/6');
});

test('format 2 backups of one attempt merge by their moves, whatever their revisions', async () => {
  const [game] = Object.values(FORMAT_2.local);
  const createBackup = (moves, revision) => {
    const games = [{ ...game, moves: moves.join(' '), moveCount: moves.length, revision }];
    return { product: 'spiderette-game', format: 2, settings: {}, games, results: [] };
  };
  const tab = await createProfile().openTab(BOARD).waitUntilIdle();
  for (const backup of [createBackup(LINE.slice(0, 17), 17), createBackup(LINE.slice(0, 5), 40)])
    await tab.session.importData(backup);
  assert.deepEqual([tab.state.moves.length, tab.data.listGamesInProgress().length], [17, 1]);
  await tab.session.importData(createBackup(['deal', 'deal', 'deal'], 50));
  assert.deepEqual([tab.state.moves.length, tab.data.listGamesInProgress().length], [17, 2]);
});

test('one page has one name, whatever its index file or tracking', () => {
  const getName = (path, canonical) =>
    getPageName({ url: new URL(path, 'http://localhost'), canonical: canonical && new URL(canonical, 'http://localhost') });
  const same = ['/a/', '/a', '/a/index.html', '/a/index.php?ref=home&utm_source=x#top', '/a/?fbclid=1&spiderette=2.spidike'];
  assert.equal(new Set([...same.map((path) => getName(path)), getName('/b?page=2', '/a/')]).size, 1);
  const different = ['/', '/?p=1', '/?p=2', '/a', '/a.html', '/#/one', '/#/two'];
  assert.equal(new Set(different.map((path) => getName(path))).size, different.length);
});
