import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { dailyDeal } from '../../src/engine/index.ts';
import {
  findButton,
  getCard,
  queryShadow,
  queryShadowAll,
  createStorageName,
  mountGame,
  getPile,
  playMoves,
  getText,
  waitForCondition,
  getWinningLine,
} from '../support/board.js';
import { chooseMenuItem, clickButton, getCenterPoint, mouse, getOpenDialog, pressKeys } from '../support/input.js';

const getField = (game, label) =>
  queryShadowAll(game, 'label')
    .find((each) => getText(each).startsWith(label))
    .querySelector('input,select');

describe('the bar and menu', () => {
  it('shows only the controls asked for', async () => {
    const game = await mountGame('deal="1"');
    const getButtonLabels = () => queryShadowAll(game, 'spiderette-bar > button').map((each) => each.ariaLabel ?? getText(each));
    expect(getButtonLabels()).to.deep.equal(['New game', "Today's deal", 'Undo', 'Redo', 'Hint', 'Menu']);
    game.controls = 'Undo, full screen, statistics';
    await clickButton(game, 'Menu');
    expect([getButtonLabels(), queryShadowAll(game, '.menu button').map(getText)]).to.deep.equal([
      ['Undo', 'Menu'],
      ['Statistics', 'Full screen'],
    ]);
    game.controls = 'none';
    await game.ready;
    expect(queryShadowAll(game, 'button,[part=info]')).to.deep.equal([]);
  });

  it('asks before leaving a started game, and not an untouched one', async () => {
    const game = await mountGame('deal="1"');
    await chooseMenuItem(game, "Today's deal");
    const daily = dailyDeal('spiderette', new Date());
    expect(game.state.dealNumber).to.equal(daily);
    game.move('deal');
    game.focus();
    await pressKeys('n');
    await clickButton(game, 'Cancel');
    expect([game.state.dealNumber, game.stats.played]).to.deep.equal([daily, 0]);
    await pressKeys('n');
    await clickButton(game, 'Leave game');
    expect([game.state.moves, game.stats.played]).to.deep.equal([[], 1]);
  });

  it('plays a typed deal number, and keeps an invalid one for correction', async () => {
    const game = await mountGame('deal="1"');
    await chooseMenuItem(game, 'Play a deal number');
    await sendKeys({ type: '12,34' });
    await pressKeys('Enter');
    await waitForCondition(() => getText(queryShadow(game, 'dialog [role=status]')).includes('"12,34" is not a deal number'));
    await pressKeys('5', 'Enter');
    await waitForCondition(() => !getOpenDialog(game));
    expect(game.state.dealNumber).to.equal(12345);
    expect(queryShadow(game, ':popover-open')).to.equal(null);
  });

  it('shows statistics, and asks before resetting them', async () => {
    const game = await mountGame('variant="spidike" deal="2"');
    playMoves(game, getWinningLine('spidike'));
    await chooseMenuItem(game, 'Statistics');
    expect(queryShadowAll(game, 'dialog dd').map(getText).slice(0, 5)).to.deep.equal(['1', '1', '100%', '1', '1']);
    await clickButton(game, 'Reset statistics');
    expect(game.stats.won).to.equal(1);
    await clickButton(game, 'Reset');
    expect(game.stats).to.deep.equal({
      played: 0,
      won: 0,
      winRate: 0,
      streak: 0,
      bestStreak: 0,
      bestTimeMs: null,
      dailyStreak: 0,
    });
  });

  it('remembers settings over the attributes, until the page changes one', async () => {
    const attributes = `deal="1" four-color storage="${createStorageName()}"`;
    const isLeftHanded = (game) => getCenterPoint(getPile(game, 'stock'))[0] < getCenterPoint(getPile(game, 'foundation'))[0];
    const getCardColor = (game, name) => getComputedStyle(getCard(game, name).lastElementChild).color;
    const first = await mountGame(attributes);
    expect([isLeftHanded(first), getCardColor(first, '8S') === getCardColor(first, '9C')]).to.deep.equal([false, false]);
    await chooseMenuItem(first, 'Settings');
    for (const label of ['Left-handed', 'Four-colour']) await mouse.tap(getCenterPoint(getField(first, label)));
    first.parentElement.remove();
    const game = await mountGame(attributes);
    expect([isLeftHanded(game), getCardColor(game, '8S') === getCardColor(game, '9C')]).to.deep.equal([true, true]);
    for (const leftHanded of [true, false]) await Object.assign(game, { leftHanded }).ready;
    expect(isLeftHanded(game)).to.equal(false);
  });

  it('is not clipped by a small host that hides its overflow', async () => {
    const game = await mountGame('deal="1"', { width: 280 });
    game.parentElement.style.cssText += 'height: 90px; overflow: hidden; transform: translateX(0)';
    await chooseMenuItem(game, 'Keyboard shortcuts');
    await waitForCondition(() => getOpenDialog(game));
    expect(game.shadowRoot.elementFromPoint(...getCenterPoint(queryShadowAll(game, 'dd').at(-1))).localName).to.equal('dd');
    expect(findButton(game, 'Close')).to.not.equal(undefined);
  });

  it('follows the page\'s colour scheme under theme="auto", and its custom properties', async () => {
    const game = await mountGame('deal="1" theme="auto"');
    const getTableColor = () => getComputedStyle(queryShadow(game, '[part=frame]')).backgroundColor;
    const light = getTableColor();
    game.parentElement.style.colorScheme = 'dark';
    expect([light, getTableColor()]).to.deep.equal(['rgb(207, 224, 216)', 'rgb(23, 27, 33)']);
    game.parentElement.style.setProperty('--spiderette-table', 'rgb(1, 2, 3)');
    expect(getTableColor()).to.equal('rgb(1, 2, 3)');
  });
});
