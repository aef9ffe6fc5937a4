import { expect } from '@open-wc/testing';
import alea from 'seedrandom/lib/alea.js';
import { deal } from '../../src/engine/index.ts';
import { solve } from '../../src/solver/index.ts';
import {
  findButton,
  expectDrawn,
  queryShadowAll,
  mountGame,
  getNoticeText,
  getPile,
  playMoves,
  waitForCondition,
  getWinningLine,
} from '../support/board.js';
import { advanceClock, advanceClockNow, advanceClockUntil, installClock } from '../support/clock.js';
import { chooseMenuItem, clickLabel, clickButton, pressKeys } from '../support/input.js';
import { mockRandomValues } from '../support/random.js';

/** A Spiderette deal that cannot be won, and that takes the solver a long time. */
const UNWINNABLE_DEAL = 1006;

function seedDealNumbers() {
  const random = alea('first');
  mockRandomValues(() => random.int32() >>> 0);
}

beforeEach(() => seedDealNumbers());

describe('the solver in the game', () => {
  it('wins by hints alone', async () => {
    const game = await mountGame('deal="2"');
    const { verdict } = await game.solve();
    expect([verdict, game.state.moves]).to.deep.equal(['winnable', []]);
    while (game.state.status === 'playing') playMoves(game, [await game.hint()]);
    expect([game.state.hints, game.stats.won, await game.hint()]).to.deep.equal([game.state.moves.length, 1, null]);
  });

  it('highlights the hinted cards and their target, or the stock', async () => {
    const game = await mountGame('position="(2C) 8S 7S / 9D"');
    expect(await game.hint()).to.equal('1-2x2');
    await game.ready;
    expect(
      ['.highlighted', '.target'].map((selector) => queryShadowAll(game, selector).map(({ dataset }) => dataset.card)),
    ).to.deep.equal([['8S', '7S'], ['9D']]);
    game.position = '2C / 9D; stock: 4H';
    expect(await game.hint()).to.equal('deal');
    await game.ready;
    expect(queryShadowAll(game, '.target')[0].getBoundingClientRect().left).to.be.closeTo(
      getPile(game, 'stock').getBoundingClientRect().left,
      10,
    );
  });

  it('names cards, gives a reason, draws an arrow and dispatches an event', async () => {
    const game = await mountGame('position="(2C) 8S 7S / 9D"');
    await game.hint();
    await game.ready;
    const message = 'Move the 8 of spades and 1 more onto the 9 of diamonds. It turns up a card.';
    expect(game.getEvents('hint')).to.deep.equal([{ move: '1-2x2', reason: 'reveals', message, plan: ['1-2x2'], peeked: false }]);
    expect([getNoticeText(game), queryShadowAll(game, '[part=arrow]').length, game.state.hints]).to.deep.equal([message, 1, 1]);
  });

  it('says when a hint looked at the hidden cards, which a fair one never does', async () => {
    const followHints = async (attributes) => {
      const game = await mountGame(attributes);
      await game.solve();
      for (let move; !game.getEvents('hint').at(-1)?.peeked && (move = await game.hint());) game.move(move);
      return game.getEvents('hint');
    };
    expect((await followHints('deal="2"')).at(-1).message).to.include('looked at the hidden cards');
    expect((await followHints('deal="2" hints="fair"')).some(({ peeked }) => peeked)).to.equal(false);
  });

  it('says that a lost game is lost, and offers to rewind', async () => {
    const game = await mountGame('variant="spidike" deal="2"');
    playMoves(game, ['deal', 'deal', 'deal', 'deal']);
    await game.hint();
    await game.ready;
    expect(getNoticeText(game)).to.include('cannot be won from here');
    await clickButton(game, queryShadowAll(game, '[part=notice] button')[0].textContent);
    expect((await game.solve()).verdict).to.equal('winnable');
  });

  it('under fair hints, never reveals that a game is lost', async () => {
    const game = await mountGame('deal="1006" hints="fair"');
    game.move('deal');
    await game.hint();
    await game.ready;
    expect([/won|hidden/.test(getNoticeText(game)), await game.showSolution()]).to.deep.equal([false, false]);
    await clickButton(game, 'Menu');
    const items = ['Can I still win?', 'Show a solution', 'Review'];
    expect(items.map((label) => findButton(game, label).ariaDisabled)).to.deep.equal(['true', 'true', 'true']);
  });

  it('drops a hint for a position that the player has left', async () => {
    const game = await mountGame('deal="2"');
    const hint = game.hint();
    game.move('deal');
    expect(await hint).to.equal(null);
  });

  it('offers auto-finish only once every card is face up, and counts it as a win', async () => {
    installClock();
    const game = await mountGame('deal="2"');
    expect(await game.autoFinish()).to.equal(false);
    playMoves(game, getWinningLine('spiderette').slice(0, -6));
    await clickButton(game, 'Auto-finish');
    await advanceClockUntil(() => game.state.status === 'won');
    expect(game.stats).to.include({ played: 1, won: 1 });
    await expectDrawn(game);
  });

  it('says whether the game can be won, and after a no goes back to where it could', async () => {
    const game = await mountGame('variant="spidike" deal="2"');
    await chooseMenuItem(game, 'Can I still win?');
    await waitForCondition(() => getNoticeText(game)?.startsWith('Yes'));
    playMoves(game, ['deal', 'deal', 'deal', 'deal']);
    await chooseMenuItem(game, 'Can I still win?');
    await waitForCondition(() => getNoticeText(game)?.startsWith('No,'));
    await clickButton(game, queryShadowAll(game, '[part=notice] button')[0].textContent);
    expect((await game.solve()).verdict).to.equal('winnable');
    expect(game.state.moves.length).to.be.below(4);
    expect(game.redo()).to.equal(true);
  });

  it('warns before it shows the solution, can be paused, and never counts that as a win', async () => {
    installClock();
    const game = await mountGame('variant="spidike" deal="2"');
    playMoves(game, getWinningLine('spidike').slice(0, 20));
    await chooseMenuItem(game, 'Show a solution');
    await waitForCondition(() => queryShadowAll(game, 'dialog p')[0]?.textContent.includes('never counts as a win'));
    await clickButton(game, 'Show a solution');
    await advanceClockUntil(() => game.state.moves.length > 21);
    await clickButton(game, 'Pause');
    await waitForCondition(() => findButton(game, 'Play'));
    const { length } = game.state.moves;
    await advanceClock(30_000);
    expect(game.state.moves).to.have.length(length).and.length.above(20);
    playMoves(game, (await game.solve()).moves);
    expect(game.getEvents('win')[0].shown).to.equal(true);
    expect(game.stats).to.include({ played: 1, won: 0 });
  });

  it('does not replace a game started while a winnable deal is being found', async () => {
    const game = await mountGame('winnable');
    const { dealNumber } = game.state;
    const newGamePromise = game.newGame();
    game.move('deal');
    await newGamePromise;
    expect([game.state.dealNumber, game.getEvents('abandon')]).to.deep.equal([dealNumber, []]);
  });

  it('shows a progress notice during a slow search', async () => {
    installClock();
    const game = await mountGame('winnable');
    mockRandomValues(() => UNWINNABLE_DEAL);
    const newGamePromise = game.newGame();
    await advanceClockNow(200);
    expect(getNoticeText(game)).to.equal('Thinking\u2026');
    await newGamePromise;
    expect(getNoticeText(game)).to.be.undefined;
  });

  it('says so where the rules yield no easy deal, and deals another', async () => {
    const game = await mountGame('easy empty-column="king"');
    expect([getNoticeText(game), game.state.status]).to.deep.equal(['No easy deal was found under these rules.', 'playing']);
  });

  it('deals the new game when Space follows "Leave game" at once', async () => {
    const game = await mountGame('variant="spidike" easy');
    const { dealNumber } = game.state;
    game.move('deal');
    game.focus();
    await pressKeys('n');
    await waitForCondition(() => findButton(game, 'Leave game'));
    findButton(game, 'Leave game').click();
    getPile(game, 1).dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }));
    await game.ready;
    expect([game.state.dealNumber === dealNumber, game.state.moves, game.getEvents('move').length]).to.deep.equal([false, [], 1]);
  });

  it('shows card backs and rejects moves while it searches for a deal under new rules, and continues when reattached', async () => {
    installClock();
    const game = await mountGame('winnable');
    game.layout = 'even';
    expect(game.state).to.equal(null);
    await advanceClockNow(200);
    expect(getNoticeText(game)).to.equal('Thinking\u2026');
    getPile(game, 'stock').click();
    expect([game.move('deal'), game.state, queryShadowAll(game, '[data-card]')]).to.deep.equal([false, null, []]);
    expect(queryShadowAll(game, '[part~=card-back]').length).to.be.at.least(21);
    game.parentElement.append(game);
    await game.ready;
    expect([game.state.rules.layout, getNoticeText(game)]).to.deep.equal(['even', undefined]);
  });

  it('keeps the rules chosen in the panel, though the stock is tapped during the search', async () => {
    const game = await mountGame('winnable');
    await clickButton(game, 'New game');
    await clickLabel(game, '1 suit');
    await game.ready;
    findButton(game, 'Play with these rules').click();
    getPile(game, 'stock').click();
    await game.ready;
    expect([game.state.rules.suits, game.state.moves]).to.deep.equal([1, []]);
  });

  it('applies the easy-deal setting to an unplayed random deal, and not to a chosen one', async () => {
    const game = await mountGame('variant="spidike"');
    const { dealNumber } = game.state;
    game.easy = true;
    await game.ready;
    expect(game.state.dealNumber).not.to.equal(dealNumber);
    await game.newGame(1074);
    Object.assign(game, { easy: false, winnable: true });
    await game.ready;
    expect(game.state.dealNumber).to.equal(1074);
  });

  it('deals easy games that fair hints alone win', async () => {
    let next = 1;
    mockRandomValues(() => next++);
    const game = await mountGame('variant="spidike" easy hints="fair"');
    for (let move; (move = await game.hint());) game.move(move);
    expect(game.state.status, `deal ${game.state.dealNumber}`).to.equal('won');
  });

  it('deals only proven deals under winnable, with the same cards as their numbers give', async () => {
    const game = await mountGame('winnable');
    for (let deals = 0; deals < 4; deals++) {
      const { dealNumber, rules } = game.state;
      expect((await solve(deal(dealNumber, rules), rules, { timeMs: 20_000 })).verdict).to.equal('winnable');
      await game.newGame();
    }
    await game.newGame(UNWINNABLE_DEAL);
    expect(game.state.dealNumber).to.equal(UNWINNABLE_DEAL);
  });
});
