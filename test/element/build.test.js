import { expect } from '@open-wc/testing';
import { mountGame } from '../support/board.js';

const build = import.meta.env.TEST_BUILD ?? 'script';

it(`the elements under test come from the ${build} build`, async () => {
  const game = await mountGame();
  const isMinified = !String(game.move).includes('\n');
  expect(isMinified).to.equal(build === 'script');
});
