import { expect, nextFrame } from '@open-wc/testing';
import { readBlock } from '../../integrations/markdown/block.ts';
import { writeHtml } from '../../src/server/board-markup.ts';
import {
  findButton,
  getCard,
  expectDrawn,
  queryShadow,
  queryShadowAll,
  mountGame,
  getNoticeText,
  playMoves,
  getText,
  waitForCondition,
} from '../support/board.js';
import { advanceClock, advanceClockUntil, installClock } from '../support/clock.js';
import { playWithPointer, clickButton, getCenterPoint, mouse, pressKeys } from '../support/input.js';

const STEPS = 'position="8S / 9D / 9C" moves="1-2, 2\u20133"';
const createCaptionList = (...items) => `<ol slot="captions">${items.map((item) => `<li>${item}</li>`).join('')}</ol>`;
const getVisibleParts = (game, part) =>
  queryShadowAll(game, `[part=${part}]`).filter((each) => getComputedStyle(each).visibility === 'visible');
const getCaption = (game) => getVisibleParts(game, 'caption').map(getText).join('|');
const getPileNames = (game) => queryShadowAll(game, '[data-pile]').map(({ dataset }) => dataset.pile);

describe('demos', () => {
  it('shows only the piles it needs, with Reset as its only control, in a narrow column', async () => {
    const game = await mountGame('position="8S 7H / 9D / 8C"', { width: 300 });
    expect([getPileNames(game), queryShadowAll(game, 'button,[part=info]').map(getText)]).to.deep.equal([
      ['1', '2', '3'],
      ['Reset'],
    ]);
    const { height, width } = game.getBoundingClientRect();
    expect([width, height < 240]).to.deep.equal([300, true]);
    game.move('1-2');
    await playWithPointer(game, '1-3', mouse, 'drag');
    await clickButton(game, 'Reset');
    expect([game.state.moves, game.getBoundingClientRect().height]).to.deep.equal([[], height]);
    await Object.assign(game, { variant: 'spidike', position: '(AH) 8S / 9D; stock: 2C' }).ready;
    expect(getPileNames(game)).to.deep.equal(['1', '2', 'stock', 'foundation']);
  });

  it('steps through a line by buttons and arrows, with a caption for each step', async () => {
    const game = await mountGame(STEPS, {
      children: createCaptionList(
        'Onto the <b>red</b> nine.',
        'Onto the black nine, which takes it just as well as the red one did.',
      ),
      width: 300,
    });
    const { height } = game.getBoundingClientRect();
    expect(getCaption(game)).to.equal('Press Play to watch, or try a move.');
    await clickButton(game, 'Forward');
    expect([game.state.moves, getCaption(game), getText(queryShadow(game, '[part=caption] b'))]).to.deep.equal([
      ['1-2'],
      'Onto the red nine.',
      'red',
    ]);
    await pressKeys('ArrowRight', 'ArrowRight');
    expect([game.state.moves, game.getBoundingClientRect().height]).to.deep.equal([['1-2', '2-3'], height]);
    await pressKeys('ArrowLeft');
    await clickButton(game, 'Back');
    expect(game.state.moves).to.deep.equal([]);
    await expectDrawn(game);
  });

  it('takes one caption more as the opening one, and follows edits', async () => {
    const game = await mountGame(STEPS, { children: createCaptionList('Start.', 'One.', 'Two.') });
    expect(getCaption(game)).to.equal('Start.');
    game.querySelector('li').textContent = 'Begin.';
    await waitForCondition(() => getCaption(game) === 'Begin.');
  });

  it('lets the reader leave the line and come back to it', async () => {
    const game = await mountGame('position="8S / 9D / 9C / 9H" moves="1-2 2-3"');
    game.move('1-4');
    await game.ready;
    expect(getCaption(game)).to.equal('You have left the line.');
    await clickButton(game, 'Forward');
    expect([game.state.moves, getCaption(game)]).to.deep.equal([['1-2'], 'Step 1 of 2']);
    playMoves(game, ['2-4', '4-2']);
    await game.ready;
    expect(getCaption(game)).to.equal('Step 1 of 2');
  });

  it('steps through a numbered deal, and needs a start that stays the same', async () => {
    installClock();
    const game = await mountGame('deal="1" moves="2-4 deal"');
    await clickButton(game, 'Play');
    await advanceClockUntil(() => game.state.moves.length === 2 && findButton(game, 'Play'));
    await Object.assign(game, { deal: 'random' }).ready;
    expect(game.getEvents('error')[0].message).to.include('needs a position or a deal number');
  });

  it('loops under autoplay until paused', async () => {
    installClock();
    const game = await mountGame('position="8S / 9D" moves="1-2" autoplay');
    await advanceClockUntil(() => game.getEvents('move').length === 2);
    await clickButton(game, 'Pause');
    const events = game.eventLog.length;
    await advanceClock(30_000);
    expect(game.eventLog).to.have.length(events);
  });

  for (const [task, attributes, before, last] of [
    ['1-3', 'position="8S / 9D / 9C"', [], '1-3'],
    ['2-3', 'position="8S / 9S / TC"', ['1-2'], '2-3x2'],
    ['reveal', 'position="(2C) 8S 7H / 9D / 8C"', ['1-3'], '1-2'],
    ['empty', 'position="8S / 9D / -"', ['1-3'], '3-2'],
    ['collect', 'variant="spidike" position="AH 8S 7D / 9D / 8C"', ['1-3'], '1-2'],
    ['deal', 'position="8S 7S / -; stock: 2C"', ['1-2'], 'deal'],
    ['win', 'variant="spidike" position="AH 3H 2H / 4H"', [], '1-2x2'],
  ]) {
    it(`detects completion of the task ${task}, once`, async () => {
      const game = await mountGame(`${attributes} task="${task.toUpperCase()}"`, { children: '<p slot="success">Just so.</p>' });
      playMoves(game, before);
      await game.ready;
      expect([game.getEvents('task'), getVisibleParts(game, 'success')]).to.deep.equal([[], []]);
      playMoves(game, [last]);
      await game.ready;
      expect(game.getEvents('task').map((detail) => detail.task)).to.deep.equal([task]);
      expect(getText(getVisibleParts(game, 'success')[0].firstElementChild.assignedElements()[0])).to.equal('Just so.');
      await game.restart();
      expect(getVisibleParts(game, 'success')).to.deep.equal([]);
    });
  }

  it('tells a reader who clears a bare position', async () => {
    const game = await mountGame('variant="spidike" position="AH 3H 2H / 4H"');
    game.move('1-2');
    await game.ready;
    expect([getNoticeText(game), game.getEvents('win').length]).to.deep.equal(['You won!', 1]);
  });

  it('explains a wrong move', async () => {
    const game = await mountGame('position="8S / 9D / 9C / 2C" task="1-3"');
    for (const [move, text] of [
      ['1-4', 'one rank higher'],
      ['1-2', 'not the task'],
    ]) {
      game.move(move);
      await game.ready;
      expect(getNoticeText(game)).to.include(text);
    }
  });

  it('renders many demos in document order over several tasks, and any one synchronously when its method is called', async () => {
    const container = (await mountGame()).parentElement;
    container.innerHTML = '<spiderette-game position="8S / 9D"></spiderette-game>'.repeat(20);
    const games = [...container.children];
    const started = [];
    container.addEventListener('spiderette-start', ({ target }) => started.push(games.indexOf(target)));
    await games[0].updateComplete;
    expect(games.filter((game) => game.shadowRoot)).to.deep.equal(games.slice(0, 3));
    expect(games[19].move('1-2')).to.equal(true);
    for (const game of games) await expectDrawn(game);
    expect(started.filter((index) => index < 19)).to.deep.equal([...Array(19).keys()]);
    expect(started).to.have.length(20);
  });

  it('highlights cards, columns and the stock, but never a face-down card', async () => {
    const game = await mountGame('position="(2C) TS / 9D; stock: 4H" highlight="10\u2660, 2 Stock 2c 4h"');
    expect(queryShadowAll(game, '.highlighted').map(({ dataset }) => dataset.card ?? dataset.pile)).to.have.members([
      'TS',
      '2',
      'stock',
    ]);
  });

  it('executes the commands of buttons in the prose', async () => {
    const game = await mountGame('id="driven" position="8S / 9D / 9C"');
    const clickCommandButton = async (name, value = '') => {
      game.insertAdjacentHTML('afterend', `<button commandfor="driven" command="${name}" value="${value}">Try</button>`);
      await mouse.tap(getCenterPoint(game.nextElementSibling));
      return game.state.moves;
    };
    expect([
      await clickCommandButton('--move', '1-2'),
      await clickCommandButton('--move', '2-3'),
      await clickCommandButton('--undo'),
      await clickCommandButton('--restart'),
    ]).to.deep.equal([['1-2'], ['1-2', '2-3'], ['1-2'], []]);
    await clickCommandButton('--hint');
    await waitForCondition(() => getNoticeText(game));
  });
});

describe('lessons', () => {
  const getFeedback = (game) =>
    [
      ...getVisibleParts(game, 'caption'),
      ...[...getVisibleParts(game, 'success'), ...getVisibleParts(game, 'wrong')].map(
        ({ firstElementChild: slot }) => slot.assignedElements()[0] ?? slot,
      ),
      ...queryShadowAll(game, '[part=notice] p'),
    ]
      .map(getText)
      .join('|');
  const getFeedbackAfterMoves = async (game, ...moves) => {
    for (const move of moves) game.move(move);
    await game.ready;
    return getFeedback(game);
  };
  const getFeedbackAfterClick = async (game, label) => {
    await clickButton(game, label);
    await game.ready;
    return getFeedback(game);
  };
  const ANSWERS = '<p slot="success">Yes.</p><p slot="wrong" data-move="1-2">Not that 9.</p><p slot="wrong">No.</p>';

  it('follows the cards that a task names, by any route', async () => {
    const game = await mountGame('position="9S / 8H / 9D / 8C" task="2-1"');
    game.move('2-3');
    await getFeedbackAfterMoves(game, '4-2', '2-1');
    expect(game.getEvents('task')).to.have.length(0);
    await game.restart();
    expect(await getFeedbackAfterMoves(game, '2-3', '3-1')).to.equal('Well done!');
  });

  it('takes a sequence in order, either alternative, and no more moves than the limit', async () => {
    const game = await mountGame('position="8S / 9D / 9C / 7H" task="1-2 4-2 or 1-3 4-3 in 2"');
    expect([await getFeedbackAfterMoves(game, '1-3'), await getFeedbackAfterMoves(game, '4-3')]).to.deep.equal([
      '',
      'Well done!',
    ]);
    await game.restart();
    expect(await getFeedbackAfterMoves(game, '4-1')).to.equal('The task cannot be done from here.');
    expect([await getFeedbackAfterClick(game, 'Try again'), game.state.moves]).to.deep.equal(['', []]);
  });

  it("shows the author's message for a wrong move, and undoes it", async () => {
    const game = await mountGame('position="8H / 9S / 9H / 9D" task="1-3"', { children: ANSWERS });
    expect(await getFeedbackAfterMoves(game, '1-2')).to.equal('Not that 9.');
    expect([await getFeedbackAfterClick(game, 'Try again'), game.state.moves]).to.deep.equal(['', []]);
    expect([await getFeedbackAfterMoves(game, '1-4'), await getFeedbackAfterMoves(game, '4-3')]).to.deep.equal(['No.', 'Yes.']);
  });

  it('shows the answer, with no success message and no task event', async () => {
    installClock();
    const game = await mountGame('position="8H / 9S / 9H" task="1-3"');
    game.move('1-2');
    await clickButton(game, 'Show the answer');
    await advanceClockUntil(() => game.state.moves[0] === '1-3');
    expect([await getFeedbackAfterMoves(game), game.getEvents('task')]).to.deep.equal(['', []]);
  });

  it("keeps a line's captions apart from its task", async () => {
    const children = `${createCaptionList('One.', 'Two.')}<p slot="success">Yes.</p>`;
    const game = await mountGame('position="8S / 9D / 7C" moves="1-2 3-2" task="1-2"', { children });
    expect([
      await getFeedbackAfterClick(game, 'Forward'),
      await getFeedbackAfterClick(game, 'Forward'),
      game.getEvents('task'),
    ]).to.deep.equal(['One.', 'Two.', []]);
    await game.restart();
    expect([await getFeedbackAfterMoves(game, '1-2'), await getFeedbackAfterMoves(game, '3-2')]).to.deep.equal(['Yes.', 'Two.']);
  });

  it('opens at a step, and steps through a refusal with its reason, arrows and highlights', async () => {
    const children = '<ol slot="captions"><li data-highlight="1-2">Try.</li><li data-highlight="9D">Park.</li><li>Go.</li></ol>';
    const game = await mountGame('position="(?) 8H 7C / - / 9D" moves="!1-3x2 1-2 1-3" step="2" numbered', { children });
    const getHighlights = () => [
      queryShadowAll(game, '[part=arrow]').length,
      queryShadowAll(game, '.highlighted').map(({ dataset }) => dataset.card),
    ];
    expect([getFeedback(game), getHighlights(), queryShadowAll(game, '[part=number]').map(getText)]).to.deep.equal([
      'Park.',
      [0, ['9D']],
      ['1', '2', '3'],
    ]);
    expect(await getFeedbackAfterClick(game, 'Back')).to.match(/^Try\..*suit/);
    expect([game.state.moves, getHighlights()]).to.deep.equal([[], [1, ['8H', '7C']]]);
    expect([await getFeedbackAfterClick(game, 'Back'), await getFeedbackAfterClick(game, 'Reset')]).to.deep.equal([
      'Press Play to watch, or try a move.',
      'Park.',
    ]);
  });

  it('never asks to fill an empty column when there are too few cards', async () => {
    const game = await mountGame('position="8S / -; stock: 2C" moves="!deal"');
    expect(await getFeedbackAfterClick(game, 'Forward')).to.include('Too few cards');
    expect(await getFeedbackAfterMoves(game, 'deal')).to.include('Too few cards');
  });

  it('ignores input and has no controls when still', async () => {
    const game = await mountGame('position="8S / 9D" highlight="1-2" still');
    for (const name of ['8S', '9D']) await mouse.tap(getCenterPoint(getCard(game, name)));
    expect([game.state.moves, queryShadowAll(game, 'button'), queryShadowAll(game, '[part=arrow]').length]).to.deep.equal([
      [],
      [],
      1,
    ]);
  });

  it('reports each authoring error, and still renders', async () => {
    const game = await mountGame('position="8S / 9D" moves="1-2" task="reveal" highlight="KH"', {
      children: createCaptionList('a', 'b', 'c'),
    });
    expect(game.getEvents('error').map(({ attribute }) => attribute)).to.deep.equal(['task', 'highlight', 'captions']);
    await expectDrawn(game);
  });

  it('reads the div form, and a second press of a prose button refuses nothing', async () => {
    const container = (await mountGame()).parentElement;
    container.innerHTML = `<button data-commandfor="lesson" data-command="--move" value="1-2">Try</button>
      <div class="spiderette-game" id="lesson" data-position="8H / 9S / 9H" data-task="1-3" data-numbered>
      ${ANSWERS.replaceAll('slot', 'data-slot')}</div>`;
    await waitForCondition(() => container.querySelector('spiderette-game'));
    const game = container.querySelector('spiderette-game');
    await game.ready;
    container.firstElementChild.click();
    expect(await getFeedbackAfterMoves(game)).to.equal('Not that 9.');
    container.firstElementChild.click();
    expect(await getFeedbackAfterMoves(game)).to.equal('That move is already made.');
  });

  for (const width of [300, 480, 760]) {
    it(`has the height of its diagram, in either form, at ${width} px`, async () => {
      const container = (await mountGame('still', { width })).parentElement;
      const longText = 'Words that wrap. '.repeat(8);
      for (const block of ['', `task: 1-2\nwrong: ${longText}`, `moves: !2-1\ncaption: ${longText}`]) {
        const { embed } = readBlock(`position: 8S / 9D\n${block}`);
        for (const form of ['element', 'div']) {
          const html = writeHtml(embed, { form, withDiagram: true });
          container.innerHTML = html.replaceAll('spiderette-game', 'not-yet-defined');
          const before = container.getBoundingClientRect().height;
          container.innerHTML = html;
          await waitForCondition(() => container.querySelector('spiderette-game'));
          await container.querySelector('spiderette-game').ready;
          await nextFrame();
          expect(container.getBoundingClientRect().height, `${form}: ${block}`).to.be.closeTo(before, 1);
        }
      }
    });

    for (const lesson of [
      '',
      'controls="undo reset"',
      'controls="undo hint reset"',
      'task="3-4"',
      'moves="3-4"',
      'moves="3-4" task="3-4"',
    ]) {
      it(`keeps its height, and notices off its table, at ${width} px with ${lesson || 'a bare position'}`, async () => {
        const game = await mountGame(`position="8H 7C / - / 8S / 9D; stock: 2C" ${lesson}`, { width });
        const { height } = game.getBoundingClientRect();
        for (const move of ['1-4x2', 'deal', '3-1', '1-2', '3-4']) {
          await getFeedbackAfterMoves(game, move);
          const noticeTop = queryShadow(game, '[part=notice]')?.getBoundingClientRect().top ?? Infinity;
          expect(noticeTop, move).to.be.at.least(queryShadow(game, '[part=table]').getBoundingClientRect().bottom - 8);
          expect(game.getBoundingClientRect().height, move).to.equal(height);
        }
      });
    }
  }
});
