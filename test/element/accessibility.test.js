import { expect } from '@open-wc/testing';
import {
  queryShadow,
  queryShadowAll,
  mountGame,
  getPile,
  playMoves,
  getAnnouncement,
  finishAnimations,
  waitForCondition,
  getWinningLine,
} from '../support/board.js';
import { chooseMenuItem, clickButton, getOpenDialog, pressKeys } from '../support/input.js';
import axe from 'axe-core';

async function expectAccessible(game) {
  await finishAnimations(game);
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  const { violations } = await axe.run(game.parentElement, { runOnly: tags, rules: { region: { enabled: false } } });
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html + node.failureSummary)}`)).to.deep.equal([]);
}

describe('a screen reader', () => {
  it('reads every pile', async () => {
    const game = await mountGame('variant="spidike" position="(3H 9C) KS TS / -; stock: AS 2H 4D; foundations: 3C"');
    expect(queryShadowAll(game, '[data-pile]').map((each) => each.ariaLabel)).to.deep.equal([
      'Column 1, 2 face down, King of spades, 10 of spades',
      'Column 2, empty',
      'Stock, rounds left: 2',
      'Foundations, 3 of clubs',
    ]);
  });

  it('reads each column as it is after every move, undo and change of strings', async () => {
    const game = await mountGame('position="(3H) 8S / 9D / KC"');
    const getLabels = async () => (await game.ready, queryShadowAll(game, '[data-pile]').map((each) => each.ariaLabel));
    const initialLabels = await getLabels();
    game.move('1-2');
    expect(await getLabels()).to.deep.equal(['Column 1, 3 of hearts', 'Column 2, 9 of diamonds, 8 of spades', initialLabels[2]]);
    game.undo();
    expect(await getLabels()).to.deep.equal(initialLabels);
    game.strings = { K: 'Roi' };
    expect((await getLabels())[2]).to.equal('Column 3, Roi of clubs');
  });

  it('announces moves, flips, collected runs, refusals and hints', async () => {
    const game = await mountGame('position="(4D) KS QS JS TS 9S 8S 7S 6S 5S 4S 3S / (5C) 2S AS; stock: 9H"');
    const getAnnouncementAfter = async (action) => {
      await action();
      await game.ready;
      return getAnnouncement(game);
    };
    expect(await getAnnouncementAfter(() => game.move('1-2'))).to.equal('A card goes only on a card one rank higher.');
    expect(await getAnnouncementAfter(() => game.move('2-1'))).to.equal(
      '2 of spades and 1 more to Column 1. Swept off a full run of spades. Turned up 5 of clubs, 4 of diamonds.',
    );
    expect(await getAnnouncementAfter(() => game.hint())).to.match(
      /^(Move the 4 of diamonds onto the 5 of clubs|Deal from the stock)\. \w.*\.$/,
    );
    expect(await getAnnouncementAfter(() => game.move('deal'))).to.equal('Dealt 9 of hearts.');
    expect(await getAnnouncementAfter(() => game.undo())).to.equal('Move undone.');
    expect(queryShadow(game, '.spoken').role).to.equal('status');
  });

  it('plays by activating piles', async () => {
    const game = await mountGame('position="9S 8S 7S / 9D; stock: 2C"');
    for (const name of [1, 2, 'stock']) getPile(game, name).click();
    expect(game.state.moves).to.deep.equal(['1-2x2', 'deal']);
  });
});

describe('axe', () => {
  for (const theme of ['classic', 'light', 'dark']) {
    it(`finds no violation in play, in the menu, in any dialog or at a win, in the ${theme} theme`, async () => {
      const game = await mountGame(`variant="spidike" deal="2" theme="${theme}"`, { width: theme === 'light' ? 320 : 760 });
      const [first, ...rest] = getWinningLine('spidike');
      game.move(first);
      game.move('1-1');
      await expectAccessible(game);
      await clickButton(game, 'Menu');
      await expectAccessible(game);
      await pressKeys('Escape');
      for (const item of [
        'Show a solution',
        "Today's deal",
        'Play a deal number',
        'Statistics',
        'Rules',
        'Settings',
        'Keyboard shortcuts',
      ]) {
        await chooseMenuItem(game, item);
        await waitForCondition(() => getOpenDialog(game));
        await expectAccessible(game);
        await clickButton(game, 'Close');
      }
      await clickButton(game, 'New game');
      await waitForCondition(() => getOpenDialog(game));
      queryShadow(game, 'details').open = true;
      await expectAccessible(game);
      await clickButton(game, 'Close');
      playMoves(game, rest);
      await expectAccessible(game);
      await clickButton(game, 'Review');
      await waitForCondition(() => queryShadow(game, '.strip .winnable'));
      await expectAccessible(game);
    });
  }

  it('finds no violation in demos, errors, statistics or the calendar', async () => {
    const game = await mountGame('id="audited"');
    game.insertAdjacentHTML(
      'afterend',
      `<spiderette-stats for="audited"></spiderette-stats><spiderette-calendar for="audited"></spiderette-calendar>
      <spiderette-game position="8S / 9D" moves="1-2" task="1-2"><ol slot="captions"><li>Build.</li></ol></spiderette-game>
      <spiderette-game position="8S / 9X"></spiderette-game>`,
    );
    await Promise.all([...game.parentElement.children].map((element) => element.ready ?? element.updateComplete));
    await expectAccessible(game);
  });
});
