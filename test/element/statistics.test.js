import { expect } from '@open-wc/testing';
import { dailyDeal } from '../../src/engine/index.ts';
import {
  expectDrawn,
  queryShadowAll,
  createStorageName,
  mountGame,
  playMoves,
  getText,
  waitForCondition,
  getWinningLine,
} from '../support/board.js';
import { clickButton, getCenterPoint, mouse } from '../support/input.js';

const LINE = getWinningLine('spidike');
const formatRecord = ({ stats }) => `${stats.won}/${stats.played} streak ${stats.streak} best ${stats.bestStreak}`;
const mountSpidike = (storage = createStorageName(), more = '') =>
  mountGame(`${more} variant="spidike" deal="2" storage="${storage}"`);

async function remountGame(game, attributes) {
  game.parentElement.remove();
  return mountGame(attributes);
}

describe('statistics', () => {
  it('counts wins, losses and streaks, and tells the page once they are stored', async () => {
    const game = await mountSpidike();
    expect(game.getEvents('stats').map(formatRecord)).to.deep.equal(['0/0 streak 0 best 0']);
    for (let wins = 0; wins < 2; wins++) {
      playMoves(game, LINE);
      await game.newGame(2);
    }
    game.move('deal');
    await game.newGame(3);
    expect(game.getEvents('stats').map(formatRecord).at(-1)).to.equal('2/3 streak 0 best 2');
    expect(game.stats.winRate).to.equal(2 / 3);
    expect(game.stats.bestTimeMs).to.equal(Math.min(...game.getEvents('win').map(({ state }) => state.elapsedMs)));
    expect(game.getEvents('abandon').map(({ state }) => state.moves)).to.deep.equal([['deal']]);
  });

  it('counts nothing for an untouched deal, a restart, an undo or the same deal again', async () => {
    const game = await mountSpidike();
    await game.newGame(5);
    game.move('deal');
    game.undo();
    await game.restart();
    await game.newGame(5);
    expect([game.stats.played, game.getEvents('abandon')]).to.deep.equal([0, []]);
    await game.newGame(6);
    expect(game.stats.played).to.equal(1);
  });

  it('counts winning, undoing and winning again as one win, and leaving it as no loss', async () => {
    const game = await mountSpidike();
    playMoves(game, LINE);
    game.undo();
    game.redo();
    game.undo();
    await game.newGame();
    expect([formatRecord(game), game.getEvents('abandon')]).to.deep.equal(['1/1 streak 1 best 1', []]);
  });

  it('puts a game aside, at no loss, when a script changes the rules', async () => {
    const game = await mountSpidike();
    game.move('deal');
    await Object.assign(game, { suits: 1 }).ready;
    expect([game.stats.played, game.getEvents('abandon').length]).to.deep.equal([0, 0]);
    await Object.assign(game, { suits: 4 }).ready;
    expect([game.stats.played, game.state.moves]).to.deep.equal([0, ['deal']]);
  });

  it('costs no loss to leave a game that can be auto-finished', async () => {
    const game = await mountGame('deal="2"');
    playMoves(game, getWinningLine('spiderette').slice(0, -3));
    await game.newGame();
    expect([formatRecord(game), game.getEvents('abandon')]).to.deep.equal(['1/1 streak 1 best 1', []]);
  });

  it('counts two boards that win at once, and shows them on both', async () => {
    const storage = createStorageName();
    const boards = [await mountSpidike(storage, 'id="Left"'), await mountSpidike(storage)];
    boards[0].insertAdjacentHTML('afterend', '<spiderette-stats for=" left "></spiderette-stats>');
    for (const game of boards) playMoves(game, LINE);
    await waitForCondition(() => boards.every((game) => game.getEvents('stats').at(-1).stats.won === 2));
    await boards[0].nextElementSibling.ready;
    expect(queryShadowAll(boards[0].nextElementSibling, 'dd').map(getText).slice(0, 3)).to.deep.equal(['2', '2', '100%']);
  });

  it('counts nothing on a demo', async () => {
    const storage = createStorageName();
    const demo = await mountGame(`variant="spidike" deal="2" task="win" storage="${storage}"`);
    playMoves(demo, LINE);
    expect(demo.getEvents('win')).to.have.length(1);
    await demo.restart();
    demo.move('deal');
    await demo.newGame(3);
    expect([demo.stats.played, demo.getEvents('stats'), demo.getEvents('abandon')]).to.deep.equal([0, [], []]);
    expect((await mountSpidike(storage)).stats.played).to.equal(0);
  });
});

describe('resuming', () => {
  it('brings back the game, its clock and its redo history, at no loss', async () => {
    const attributes = `variant="spidike" storage="${createStorageName()}"`;
    const first = await mountGame(attributes);
    await first.newGame(2);
    playMoves(first, LINE.slice(0, 9));
    first.undo();
    await waitForCondition(() => first.state.elapsedMs > 50);
    const game = await remountGame(first, attributes);
    expect({ ...game.state, elapsedMs: 0 }).to.deep.equal({ ...first.state, elapsedMs: 0 });
    expect(game.state.elapsedMs).to.be.at.least(first.state.elapsedMs);
    expect([game.getEvents('start')[0].resumed, game.redo(), game.redo(), game.stats.played]).to.deep.equal([
      true,
      true,
      false,
      0,
    ]);
    await expectDrawn(game);
  });

  it('gives look-alike boards a saved game each', async () => {
    const storage = createStorageName();
    const boards = [await mountSpidike(storage), await mountSpidike(storage)];
    boards[1].move('deal');
    for (const board of boards) board.parentElement.remove();
    expect([(await mountSpidike(storage)).state.moves, (await mountSpidike(storage)).state.moves]).to.deep.equal([[], ['deal']]);
  });

  it('deals afresh after a win, which stays counted once', async () => {
    const storage = createStorageName();
    const first = await mountSpidike(storage);
    playMoves(first, LINE);
    first.parentElement.remove();
    const game = await mountSpidike(storage);
    expect([game.state.moves, formatRecord(game)]).to.deep.equal([[], '1/1 streak 1 best 1']);
  });

  it('keeps a saved game through a demo and through another storage name', async () => {
    const storage = createStorageName();
    const game = await mountSpidike(storage);
    game.move('deal');
    for (const change of [{ position: '8S' }, { position: null, storage: createStorageName() }, { storage }])
      await Object.assign(game, change).ready;
    expect([game.state.moves, game.stats.played]).to.deep.equal([['deal'], 0]);
  });

  it('saves, resumes and undoes a game of 5,000 moves', async () => {
    const attributes = `deal="1" storage="${createStorageName()}"`;
    const first = await mountGame(attributes);
    const line = [
      '2-4',
      '6-7',
      '3-2',
      '7-4x2',
      'deal',
      '5-1',
      'deal',
      '4-3',
      '1-6',
      '2-7',
      'deal',
      '4-5',
      'deal',
      '5-3',
      '2-6',
      '6-2x2',
      '3-5',
      '5-3',
      '5-6',
      '3-6',
    ];
    while (line.length < 5000) line.push('6-3', '3-6');
    playMoves(first, line);
    const game = await remountGame(first, attributes);
    expect(game.state.moves).to.deep.equal(line);
    expect(game.undo()).to.equal(true);
  });
});

describe('the calendar', () => {
  it('plays a past day, asks before leaving it, and marks days as tried and won', async () => {
    const game = await mountGame(`id="daily" variant="spidike" deal="daily" storage="${createStorageName()}"`, { width: 300 });
    game.insertAdjacentHTML('beforebegin', '<spiderette-calendar for="daily"></spiderette-calendar>');
    const calendar = game.previousElementSibling;
    const listDays = (selector) => queryShadowAll(calendar, `.month ${selector}`);
    const now = new Date();
    playMoves(game, (await game.solve()).moves);
    await waitForCondition(() => listDays('.won').length);
    expect(listDays('.won')).to.deep.equal(listDays('[aria-current=date]'));
    expect(listDays('button:enabled')).to.have.length(now.getUTCDate());
    expect(getText(calendar.shadowRoot.querySelector('[part=streak]'))).to.equal('Daily streak: 1 day');

    calendar.shadowRoot.querySelector('[aria-label="Previous month"]').click();
    await calendar.updateComplete;
    await mouse.tap(getCenterPoint(listDays('button')[9]));
    const tenth = Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - 1, 10);
    expect(game.state.dealNumber).to.equal(dailyDeal('spidike', tenth));
    game.move('deal');
    await waitForCondition(() => listDays('.tried').map(getText).join() === '10');
    listDays('button')[10].click();
    await clickButton(game, 'Cancel');
    expect(game.state.moves).to.deep.equal(['deal']);
  });
});
