import { expect } from '@open-wc/testing';
import { deal, formatPosition, parseLine, play } from '../../src/engine/index.ts';
import klondikeWins from '../cases/klondike-wins.json';
import {
  createStorageName,
  expectDrawn,
  getAnnouncement,
  getNoticeText,
  getPile,
  mountGame,
  playMoves,
  queryShadow,
  queryShadowAll,
  waitForCondition,
} from '../support/board.js';
import { chooseMenuItem, clickButton, clickLabel, finger, getCenterPoint, hasTouch, mouse } from '../support/input.js';
import { playWithPointer, pressKeys, tapCard } from '../support/input.js';

const mountKlondike = (attributes, options) => mountGame(`variant="klondike" ${attributes}`, options);
const getVisibleCards = (game) => queryShadowAll(game, '[data-card]').map(({ dataset }) => dataset.card);

async function switchOffSafeCollection(game) {
  await chooseMenuItem(game, 'Settings');
  await clickLabel(game, 'Send spare cards to the foundations');
  await clickButton(game, 'Close');
}

describe('a board with a waste', () => {
  it('plays a draw-three game with the pointer', async () => {
    const { deal: number, moves } = klondikeWins.find(({ toggles }) => toggles.stockMode === 'draw-3');
    const game = await mountKlondike(`stock-mode="draw-3" deal="${number}"`, { width: 360 });
    await switchOffSafeCollection(game);
    const line = moves.split(' ').slice(0, 24);
    for (const [index, move] of line.entries())
      await playWithPointer(game, move, hasTouch && index % 3 ? finger : mouse, index % 2 ? 'drag' : 'tap');
    expect(game.state.moves).to.deep.equal(line);
    await expectDrawn(game);
  });

  for (const gesture of ['drag', 'tap']) {
    it(`takes a card back from a foundation with a ${gesture}`, async () => {
      const game = await mountKlondike('position="4S / 4H; foundations: 3C 3H"');
      for (const move of ['f3H-1', 'f3C-2']) await playWithPointer(game, move, mouse, gesture);
      expect(game.state.position).to.equal('4S 3H / 4H 3C; foundations: 2C 2H');
      await expectDrawn(game);
    });
  }

  it('turns the stock at each of several quick taps, and shows when it can be turned over', async () => {
    const game = await mountKlondike('stock-mode="draw-3" position="9D; stock: 2C 3C 4C 5C 8S"');
    const stock = getPile(game, 'stock');
    const isRecycleIconShown = () => stock.querySelector('svg').checkVisibility();
    expect([stock.ariaLabel, isRecycleIconShown()]).to.deep.equal(['Stock, cards left: 5', false]);
    for (let taps = 0; taps < 2; taps++) await mouse.tap(getCenterPoint(stock));
    await waitForCondition(() => game.state.moves.length === 2);
    await expectDrawn(game);
    expect([stock.ariaLabel, isRecycleIconShown()]).to.deep.equal(['Stock, empty, takes the waste back', true]);
    expect(getPile(game, 'waste').ariaLabel).to.equal('Waste, 8 of spades, on top of 5 of clubs, 4 of clubs');
    await mouse.tap(getCenterPoint(stock));
    await waitForCondition(() => getAnnouncement(game).includes('The waste is back in the stock.'));
    await expectDrawn(game);
    expect(getVisibleCards(game)).to.deep.equal(['9D']);
  });

  it('says why the waste takes no card, and why only its top card plays', async () => {
    const game = await mountKlondike('stock-mode="draw-3" position="9D / 5C; waste: 8S 2C"');
    await mouse.drag(getCenterPoint(queryShadow(game, '[data-card="5C"]')), getCenterPoint(getPile(game, 'waste')));
    await waitForCondition(() => getNoticeText(game) === 'Cards cannot be put on the waste.');
    const { left, top } = queryShadow(game, '[data-card="8S"]').getBoundingClientRect();
    await mouse.tap([Math.round(left + 8), Math.round(top + 20)]);
    await waitForCondition(() => getNoticeText(game) === 'Only the top card of the waste can be played.');
  });

  it('plays the waste and the foundations with keys', async () => {
    const game = await mountKlondike('position="4S / 9D / 4H; stock: AD 8S; waste: KH; foundations: 3C 3H"');
    game.focus();
    await pressKeys('Space', 'w', 'c', 'Space', 'w', '2');
    expect(getAnnouncement(game)).to.equal('8 of spades to Column 2. The waste shows King of hearts.');
    // The foundations' first card is picked up, and the one that fits is played.
    await pressKeys('End', 'Enter', '1', 'End', 'Enter', '3', 'c');
    expect(game.state.moves).to.deep.equal(['deal', 'w-f', 'deal', 'w-2', 'f3H-1', 'f3C-3', '3-f']);
  });

  it('sends a card to its foundation at a double tap', async () => {
    const game = await mountKlondike('position="4S / 3H; foundations: 2H"');
    for (let taps = 0; taps < 2; taps++) await tapCard(game, '3H');
    expect(game.state.moves).to.deep.equal(['2-f']);
  });
});

describe('safe collection', () => {
  // Deal 1 has the Ace of hearts face up.
  it('is part of the undo step of a move on the board, and is saved with it', async () => {
    const attributes = `deal="1" storage="${createStorageName()}"`;
    const game = await mountKlondike(attributes);
    await playWithPointer(game, '7-2', mouse, 'tap');
    expect(game.getEvents('move').at(-1)).to.deep.include({ move: '7-2', followUps: ['1-f'], collected: ['AH'] });
    const { moves, rules, position } = game.state;
    const start = deal(1, rules);
    const end = parseLine(moves.join(' '), start, rules).reduce((current, move) => play(current, move, rules), start);
    expect(formatPosition(end)).to.equal(position);
    await expectDrawn(game);

    game.remove();
    const resumed = await mountKlondike(attributes);
    expect(resumed.state.position).to.equal(position);
    resumed.undo();
    expect(resumed.state.position).to.equal(formatPosition(start));
  });

  it('does not follow move(), a move in a demo, or any move once it is switched off', async () => {
    const demo = await mountKlondike('position="AH / 8S / 9D"');
    await playWithPointer(demo, '2-3', mouse, 'tap');
    expect(demo.state.moves).to.deep.equal(['2-3']);
    demo.remove();

    const game = await mountKlondike('deal="1"');
    playMoves(game, ['7-2']);
    await switchOffSafeCollection(game);
    await playWithPointer(game, 'deal', mouse, 'tap');
    expect(game.state.moves).to.deep.equal(['7-2', 'deal']);
  });
});
