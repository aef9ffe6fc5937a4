// Which saved game a board opens, and that none is lost.
import assert from 'node:assert/strict';
import { mock, test } from 'node:test';
import { useProfiles } from '../support/profiles.js';
import { getWinningLine } from '../support/tabs.js';

const DAY_MS = 86_400_000;
const LINE = getWinningLine('spidike');
const BOARD = { variant: 'spidike', deal: 2 };
const DAILY = { variant: 'spidike', deal: 'daily' };
const createProfile = useProfiles();

test('130 started games are all kept, and all are in a backup that imports', async () => {
  const profile = createProfile();
  const tab = profile.openTab(BOARD);
  for (let index = 0; index < 130; index++) {
    mock.timers.tick(1000);
    tab.setAttributes({ saveAs: `game-${index}` });
    tab.playMoves(['deal']);
  }
  const oldest = await profile.openTab({ ...BOARD, saveAs: 'game-0' }).waitUntilIdle();
  assert.deepEqual([oldest.state.moves, oldest.record, oldest.data.listGamesInProgress().length], [['deal'], '0/0', 130]);
  assert.equal((await createProfile().openTab(BOARD).importFrom(oldest)).gameCount, 130);
});

test('wins on 110 other pages remove only finished games', async () => {
  const profile = createProfile();
  for (let page = 0; page <= 110; page++) {
    mock.timers.tick(1000);
    const tab = profile.openTab(BOARD, `/${page}`);
    tab.playMoves(page ? LINE : LINE.slice(0, 10));
    (await tab.waitUntilIdle()).close();
  }
  const tab = await profile.openTab(BOARD, '/0').waitUntilIdle();
  assert.deepEqual([tab.state.moves.length, tab.record, profile.local.size], [10, '110/110', 101]);
});

test('a change of attributes puts the game aside', async () => {
  const tab = createProfile().openTab(BOARD);
  tab.playMoves(['deal']);
  for (const change of [
    { variant: 'spiderette' },
    { suits: 1 },
    { deal: 3 },
    { deal: 'daily' },
    { deal: undefined, winnable: true },
  ]) {
    tab.setAttributes(change);
    assert.deepEqual((await tab.waitUntilIdle()).state.moves, []);
  }
  tab.setAttributes({ ...BOARD, suits: undefined });
  assert.deepEqual([(await tab.waitUntilIdle()).state.moves, tab.record], [['deal'], '0/0']);
});

test('a game that was started under an unknown query parameter is offered on the same path', async () => {
  const profile = createProfile();
  profile.openTab(BOARD, '/play?newsletter=7').playMoves(['deal']);
  assert.equal(profile.openTab(BOARD, '/other').session.fullGame.persistence.suggestedSave, undefined);
  const tab = await profile.openTab(BOARD, '/play').waitUntilIdle();
  assert.deepEqual(tab.state.moves, []);
  tab.session.fullGame.resumeSave(tab.session.fullGame.persistence.suggestedSave);
  assert.deepEqual([tab.state.moves, profile.openTab(BOARD, '/play').state.moves], [['deal'], ['deal']]);
});

test('an untouched random deal stays on a daily board for one day', async () => {
  const tab = createProfile().openTab(DAILY);
  tab.dealGame('random');
  const { dealNumber } = tab.state;
  const sameDay = tab.reload();
  assert.equal(sameDay.state.dealNumber, dealNumber);
  sameDay.close();
  mock.timers.tick(3 * DAY_MS);
  assert.equal(sameDay.reload().state.day, '2027-01-05');
});

test('a board whose deal is a date opens that day, and offers the game that was started on it', async () => {
  const tab = createProfile().openTab({ ...DAILY, deal: '2027-01-02' });
  tab.dealGame({ day: '2027-01-01' });
  tab.playMoves(['deal']);
  const reloaded = await tab.reload().waitUntilIdle();
  assert.deepEqual([reloaded.state.day, reloaded.session.fullGame.persistence.suggestedSave.day], ['2027-01-02', '2027-01-01']);
});

test('an untouched daily deal follows a clock that is set back', () => {
  const tab = createProfile().openTab(DAILY);
  mock.timers.setTime(Date.parse('2027-01-01T12:00Z'));
  tab.session.handleTabReturn();
  assert.equal(tab.state.day, '2027-01-01');
});

test('whether a game that is given up counts as won does not depend on the speed of the device', async (context) => {
  const tab = createProfile().openTab({ deal: 2 });
  const line = getWinningLine('spiderette');
  tab.playMoves(line.slice(0, -5));
  let now = 0;
  // Each time slice runs one step of the search, and takes an hour.
  let callCount = 0;
  context.mock.method(performance, 'now', () => (++callCount % 4 ? now : (now += 3_600_000)));
  tab.dealGame('random');
  assert.equal((await tab.waitUntilIdle()).record, '1/1');
});

test('a demo constructs no controller of a full game, and writes nothing', async () => {
  const profile = createProfile();
  const tab = profile.openTab({ position: '8S / 9D' });
  assert.ok(tab.playMoves(['1-2']));
  await tab.waitUntilIdle();
  assert.deepEqual([tab.session.fullGame, tab.session.analysis, profile.local.size], [undefined, undefined, 0]);
});
