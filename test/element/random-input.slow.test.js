import { expect, nextFrame } from '@open-wc/testing';
import alea from 'seedrandom/lib/alea.js';
import { formatMove, legalMoves, parsePosition } from '../../src/engine/index.ts';
import {
  expectDrawn,
  queryShadow,
  queryShadowAll,
  createStorageName,
  mountGame,
  playMoves,
  getWinningLine,
} from '../support/board.js';
import { getCenterPoint, mouse, pressKeys, getStripPoint } from '../support/input.js';

const STEP_COUNT = 2000;
const KEYS = [...'1234567890cwuzrhn', 'Enter', 'Space', 'Escape', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
const ATTRIBUTES = {
  variant: [null, 'spidike', 'will-o-the-wisp', 'baby-spiderette', 'spider', 'klondike', 'klondike'],
  'stock-mode': [null, null, 'draw-3'],
  suits: [null, null, '1', '2'],
  deal: ['1', '2', '3', '77', 'daily'],
  'auto-collect': [null, 'off'],
  position: [null, null, null, '(AS) 8S 7S / 9S / -; stock: 2S 3S'],
  task: [null, null, null, null, 'reveal'],
  'left-handed': [null, ''],
  tap: [null, 'move'],
  theme: [null, 'dark', 'auto'],
  controls: [null, 'none', 'new undo hint'],
};

describe('random input', () => {
  it(`causes no error in ${STEP_COUNT} seeded steps`, async function () {
    // Real input is slow in a browser that draws without a graphics card.
    this.timeout(1_200_000);
    const random = alea('monkey');
    const pickRandom = (list) => list[Math.floor(random() * list.length)];
    const errors = [];
    const recordError = (event) => errors.push(event.error ?? event.reason ?? event.message);
    for (const type of ['error', 'unhandledrejection']) addEventListener(type, recordError);
    const game = await mountGame(`deal="2" storage="${createStorageName()}"`);
    const container = game.parentElement;
    const pickPoint = () =>
      random() < 0.7 && queryShadowAll(game, '[data-card]').length
        ? getStripPoint(pickRandom(queryShadowAll(game, '[data-card]')))
        : getCenterPoint(pickRandom(queryShadowAll(game, '[data-pile]')) ?? game);
    const pickLegalMove = () => pickRandom(legalMoves(parsePosition(game.state.position, game.state.rules), game.state.rules));
    const setAttribute = (name, value) => (value === null ? game.removeAttribute(name) : game.setAttribute(name, value));

    const actions = [
      [30, () => pickLegalMove() && game.move(formatMove(pickLegalMove() ?? { type: 'deal' }))],
      [12, () => game[pickRandom(['undo', 'undo', 'redo'])]()],
      [6, () => mouse.tap(pickPoint())],
      [4, () => mouse.drag(pickPoint(), pickPoint())],
      [10, () => (game.focus(), pressKeys(pickRandom(KEYS)))],
      [2, () => void game[pickRandom(['hint', 'restart', 'autoFinish', 'solve', 'showSolution'])]()],
      [1, () => void game.newGame(pickRandom([1, 2, 'daily']))],
      [3, (name = pickRandom(Object.keys(ATTRIBUTES))) => setAttribute(name, pickRandom(ATTRIBUTES[name]))],
      [2, () => (container.style.width = `${280 + Math.floor(random() * 500)}px`)],
      [1, () => container.append(game)],
      [3, () => pickRandom(queryShadowAll(game, 'dialog button,[part=notice] button'))?.click()],
      [3, nextFrame],
      [
        1,
        async () => {
          setAttribute('theme', 'none such');
          await game.ready;
          setAttribute('theme', null);
        },
      ],
    ].flatMap(([weight, action]) => Array(weight).fill(action));

    for (let step = 1; step <= STEP_COUNT; step++) {
      await pickRandom(actions)();
      if (step % 500 === 0) {
        for (const name in ATTRIBUTES) setAttribute(name, null);
        await game.newGame(2);
        await game.restart();
        playMoves(game, getWinningLine('spiderette'));
      }
      if (step % 25) continue;
      // A task on a daily or random deal is an expected error.
      await game.ready;
      if (game.matches(':state(error)')) setAttribute('task', null);
      // A move by the page ends any playback, so that the DOM is stable for the assertions.
      if (game.undo()) game.redo();
      queryShadow(game, 'dialog')?.close();
      await nextFrame();
      await nextFrame();
      if (game.undo()) game.redo();
      await expectDrawn(game);
    }
    for (const type of ['error', 'unhandledrejection']) removeEventListener(type, recordError);
    expect(errors).to.deep.equal([]);
    for (const { stats } of game.getEvents('stats')) expect(stats.won).to.be.at.most(stats.played);
    expect(game.getEvents('win').length).to.be.at.least(STEP_COUNT / 500);
  });
});
