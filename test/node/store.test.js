import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readConfig } from '../../src/attributes/config.ts';
import { parseMove, rulesFor } from '../../src/engine/index.ts';
import { toGameState } from '../../src/game/game-state.ts';
import { createGame, getPosition } from '../../src/game/game.ts';
import { GameStore } from '../../src/game/store.ts';
import { getWinningLine } from '../support/tabs.js';

const SPIDIKE = { variant: 'spidike', rules: rulesFor('spidike') };
const DEAL = { type: 'deal' };

function createPlayingStore(allowsMove) {
  const store = new GameStore(allowsMove);
  const eventTypes = [];
  store.setVisibility({ isConnected: true, isOnScreen: true });
  store.start(createGame(SPIDIKE, 2), { cause: 'dealt' });
  store.events.subscribe(({ type }) => eventTypes.push(type));
  const playMoves = (line) => line.forEach((text) => store.move(parseMove(text, getPosition(store.game), SPIDIKE.rules)));
  return { store, eventTypes, playMoves };
}

const isClockRunning = (store) => store.game.clock.startedAt !== undefined;

test('does nothing without a game', () => {
  const store = new GameStore();
  assert.deepEqual([store.state.phase, store.move(DEAL), store.undo(), store.redo()], ['empty', false, false, false]);
  store.waitForDeal(SPIDIKE, true);
  assert.deepEqual([store.state.phase, store.move(DEAL), store.game], ['dealing', false, undefined]);
});

test('finishes an attempt once, however often it is won', () => {
  const { store, eventTypes, playMoves } = createPlayingStore();
  let firstWinCount = 0;
  store.events.subscribe(({ isFirstWin }) => isFirstWin && firstWinCount++);
  playMoves(getWinningLine('spidike'));
  assert.deepEqual(eventTypes.splice(0).slice(-3), ['move', 'win', 'commit']);
  store.undo();
  store.redo();
  assert.deepEqual(eventTypes, ['move', 'commit', 'move', 'win', 'commit']);
  assert.deepEqual([store.game.undos, firstWinCount], [1, 1]);
});

test('a listener that throws undoes no move, and silences no other', (context) => {
  const logged = context.mock.method(console, 'error', () => {});
  const { store } = createPlayingStore();
  const eventTypes = [];
  store.events.subscribe(() => assert.fail('broken'));
  store.events.subscribe(({ type }) => eventTypes.push(type));
  assert.deepEqual([store.move(DEAL), toGameState(store.game).moves, eventTypes], [true, ['deal'], ['move', 'commit']]);
  assert.equal(logged.mock.callCount(), 2);
});

test('asks before a legal move only', () => {
  const checkedMoves = [];
  const { store, eventTypes } = createPlayingStore((move) => !checkedMoves.push(move));
  assert.deepEqual([store.move({ type: 'collect', from: 9 }), store.move(DEAL)], [false, false]);
  assert.deepEqual([checkedMoves, eventTypes, store.game.stage], [[DEAL], ['refuse', 'commit'], 'dealt']);
});

test('keeps its game through a bad attribute, with the clock stopped and searches ended', () => {
  const { store } = createPlayingStore();
  store.move(DEAL);
  const signal = store.abortSignal;
  assert.throws(
    () => readConfig({ suits: 3 }),
    (error) => (store.setError(error), true),
  );
  assert.deepEqual([store.state.phase, store.move(DEAL), signal.aborted], ['invalid', false, true]);
  assert.equal(store.state.suspended.game.clock.startedAt, undefined);
  store.clearError();
  assert.deepEqual([toGameState(store.game).moves, isClockRunning(store)], [['deal'], true]);
});

test('viewing an earlier position leaves the game alone, and stops its clock', () => {
  const { store, eventTypes, playMoves } = createPlayingStore();
  playMoves(['deal', 'deal']);
  const { position } = toGameState(store.game);
  eventTypes.length = 0;
  store.viewMove(-5);
  assert.deepEqual(
    [store.activeGame.viewedCount, toGameState(store.game).position, isClockRunning(store), eventTypes],
    [0, position, false, ['commit']],
  );
  store.move(DEAL);
  assert.deepEqual([store.activeGame.viewedCount, store.game.moveCount, isClockRunning(store)], [undefined, 3, true]);
});

test('the clock stops off screen, unless the game is played there', () => {
  const { store } = createPlayingStore();
  store.move(DEAL);
  store.setVisibility({ isOnScreen: false });
  assert.equal(isClockRunning(store), false);
  store.move(DEAL);
  assert.equal(isClockRunning(store), true);
  store.setVisibility({ isPageVisible: false });
  assert.equal(isClockRunning(store), false);
});
