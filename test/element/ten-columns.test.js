import { expect } from '@open-wc/testing';
import { expectDrawn, getPile, getWinningLine, mountGame, playMoves, waitForCondition } from '../support/board.js';
import { getAnnouncement } from '../support/board.js';
import { finger, hasTouch, mouse, playWithPointer, pressKeys } from '../support/input.js';

describe('a board with ten columns', () => {
  it('plays Spider on a phone with the pointer, and wins', async () => {
    const game = await mountGame('variant="spider" deal="2"', { width: 360 });
    const line = getWinningLine('spider');
    for (const [index, move] of line.slice(0, 12).entries())
      await playWithPointer(game, move, hasTouch && index % 3 ? finger : mouse, index % 2 ? 'drag' : 'tap');
    expect(game.state.moves).to.deep.equal(line.slice(0, 12));
    expect(getPile(game, 10).getBoundingClientRect().width).to.be.at.least(35);
    playMoves(game, line.slice(12, 150));
    await expectDrawn(game);
    playMoves(game, line.slice(150));
    await expectDrawn(game);
    await waitForCondition(() => getAnnouncement(game).includes('You won!'));
  });

  it('takes 0 for column 10, and C to collect', async () => {
    const position = '8S / 8S / 9H / 2C / 2C / 2D / 2D / 2H / 2H / AS 7S';
    const game = await mountGame(`variant="spider" goal="foundations" auto-collect="false" position="${position}"`);
    game.focus();
    await pressKeys('0', '2', '0', 'c');
    expect(game.state.moves).to.deep.equal(['10-2', '10-f']);
  });
});
