import { expect } from '@open-wc/testing';
import { parseMove, parsePosition } from '../../src/engine/index.ts';
import { getRunLength } from '../../src/engine/moves.ts';
import {
  findButton,
  queryShadow,
  queryShadowAll,
  mountGame,
  getNoticeText,
  getPile,
  getAnnouncement,
  waitForCondition,
  getWinningLine,
} from '../support/board.js';
import { getOpenDialog, pressKeys, tapCard } from '../support/input.js';

const getFocusedElement = (game) => game.shadowRoot.activeElement;
const getSelectedCards = (game) => queryShadowAll(game, '.selected').map((element) => element.dataset.card);

async function mountFocusedGame(attributes) {
  const game = await mountGame(attributes);
  game.focus();
  return game;
}

function parseNextMove(game, text) {
  const position = parsePosition(game.state.position, game.state.rules);
  const move = parseMove(text, position, game.state.rules);
  return { ...move, spare: move.type === 'move' ? getRunLength(position.columns[move.from], game.state.rules) - move.count : 0 };
}

describe('keys', () => {
  it('wins a game with digits and Space', async () => {
    const game = await mountFocusedGame('deal="2"');
    for (const text of getWinningLine('spiderette')) {
      const { type, from, to, spare } = parseNextMove(game, text);
      await pressKeys(...(type === 'deal' ? ['Space'] : [...Array(spare + 1).fill(`${from + 1}`), `${to + 1}`]));
    }
    expect(game.state.moves).to.deep.equal(getWinningLine('spiderette'));
    await waitForCondition(() => getAnnouncement(game).includes('You won!'));
  });

  it('wins a game with arrows and Enter', async () => {
    const game = await mountFocusedGame('variant="spidike" deal="2"');
    const focusPile = async (name) => {
      const piles = queryShadowAll(game, '[data-pile]');
      const distance = piles.indexOf(getPile(game, name)) - piles.indexOf(getFocusedElement(game));
      await pressKeys(...Array(Math.abs(distance)).fill(distance > 0 ? 'ArrowRight' : 'ArrowLeft'));
    };
    for (const text of getWinningLine('spidike')) {
      const { type, from, to, spare } = parseNextMove(game, text);
      await focusPile(type === 'deal' ? 'stock' : from + 1);
      await pressKeys(...Array(spare).fill('ArrowDown'), 'Enter');
      if (type === 'deal') continue;
      await focusPile(to + 1);
      await pressKeys('Enter');
    }
    expect(game.state.status).to.equal('won');
  });

  it('takes the part of a run that fits, and clears the selection on Escape', async () => {
    const game = await mountFocusedGame('position="9S 8S 7S / 8D / -"');
    await pressKeys('1');
    expect(getSelectedCards(game)).to.have.members(['9S', '8S', '7S']);
    await pressKeys('ArrowDown');
    expect(getSelectedCards(game)).to.have.members(['8S', '7S']);
    await pressKeys('Escape');
    expect(getSelectedCards(game)).to.deep.equal([]);
    await pressKeys('1', '2');
    expect(game.state.moves).to.deep.equal(['1-2']);
  });

  it('collects on 0', async () => {
    const game = await mountFocusedGame('variant="spidike" auto-collect="no" position="3H 2H AH / 9C"');
    await pressKeys('0', '1', '0');
    expect(game.state.position).to.equal('3H / 9C; foundations: 2H');
  });

  it('undoes, redoes, hints, and asks before a new deal', async () => {
    const game = await mountFocusedGame('deal="2"');
    await pressKeys('Space', 'Space', 'u', 'z', 'r');
    expect(game.state.moves).to.deep.equal(['deal']);
    await pressKeys('h');
    await waitForCondition(() => /^(Move|Deal) /.test(getNoticeText(game)));
    expect(queryShadowAll(game, '.target')).to.have.length(1);
    await pressKeys('n');
    await waitForCondition(() => getOpenDialog(game));
    await pressKeys('u', 'Escape');
    await waitForCondition(() => !getOpenDialog(game));
    expect(game.state).to.deep.include({ dealNumber: 2, moves: ['deal'] });
    await pressKeys('n', 'Tab', 'Enter');
    await waitForCondition(() => game.state.dealNumber !== 2);
    await waitForCondition(() => getFocusedElement(game)?.dataset.pile);
  });

  it('is one tab stop, and leaves a focused button its Space and Enter', async () => {
    const game = await mountFocusedGame('deal="2"');
    expect(queryShadowAll(game, '.table [tabindex="0"]')).to.deep.equal([getFocusedElement(game)]);
    await pressKeys('Space', 'Space');
    findButton(game, 'Undo').focus();
    await pressKeys('Space', 'Enter');
    expect(game.state.moves).to.deep.equal([]);
    await pressKeys('r');
    expect(game.state.moves).to.deep.equal(['deal']);
  });

  it('acts only in the board that was last touched', async () => {
    const [one, other] = [await mountGame('position="8S / 9D; stock: 2C"'), await mountGame('position="8S / 9D; stock: 2C"')];
    await tapCard(other, '9D');
    await pressKeys('Space');
    expect([one.state.moves, other.state.moves]).to.deep.equal([[], ['deal']]);
  });

  it('navigates the menu with arrows', async () => {
    const game = await mountGame('deal="2"');
    findButton(game, 'Menu').focus();
    await pressKeys('Enter');
    await waitForCondition(() => getFocusedElement(game) === findButton(game, 'Redo'));
    await pressKeys('ArrowUp', 'ArrowUp', 'Enter');
    await waitForCondition(() => getOpenDialog(game));
    expect(queryShadow(game, 'h2').textContent).to.equal('Keyboard shortcuts');
    await pressKeys('Escape');
    await waitForCondition(() => getFocusedElement(game) === findButton(game, 'Menu'));
  });
});
