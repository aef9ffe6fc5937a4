// What a puzzle shows its reader, and what it tells its writer.
import { expect } from '@open-wc/testing';
import { getNoticeText, getText, mountGame, playMoves, queryShadow, queryShadowAll, waitForCondition } from '../support/board.js';

/** The visible prompt, caption and answers. */
const getVisibleText = (game) =>
  queryShadowAll(game, '[part=prompt], [part=caption], [part=success], [part=wrong]')
    .filter((part) => getComputedStyle(part).visibility === 'visible')
    .map((part) => getText(part.querySelector('slot')?.assignedElements()[0] ?? part))
    .join('|');

async function play(game, line) {
  playMoves(game, line.split(' '));
  await game.ready;
  return game;
}

describe('a wrong answer', () => {
  it('never follows a move that advances the task', async () => {
    const game = await mountGame('position="(?) 8H / (?) 9S / TD / (?) 5C / 6D" task="2-3 1-3 4-5"', {
      children: '<p slot="wrong" data-move="1-2">Too soon.</p>',
    });
    expect(getVisibleText(await play(game, '1-2'))).to.equal('Too soon.');
    await game.restart();
    expect(getVisibleText(await play(game, '2-3 1-3'))).to.equal('Find the right moves.');
    expect(getVisibleText(await play(game, '4-5'))).to.equal('Well done!');
  });

  it('does not follow the first move of a longer alternative', async () => {
    const game = await mountGame('position="8H / 9S / 5C / 6D / 7D" task="1-2 or 4-5 3-5"', {
      children: '<p slot="wrong">No.</p>',
    });
    expect(getVisibleText(await play(game, '4-5'))).to.equal('Find the right moves.');
  });
});

describe("a board's arrows", () => {
  const TURN_UP = 'position="KC 7D / (5D) 7H / 8S / (QH) 4C" task="reveal reveal in 2" highlight="1-3 2-3"';
  const BUILD_AWAY = 'variant="spidike" position="(TS) 8H / (QD) AS 9C / 9D" task="collect in 2" highlight="1-2 1-3"';
  for (const [attributes, move, expectedCount] of [
    [TURN_UP, '1-3', 0],
    [TURN_UP, '2-3', 0],
    [BUILD_AWAY, '1-2', 0],
    [BUILD_AWAY, '1-3', 0],
    ['position="8H / 9S / 9D" highlight="1-2 1-3"', '1-2', 0],
    ['position="9S / 8H / 5D / 4C" task="2-1 4-3" highlight="2-1 4-3"', '2-1', 1],
  ]) {
    it(`number ${expectedCount} after ${move}, and return on undo: ${attributes}`, async () => {
      const game = await play(await mountGame(attributes), move);
      expect(queryShadowAll(game, '[part=arrow]')).to.have.length(expectedCount);
      game.undo();
      await game.ready;
      expect(queryShadowAll(game, '[part=arrow]')).to.have.length(2);
    });
  }
});

describe('a prompt', () => {
  const PROMPT = '<p slot="prompt">Which 9?</p>';

  it('shows until the task is done, at a constant height', async () => {
    const game = await mountGame('position="8H / 9S / 9H" task="1-3"', { children: PROMPT, width: 300 });
    const height = game.offsetHeight;
    expect(getVisibleText(game)).to.equal('Which 9?');
    expect([getVisibleText(await play(game, '1-3')), game.offsetHeight]).to.deep.equal(['Well done!', height]);
  });

  it("shows above a line's opening caption", async () => {
    const children = `${PROMPT}<ol slot="captions"><li>Look.</li><li>Done.</li></ol>`;
    const game = await mountGame('position="8H / 9S / 9H" moves="1-3" task="1-3"', { children });
    expect(getVisibleText(game)).to.equal('Which 9?|Look.');
  });

  it("is a still's caption, also in the div form", async () => {
    const container = (await mountGame('still')).parentElement;
    container.innerHTML = '<div class="spiderette-game" data-still><p data-slot="prompt">The opening.</p></div>';
    await waitForCondition(() => container.querySelector('spiderette-game'));
    const game = container.querySelector('spiderette-game');
    await game.ready;
    expect([getVisibleText(game), queryShadow(game, 'button')]).to.deep.equal(['The opening.', null]);
  });

  for (const [attributes, expected] of [
    ['task="1-2 or 1-3"', 'Find the right move.'],
    ['task="reveal reveal in 2"', 'Turn up a card 2 times. Moves allowed: 2.'],
    ['task="empty deal or win"', 'Empty a column, then deal from the stock, or clear the table.'],
    ['task="collect"', 'Take a full run off the table.'],
    ['task="collect" variant="spidike"', 'Get a card to a foundation.'],
  ]) {
    it(`defaults to "${expected}"`, async () => {
      expect(getVisibleText(await mountGame(`position="(? ?) 8H / 9S / 9H" ${attributes}`))).to.equal(expected);
    });
  }
});

it('a demo without cards is not a win', async () => {
  expect(getNoticeText(await mountGame('position="- / - / -"'))).to.equal(undefined);
});

describe('a writer is told of', () => {
  const TASK = 'position="8H / 9S / 9H" task="1-3"';
  const SPIDIKE = 'variant="spidike" position="AS / 2S"';
  for (const [attributes, children, expected] of [
    [TASK, '<p slot="sucess">Yes.</p>', /slot attribute. "sucess" is not one of: prompt, captions, success/],
    [TASK, '<p data-slot="success">Yes.</p><p data-slot="wrong">No.</p>', /"data-slot" does nothing. Did you mean slot/],
    [TASK, '<p slot="wrong" data-move="1-3">No.</p>', /"1-3" advances the task/],
    [TASK, '<button data-commandfor="lessn" data-command="--undo"></button>', /commandfor attribute.*"lessn"/],
    ['position="8H / 9S"', '<ol slot="captions"><li>One.</li></ol>', /captions. It needs a line of moves/],
    ['deal="1"', '<ol slot="captions"><li>One.</li></ol>', /captions. It needs a line of moves/],
    ['position="8H / 9S" autoplay', '', /autoplay attribute. It needs a line of moves/],
    ['position="8H / 9S"', '<p slot="success">Yes.</p>', /needs a task/],
    ['position="8H / 9S"', '<p slot="prompt">Why?</p>', /prompt needs a task or a still/],
    [`${SPIDIKE} moves="1-2"`, '', /Step 1, "1-2": "AS" was collected/],
    [`${SPIDIKE} task="1-2"`, '', /"AS" was collected/],
    ['variant="spidike" position="AS 8H / 9D / 2C" moves="1-2 1-3"', '', /Step 2, "1-3": "AS" was collected/],
  ]) {
    it(`${attributes} ${children}`, async () => {
      const messages = (await mountGame(attributes, { children })).getEvents('error').map(({ message }) => message);
      expect(messages).to.have.length(1);
      expect(messages[0]).to.match(expected);
    });
  }

  it("nothing for a button that commands the page's own element", async () => {
    const children = '<video id="clip"></video><button commandfor="clip" command="--play"></button>';
    expect((await mountGame(TASK, { children })).getEvents('error')).to.deep.equal([]);
  });
});
