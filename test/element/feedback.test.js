// What the board says about a lost game and a control that is off, and input that must not play twice.
import { expect } from '@open-wc/testing';
import { findButton, getCard, getNoticeText, getPile, getText, getWinningLine, mountGame } from '../support/board.js';
import { finishAnimations, playMoves, queryShadow, queryShadowAll, waitForCondition } from '../support/board.js';
import { advanceClockUntil, installClock } from '../support/clock.js';
import { chooseMenuItem, clickButton, getCenterPoint, getStripPoint, mouse, pressKeys } from '../support/input.js';

const DEAD_END_LINE = '7-2 5-7 6-5 1-4 2-1x2 deal 2-6 6-5x2 5-7x3 deal 1-2 1-5 4-7 6-2 deal 4-5 7-5 6-1 deal 2-1 2-1 3-5'.split(
  ' ',
);
const listActions = (game) => queryShadowAll(game, '[part=notice] .actions button').map(getText);

describe('a lost game', () => {
  it('is announced at a dead end, with a review that fair hints allow', async () => {
    const game = await mountGame('deal="4" hints="fair"');
    playMoves(game, DEAD_END_LINE);
    await game.ready;
    expect([getNoticeText(game), listActions(game), game.state.status, game.getEvents('stuck')]).to.deep.equal([
      'No more cards can be turned up, dealt or collected.',
      ['Review', 'Undo', 'New game'],
      'playing',
      [],
    ]);
    await clickButton(game, 'Review');
    await waitForCondition(() => queryShadow(game, '[part=review]'));
    await game.restart();
    expect(getNoticeText(game)).to.equal(undefined);
  });

  it('is announced at a dead end with a waste, where hints end', async () => {
    const game = await mountGame('variant="klondike" stock-mode="draw-3" deal="2" hints="fair"');
    for (let move; (move = await game.hint());) playMoves(game, [move]);
    game.move('deal');
    await game.ready;
    expect([getNoticeText(game), game.state.status]).to.deep.equal([
      'No more cards can be turned up, played from the stock or collected.',
      'playing',
    ]);
  });

  it('offers one Review with a hint and with a verdict', async () => {
    const game = await mountGame('deal="1006"');
    game.move('deal');
    await chooseMenuItem(game, 'Can I still win?');
    await waitForCondition(() => getNoticeText(game)?.startsWith('No,'));
    expect(listActions(game)).to.deep.equal(['Review']);
    await game.hint();
    await game.ready;
    expect([getNoticeText(game).includes('cannot be won'), listActions(game)]).to.deep.equal([true, ['Review']]);
  });
});

describe('a control that is off', () => {
  it('says why, to a screen reader and when it is pressed', async () => {
    const game = await mountGame('deal="2" hints="fair"');
    expect(findButton(game, 'Undo').getAttribute('aria-description')).to.equal('The cards are in their opening position.');
    game.move('deal');
    await chooseMenuItem(game, 'Review');
    await waitForCondition(() => getNoticeText(game)?.includes('with fair hints it waits until the game is over'));
    await chooseMenuItem(game, 'Auto-finish');
    await waitForCondition(() => getNoticeText(game)?.includes('needs every card face up'));
  });
});

describe('a hint', () => {
  it('shows the later moves of its plan as fainter arrows', async () => {
    const game = await mountGame('position="(2C) 8S / 9H 4D / 5C"');
    await game.hint();
    await game.ready;
    const [{ plan, message }] = game.getEvents('hint');
    expect([plan, message]).to.deep.equal([
      ['2-3', '1-2'],
      'Move the 4 of diamonds onto the 5 of clubs. That frees the 9 of hearts for the 8 of spades, which turns up a card.',
    ]);
    expect(queryShadowAll(game, '[part~=arrow]').map((arrow) => getComputedStyle(arrow).opacity)).to.deep.equal(['0.45', '1']);
  });

  it('counts once for each position', async () => {
    const game = await mountGame('deal="2"');
    for (let count = 0; count < 3; count++) await game.hint();
    game.move('deal');
    await game.hint();
    expect([game.state.hints, game.getEvents('hint').length]).to.deep.equal([2, 4]);
  });

  it('does not peek if fair hints are switched on while it is pending', async () => {
    const game = await mountGame('deal="2"');
    for (let move; (move = await game.hint()) && !game.getEvents('hint').at(-1).peeked;) game.move(move);
    expect(game.getEvents('hint').at(-1).peeked).to.equal(true);
    const pendingHint = game.hint();
    game.hints = 'fair';
    await pendingHint;
    expect(game.getEvents('hint').at(-1).peeked).to.equal(false);
  });
});

describe('input', () => {
  it('plays one card on a double tap under tap="move"', async () => {
    const game = await mountGame('tap="move" position="(7C) 4D / 5S / 8H"');
    await finishAnimations(game);
    const [clientX, clientY] = getCenterPoint(getCard(game, '4D'));
    const options = { clientX, clientY, bubbles: true, isPrimary: true, pointerType: 'touch' };
    for (const type of ['pointerdown', 'pointerup', 'pointerdown', 'pointerup']) {
      getPile(game, 1).firstElementChild.dispatchEvent(new PointerEvent(type, options));
    }
    expect(game.state.moves).to.deep.equal(['1-2']);
  });

  it('gives a reason for a drop on the stock', async () => {
    const game = await mountGame('position="8S / 2D; stock: 4H"');
    await mouse.drag(getStripPoint(getCard(game, '8S')), getStripPoint(getPile(game, 'stock')));
    await waitForCondition(() => getNoticeText(game));
    expect(game.getEvents('refuse')).to.deep.equal([{ reason: 'stock-target', message: 'Cards cannot be put on the stock.' }]);
  });

  it('deals on Space after a click on Undo, and repeats a button that was reached by keyboard', async () => {
    const game = await mountGame('deal="2"');
    playMoves(game, ['deal', 'deal']);
    await clickButton(game, 'Undo');
    await pressKeys('Space');
    expect(game.state.moves).to.deep.equal(['deal', 'deal']);
    findButton(game, 'New game').focus();
    await pressKeys('Tab', 'Space');
    expect(game.state.moves).to.deep.equal(['deal']);
  });

  it('keeps the focus in the board after Auto-finish by keyboard', async () => {
    installClock();
    const game = await mountGame('deal="2"');
    playMoves(game, getWinningLine('spiderette').slice(0, -6));
    await waitForCondition(() => findButton(game, 'Auto-finish'));
    findButton(game, 'Auto-finish').focus();
    await pressKeys('Enter');
    await advanceClockUntil(() => game.state.status === 'won');
    expect(document.activeElement === game).to.equal(true);
  });
});
