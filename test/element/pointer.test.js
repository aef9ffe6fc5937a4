import { expect, nextFrame } from '@open-wc/testing';
import {
  getCard,
  expectDrawn,
  queryShadow,
  queryShadowAll,
  mountGame,
  getNoticeText,
  getPile,
  finishAnimations,
  getText,
  waitForCondition,
  getWinningLine,
} from '../support/board.js';
import {
  playWithPointer,
  clickButton,
  finger,
  hasTouch,
  getCenterPoint,
  mouse,
  getStripPoint,
  tapCard,
} from '../support/input.js';

const getSelectedCards = (game) => queryShadowAll(game, '.selected').map((element) => element.dataset.card);

describe('whole games by pointer', () => {
  for (const [variant, name, device, gesture, width] of [
    ['spiderette', 'mouse', mouse, 'drag', 780],
    ['spidike', 'mouse', mouse, 'tap', 700],
    ['spidike', 'finger', finger, 'drag', 320],
    ['spiderette', 'finger', finger, 'tap', 360],
  ]) {
    (device === mouse || hasTouch ? it : it.skip)(`wins ${variant} by ${name} ${gesture}s at ${width} px`, async () => {
      const game = await mountGame(`variant="${variant}" deal="2"`, { width });
      const { height } = game.getBoundingClientRect();
      for (const move of getWinningLine(variant)) await playWithPointer(game, move, device, gesture);
      expect(game.state.moves).to.deep.equal(getWinningLine(variant));
      expect(game.getEvents('win')).to.have.length(1);
      await expectDrawn(game);
      expect(getNoticeText(game)).to.equal('You won!');
      expect(game.getBoundingClientRect().height).to.equal(height);
      await clickButton(game, 'New game');
      await waitForCondition(() => game.state.status === 'playing');
      await expectDrawn(game);
    });
  }
});

describe('dragging', () => {
  it('lifts a run as one, and marks where it may go', async () => {
    const game = await mountGame('position="8S 7S / 9D / 2C / -"');
    const [x, y] = getStripPoint(getCard(game, '8S'));
    const before = getStripPoint(getCard(game, '7S'));
    await mouse.hold([x, y], [x + 30, y + 20]);
    await waitForCondition(() => getStripPoint(getCard(game, '7S'))[0] > before[0] + 25);
    expect(getStripPoint(getCard(game, '7S'))[1]).to.be.closeTo(before[1] + 20, 1);
    expect(queryShadowAll(game, '.target').map(({ dataset }) => dataset.card ?? dataset.pile)).to.have.members(['9D', '4']);
    await mouse.move([x, y]);
    await mouse.release();
    expect(game.state.moves).to.deep.equal([]);
    await expectDrawn(game);
  });

  it('drops on the legal column that the card overlaps most', async () => {
    const game = await mountGame('position="8S / 9D / 9C / 2C"');
    const interpolatePoint = (left, right, fraction) => {
      const [[from, y], [to]] = [getStripPoint(getCard(game, left)), getStripPoint(getCard(game, right))];
      return [Math.round(from + (to - from) * fraction), y];
    };
    for (const [left, right, fraction, move] of [
      ['9D', '9C', 0.4, '1-2'],
      ['9D', '9C', 0.6, '1-3'],
      ['9C', '2C', 0.75, '1-3'],
    ]) {
      await finishAnimations(game);
      await mouse.drag(getStripPoint(getCard(game, '8S')), interpolatePoint(left, right, fraction));
      expect(game.state.moves).to.deep.equal([move]);
      game.undo();
    }
  });

  it('says why a drop or a lift is refused, and returns the cards to their column', async () => {
    const game = await mountGame('position="8S 7H / 9D / 2C"');
    await mouse.drag(getStripPoint(getCard(game, '7H')), getCenterPoint(getPile(game, 3)));
    await expectDrawn(game);
    await mouse.drag(getStripPoint(getCard(game, '8S')), getCenterPoint(getPile(game, 2)));
    expect(game.getEvents('refuse').map(({ reason }) => reason)).to.deep.equal(['wrong-rank', 'mixed-suits']);
    expect(getNoticeText(game)).to.equal('Cards move together only when they are all of one suit.');
  });

  it('cancels the drag when the position changes under the pointer', async () => {
    const game = await mountGame('position="8S / 9D / 9C"');
    await mouse.hold(getStripPoint(getCard(game, '8S')), getCenterPoint(getPile(game, 2)));
    game.move('1-3');
    await nextFrame();
    await mouse.release();
    expect(game.state.moves).to.deep.equal(['1-3']);
    await expectDrawn(game);
  });

  it('collects by pointer when collecting is manual', async () => {
    const game = await mountGame('variant="spidike" auto-collect="off" position="2H AH / 5C"');
    await playWithPointer(game, '1-f', mouse, 'drag');
    await playWithPointer(game, '1-f', mouse, 'tap');
    expect(game.state.position).to.equal('- / 5C; foundations: 2H');
  });
});

describe('tapping', () => {
  for (const [description, position, move] of [
    ['its own suit first', '8S / - / 9D / 9S', '1-4'],
    ['any card before an empty column', '2C 8S / - / 9D', '1-3'],
    ['an empty column last', '2C 8S / 4D / -', '1-3'],
  ]) {
    it(`plays ${description} on a second tap`, async () => {
      const game = await mountGame(`position="${position}"`);
      await tapCard(game, '8S');
      expect(getSelectedCards(game)).to.deep.equal(['8S']);
      await tapCard(game, '8S');
      expect(game.state.moves).to.deep.equal([move]);
    });
  }

  it('plays on one tap under tap="move", or says that it cannot', async () => {
    const game = await mountGame('position="5H 8S / 9D / 2C" tap="move"');
    await tapCard(game, '8S');
    await tapCard(game, '2C');
    expect(game.state.moves).to.deep.equal(['1-2']);
    expect(game.getEvents('refuse')[0].reason).to.equal('no-move');
  });

  it('moves the selection on a tap on another playable card', async () => {
    const game = await mountGame('position="8S / 4D / 5C"');
    await tapCard(game, '8S');
    await tapCard(game, '4D');
    expect(getSelectedCards(game)).to.deep.equal(['4D']);
  });

  it('shows the rounds left, and marks the empty columns that block the stock', async () => {
    const game = await mountGame('position="8S 7S / - / 2D; stock: AC 4C 6C 9C"');
    expect(getText(getPile(game, 'stock'))).to.equal('2');
    await mouse.tap(getCenterPoint(getPile(game, 'stock')));
    expect(getNoticeText(game)).to.equal('Fill every empty column before you deal.');
    expect(queryShadowAll(game, '.blocking').map(({ dataset }) => dataset.pile)).to.deep.equal(['2']);
    await playWithPointer(game, '1-2', mouse, 'tap');
    await playWithPointer(game, 'deal', mouse);
    expect(getText(getPile(game, 'stock'))).to.equal('1');
  });

  it('keeps the longest column inside the board and playable at 320 px', async () => {
    const game = await mountGame(
      'position="(2C 3C 4C 5C 6C 7C) KH QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S KD QD JD TD 9D 8D 7D 6D 5D 4D / 7S / - / AC / AD / AH / AS"',
      { width: 320 },
    );
    await expectDrawn(game);
    expect(getCard(game, '4D').getBoundingClientRect().bottom).to.be.at.most(
      queryShadow(game, '.table').getBoundingClientRect().bottom,
    );
    expect(getStripPoint(getCard(game, 'QD'))[1] - getStripPoint(getCard(game, 'KD'))[1]).to.be.at.least(12);
    await playWithPointer(game, '1-2x3', mouse, 'drag');
    await playWithPointer(game, '1-3x6', mouse, 'tap');
    expect(game.state.moves).to.deep.equal(['1-2x3', '1-3x6']);
  });
});
