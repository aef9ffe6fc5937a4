import { expect } from '@open-wc/testing';
import { getText, mountGame, queryShadow } from '../support/board.js';
import { clickButton } from '../support/input.js';

const LINE = 'position="8H 7C / - / 9D / 8S" moves="!1-3x2 1-2 1-3 2-3"';
const listSteps = (game) => game.getEvents('step').map(({ step, state }) => (step === state.step ? step : 'mismatch'));

describe("a line's step", () => {
  it('is in the state and in an event, also for a refused step and off the line', async () => {
    const game = await mountGame(LINE);
    expect([game.state.step, listSteps(game)]).to.deep.equal([0, []]);
    for (const label of ['Forward', 'Forward', 'Back', 'Back']) await clickButton(game, label);
    game.move('1-2');
    game.move('1-3');
    game.move('2-4');
    expect(listSteps(game)).to.deep.equal([1, 2, 1, 0, 2, 3, null]);
    expect(game.getEvents('move').map(({ state }) => state.step)).to.deep.equal([2, 1, 2, 3, null]);
  });

  it('is null without a line', async () => {
    for (const attributes of ['deal="2"', 'position="8S / 9D"']) expect((await mountGame(attributes)).state.step).to.equal(null);
  });

  it('goes to the step that the property is set to, in one event, even if it had that value', async () => {
    const game = await mountGame(`${LINE} step="1"`);
    for (const step of [4, 0, 3]) {
      game.step = step;
      expect(game.state.step).to.equal(step);
    }
    game.move('2-4');
    await Object.assign(game, { step: 3 }).ready;
    expect([game.state.moves, game.getEvents('start').length]).to.deep.equal([['1-2', '1-3'], 1]);
    await clickButton(game, 'Reset');
    expect(listSteps(game)).to.deep.equal([4, 0, 3, null, 3, 1]);
  });

  it('can be mirrored into the property, and opens anew when the attribute changes', async () => {
    const game = await mountGame(LINE);
    game.addEventListener('spiderette-step', ({ detail }) => (game.step = detail.step));
    for (const label of ['Forward', 'Forward']) await clickButton(game, label);
    game.move('2-4');
    game.undo();
    game.theme = 'dark';
    expect([game.state.step, game.getEvents('start').length]).to.deep.equal([2, 1]);
    game.setAttribute('step', '4');
    expect([game.state.step, game.getEvents('start').length]).to.deep.equal([4, 2]);
  });

  it('stops at a move that the page cancels, and reports a step that the line lacks', async () => {
    const game = await mountGame(LINE);
    game.addEventListener('spiderette-before-move', (event) => event.detail.move === '1-3' && event.preventDefault());
    game.step = 4;
    expect(game.state.step).to.equal(2);
    await Object.assign(game, { step: 5 }).ready;
    expect(getText(queryShadow(game, '[part=error]'))).to.contain('"5" is not a step of the line, from 0 to 4.');
  });
});
