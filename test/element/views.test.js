// A view renders only when what it shows has changed.
import { expect } from '@open-wc/testing';
import { mountGame, queryShadow } from '../support/board.js';
import { advanceClock, installClock } from '../support/clock.js';

const VIEW_NAMES = ['bar', 'info', 'board', 'notice'];

/** Returns the names of the views that `action` makes render. The game's own element is `frame`. */
async function listRenderedViews(game, action) {
  const views = { frame: game, ...Object.fromEntries(VIEW_NAMES.map((name) => [name, queryShadow(game, `spiderette-${name}`)])) };
  const renderedNames = new Set();
  for (const [name, view] of Object.entries(views)) view.addController({ hostUpdated: () => renderedNames.add(name) });
  await action();
  await game.ready;
  return [...renderedNames].toSorted();
}

describe('views', () => {
  async function mountStartedGame() {
    const game = await mountGame('deal="1"');
    game.move('deal');
    await game.ready;
    return game;
  }

  it('render only the time when a second passes', async () => {
    installClock('Date', 'performance');
    const game = await mountStartedGame();
    expect(await listRenderedViews(game, () => advanceClock(1000))).to.deep.equal(['info']);
  });

  it('leave the frame and the bar alone on a move that changes no button', async () => {
    installClock();
    const game = await mountStartedGame();
    expect(await listRenderedViews(game, () => game.move('deal'))).to.deep.equal(['board', 'info', 'notice']);
  });

  it('render only the frame for another theme, and nothing for the same one', async () => {
    installClock();
    const game = await mountStartedGame();
    expect(await listRenderedViews(game, () => (game.theme = 'dark'))).to.deep.equal(['frame']);
    expect(await listRenderedViews(game, () => game.setAttribute('theme', ' dark '))).to.deep.equal([]);
  });
});
