import { expect } from '@open-wc/testing';
import { dailyDeal } from '../../src/engine/index.ts';
import { createStorageName, getText, mountGame, queryShadow, queryShadowAll, waitForCondition } from '../support/board.js';
import { chooseMenuItem, clickButton, clickLabel, getOpenDialog, pressKeys } from '../support/input.js';

const getGameName = (game) => getText(queryShadow(game, '[part=info] strong'));
const getChosenLabels = (game) => queryShadowAll(game, '.choices label:has(:checked)').map(getText);

async function openChooser(game) {
  await clickButton(game, 'New game');
  await waitForCondition(() => getOpenDialog(game));
}

async function startGame(game, ...labels) {
  await openChooser(game);
  for (const label of labels) await clickLabel(game, label);
  queryShadow(game, 'dialog .main').click();
  await game.ready;
}

describe('the New game chooser', () => {
  it('starts the chosen game and level, names it, and repeats it with one more press', async () => {
    const game = await mountGame('deal="1"');
    expect(getGameName(game)).to.equal('Spiderette');
    await startGame(game, 'Spider', '2 suits');
    expect([game.state.variant, game.state.rules.suits, getGameName(game)]).to.deep.equal(['spider', 2, 'Spider \u00b7 2 suits']);
    await startGame(game, 'Klondike', 'Draw three');
    expect(getGameName(game)).to.equal('Klondike \u00b7 Draw three');

    const { dealNumber, rules } = game.state;
    await openChooser(game);
    expect(getChosenLabels(game)).to.deep.equal(['Klondike', 'Draw three', 'Any deal']);
    await pressKeys('Enter');
    await waitForCondition(() => game.state.dealNumber !== dealNumber);
    expect(game.state.rules).to.deep.equal(rules);
  });

  it('has the toggles under More, and the name says that they differ', async () => {
    const game = await mountGame('deal="1"');
    await startGame(game, 'Spidike', 'Collect automatically');
    expect([game.state.rules.autoCollect, getGameName(game)]).to.deep.equal([false, 'Spidike \u00b7 custom rules']);
  });

  it('warns of a loss, and keeps the statistics of each level apart', async () => {
    const game = await mountGame('variant="spider" suits="1" deal="1"');
    await openChooser(game);
    expect(getText(queryShadow(game, '#note'))).to.equal('');
    await clickButton(game, 'Close');
    game.move('deal');
    await openChooser(game);
    expect(getText(queryShadow(game, '#note'))).to.equal('The game in progress will count as a loss.');
    await clickButton(game, 'Close');
    expect([game.state.moves, game.stats.played]).to.deep.equal([['deal'], 0]);
    await startGame(game, '4 suits');
    expect(game.stats.played).to.equal(0);
    await startGame(game, '1 suit');
    expect(game.stats.played).to.equal(1);
  });

  it('remembers the choice, and keeps the level for the daily deal', async () => {
    const attributes = `storage="${createStorageName()}"`;
    const first = await mountGame(attributes);
    await startGame(first, 'Klondike', 'Draw three');
    first.remove();
    const game = await mountGame(attributes);
    await chooseMenuItem(game, "Today's deal");
    expect([game.state.dealNumber, game.state.rules.stockMode]).to.deep.equal([dailyDeal('klondike', new Date()), 'draw-3']);
    expect(queryShadow(game, '[part=notice]')).to.equal(null);
  });

  it('offers only what the page allows', async () => {
    const game = await mountGame('deal="1" disable="rules"');
    await openChooser(game);
    expect([getChosenLabels(game), queryShadow(game, 'details')]).to.deep.equal([['Any deal'], null]);
    await clickButton(game, 'Close');
    game.controls = 'new undo';
    await clickButton(game, 'New game');
    await waitForCondition(() => game.state.dealNumber !== 1);
  });
});

describe("the player's look", () => {
  const getSelects = (game) => queryShadowAll(game, 'dialog select');
  const getBackColor = (game) => getComputedStyle(queryShadow(game, '[part~=card-back]')).backgroundColor;
  const getTableColor = (game) => getComputedStyle(queryShadow(game, '[part=frame]')).backgroundColor;

  async function openSettings(game) {
    await chooseMenuItem(game, 'Settings');
    await waitForCondition(() => getOpenDialog(game));
  }

  it('has a table, a card back and an optional clock, unless the page has set the first two', async () => {
    const storage = `storage="${createStorageName()}"`;
    const game = await mountGame(`deal="1" ${storage}`);
    await openSettings(game);
    for (const [index, value] of ['dark', 'green'].entries())
      Object.assign(getSelects(game)[index], { value }).dispatchEvent(new Event('change'));
    await clickLabel(game, 'Show the clock');
    expect([getTableColor(game), getBackColor(game)]).to.deep.equal(['rgb(23, 27, 33)', 'rgb(29, 92, 64)']);
    expect(getText(queryShadow(game, '[part=info]'))).not.to.include('0:00');
    await clickButton(game, 'Close');
    game.remove();

    const styled = await mountGame(`deal="2" ${storage} theme="classic" style="--spiderette-card-back: #010203"`);
    expect([getTableColor(styled), getBackColor(styled)]).to.deep.equal(['rgb(26, 99, 69)', 'rgb(1, 2, 3)']);
    await openSettings(styled);
    expect(getSelects(styled)).to.deep.equal([]);
  });
});
