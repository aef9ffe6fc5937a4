import { expect, nextFrame } from '@open-wc/testing';
import deals from '../cases/deals.json';
import {
  findButton,
  getCard,
  expectDrawn,
  queryShadow,
  queryShadowAll,
  mountGame,
  getNoticeText,
  playMoves,
  getText,
  waitForCondition,
  getWinningLine,
} from '../support/board.js';
import { advanceClock, installClock } from '../support/clock.js';
import { clickButton } from '../support/input.js';

const MOVES_TO_STUCK = 'deal deal deal deal';

describe('attributes', () => {
  it('deals the recorded cards, ignoring case and whitespace in attributes', async () => {
    const game = await mountGame('variant=" SpiDike " deal="#20,260,726" auto-collect="OFF"');
    const expected = deals.find(
      (each) => each.variant === 'spidike' && each.deal === 20260726 && each.toggles.autoCollect === false,
    );
    expect(game.state).to.deep.include({
      variant: 'spidike',
      dealNumber: 20260726,
      position: expected.position,
      moves: [],
      status: 'playing',
      elapsedMs: 0,
    });
    expect(game.autoCollect).to.equal(false);
    await expectDrawn(game);
  });

  it('follows changed attributes and properties, once for all of them', async () => {
    const game = await mountGame('deal="1"');
    game.setAttribute('empty-column', 'king');
    Object.assign(game, { deal: 0, suits: 2, dealOnEmpty: true, groupMove: 'any-suit', layout: 'even', goal: 'foundations' });
    await game.ready;
    expect(game.state.rules).to.deep.equal({
      layout: 'even',
      suits: 2,
      goal: 'foundations',
      emptyColumn: 'king',
      groupMove: 'any-suit',
      dealOnEmpty: true,
      autoCollect: true,
      build: 'any-suit',
      stockMode: 'row',
      foundationReturn: false,
    });
    expect(game.getEvents('start').map(({ state }) => state.dealNumber)).to.deep.equal([1, 0]);
    await expectDrawn(game);
  });

  it('keeps the game when only presentation attributes change, or when the page names the deal being played', async () => {
    const game = await mountGame('');
    game.move('deal');
    const { dealNumber } = game.state;
    Object.assign(game, {
      theme: 'dark',
      leftHanded: true,
      fourColor: true,
      controls: 'undo',
      deal: dealNumber,
      variant: 'SPIDERETTE',
    });
    await game.ready;
    expect(game.state).to.deep.include({ dealNumber, moves: ['deal'] });
    expect(game.getEvents('abandon')).to.deep.equal([]);
    await expectDrawn(game);
  });

  for (const [attribute, value, accepted] of [
    ['variant', 'freecell', 'spidike'],
    ['suits', '3', '4, 2, 1'],
    ['empty-column', 'queen', 'any, king'],
    ['deal', '-1', '4294967295'],
    ['position', '8S / 8X', '"8X"'],
    ['moves', 'deal 1-1', 'Step 2, "1-1"'],
    ['task', 'dance', 'reveal'],
    ['highlight', '9', 'stock'],
    ['controls', 'undo launch', 'hint'],
    ['tap', 'twice', 'select, move'],
    ['theme', 'pink', 'dark'],
  ]) {
    it(`shows a bad ${attribute} as an error, and resumes once it is corrected`, async () => {
      const game = await mountGame('deal="1"');
      game.move('deal');
      game.setAttribute(attribute, value);
      await game.ready;
      expect(getText(queryShadow(game, '[part=error]')))
        .to.include(attribute)
        .and.to.include(accepted);
      expect(game.getEvents('error').map((detail) => detail.attribute)).to.deep.equal([attribute]);
      expect([game.move('deal'), game.undo(), await game.hint(), queryShadowAll(game, '[data-card]').length]).to.deep.equal([
        false,
        false,
        null,
        0,
      ]);
      if (attribute === 'deal') game.deal = 1;
      else game.removeAttribute(attribute);
      await game.ready;
      expect(game.state.moves).to.deep.equal(['deal']);
      expect(game.stats.played).to.equal(0);
      await expectDrawn(game);
    });
  }

  it('observes every attribute, also as a framework writes and removes it', async () => {
    const game = await mountGame('deal="1" deal-on-empty fourColor emptyColumn="king"');
    expect([game.dealOnEmpty, game.fourColor, game.state.rules.emptyColumn]).to.deep.equal([true, true, 'king']);
    game.suits = 0;
    game.removeAttribute('suits');
    expect([game.state.rules.suits, game.getEvents('error')]).to.deep.equal([4, []]);
  });

  it('starts no game on a bad attribute', async () => {
    const game = await mountGame('deal="soon"');
    expect(game.state).to.equal(null);
    expect(game.getEvents('start')).to.deep.equal([]);
    expect(game.matches(':state(error)')).to.equal(true);
  });
});

describe('methods and events', () => {
  it('reports a move, its undo and its redo in plain JSON', async () => {
    const game = await mountGame('variant="spidike" position="(3H AH) 8S / 9D / (7C) 2H"');
    expect([game.redo(), game.undo(), game.move('1 \u2013 2'), game.undo(), game.redo()]).to.deep.equal([
      false,
      false,
      true,
      true,
      true,
    ]);
    const moves = game.getEvents('move');
    expect(moves.map(({ kind, move }) => `${kind} ${move}`)).to.deep.equal(['move 1-2', 'undo 1-2', 'redo 1-2']);
    expect(moves[0]).to.deep.include({ revealed: ['AH', '3H', '7C'], collected: ['AH', '2H', '3H'] });
    expect(moves[0].state.position).to.equal('- / 9D 8S / 7C; foundations: 3H');
    expect(JSON.parse(JSON.stringify(game.eventLog))).to.deep.equal(game.eventLog);
  });

  it('lets the page cancel a move, or make its own instead', async () => {
    const game = await mountGame('position="8S / 9D / 9C"');
    game.addEventListener('spiderette-before-move', (event) => event.preventDefault(), { once: true });
    expect(game.move('1-2')).to.equal(false);
    game.addEventListener('spiderette-before-move', () => game.move('1-3'), { once: true });
    expect(game.move('1-2')).to.equal(false);
    expect(game.state.moves).to.deep.equal(['1-3']);
  });

  it('refuses an illegal move, and reports text that is no move or deal', async () => {
    const game = await mountGame('deal="1"');
    expect([game.move('1-2'), game.move('castle')]).to.deep.equal([false, false]);
    await game.newGame('tomorrow');
    expect(game.getEvents('refuse')).to.deep.equal([
      { reason: 'wrong-rank', message: 'A card goes only on a card one rank higher.' },
    ]);
    expect(game.getEvents('error').map(({ message }) => message.split(' ')[0])).to.deep.equal(['"castle"', '"tomorrow"']);
    expect(game.state.dealNumber).to.equal(1);
  });

  it('restarts and deals again', async () => {
    const game = await mountGame('deal="1"');
    const { position } = game.state;
    game.move('deal');
    await game.restart();
    expect(game.state).to.deep.include({ position, moves: [] });
    await game.newGame('#7');
    expect(game.state.dealNumber).to.equal(7);
    await game.newGame();
    expect(game.state.dealNumber).to.not.equal(7);
    await expectDrawn(game);
  });

  it('applies attributes set in the same task', async () => {
    const game = await mountGame('deal="1"');
    game.position = '8S / 9D';
    expect(game.move('1-2')).to.equal(true);
    expect(game.state.position).to.equal('- / 9D 8S');
  });

  it('keeps the state of boards on one page independent', async () => {
    const [one, other] = [await mountGame('deal="1"'), await mountGame('deal="1"')];
    one.move('deal');
    expect([one.state.moves, other.state.moves, other.getEvents('move')]).to.deep.equal([['deal'], [], []]);
  });

  it('positions every card correctly after rapid undo and redo during animations', async () => {
    const game = await mountGame('variant="spidike" deal="2"');
    playMoves(game, getWinningLine('spidike').slice(0, -1));
    for (let turn = 0; turn < 60; turn++) {
      for (let repeatCount = turn % 4; repeatCount >= 0; repeatCount--) game[turn % 5 < 3 ? 'undo' : 'redo']();
      await (turn % 2 ? nextFrame() : game.ready);
    }
    await waitForCondition(() => !game.shadowRoot.getAnimations().length);
    await expectDrawn(game);
  });

  it('starts the clock at the first move, and stops it at the win', async () => {
    installClock('performance');
    const game = await mountGame('variant="spidike" deal="2"');
    expect(game.state.elapsedMs).to.equal(0);
    const [first, ...rest] = getWinningLine('spidike');
    game.move(first);
    await game.ready;
    await advanceClock(1000);
    await waitForCondition(() => /0:0[1-9]/.test(getText(queryShadow(game, '[part=info]'))));
    expect(getText(queryShadow(game, '[part=info]'))).to.match(/Deal 2 ?Moves 1/);
    playMoves(game, rest);
    const { elapsedMs } = game.state;
    await advanceClock(5000);
    expect(game.state.elapsedMs).to.equal(elapsedMs).and.to.be.at.least(1000);
  });

  it('keeps face-down cards out of the DOM, also after an undo', async () => {
    const game = await mountGame('position="(QH) 8S / 9D; stock: JD"');
    const before = queryShadow(game, '.table').cloneNode(true);
    expect(/QH|JD|Queen|Jack|hearts/.test(before.innerHTML)).to.equal(false);
    game.position = '(2C) 8S / 9D; stock: 5S';
    await game.ready;
    expect(queryShadow(game, '.table').isEqualNode(before)).to.equal(true);
    game.move('1-2');
    await game.ready;
    expect(getCard(game, '2C')).to.not.equal(null);
    game.undo();
    await game.ready;
    expect(/"2C"|class="C"|clubs/.test(game.shadowRoot.innerHTML)).to.equal(false);
  });
});

describe('a stuck game', () => {
  it('says why, and offers undo, restart and a new game', async () => {
    const game = await mountGame('deal="13"');
    playMoves(game, MOVES_TO_STUCK.split(' '));
    await game.ready;
    expect(game.getEvents('stuck')).to.have.length(1);
    expect(getNoticeText(game)).to.equal('No move is left.');
    expect(queryShadowAll(game, '[part=notice] .actions button').map(getText)).to.deep.equal([
      'Undo',
      'Restart',
      'New game',
      'Review',
    ]);
    await clickButton(game, 'Restart');
    expect(game.state.moves).to.deep.equal([]);
    expect(findButton(game, 'Restart')).to.equal(undefined);
  });

  it('names a stock that can never deal', async () => {
    const game = await mountGame(
      'position="KS / QS / JS / TS / 9S 8S / - / -; stock: 7S 6S 5S 4S 3S 2S AS; foundations: KC KD KH"',
    );
    expect(getNoticeText(game)).to.include('the stock cannot deal');
  });

  it('shows no notice on a demo with a partial deck', async () => {
    const game = await mountGame('position="8S / 9D / 2C" empty-column="king"');
    game.move('1-2');
    await game.ready;
    expect(game.state.status).to.equal('stuck');
    expect(getNoticeText(game)).to.equal(undefined);
  });
});
