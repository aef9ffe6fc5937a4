// Mounts boards from the build, and inspects them through the DOM.
import { expect, fixture, nextFrame, waitUntil } from '@open-wc/testing';
import { parsePosition } from '../../src/engine/index.ts';
import games from '../cases/games.json';
import { loadBuild } from './load-build.js';

await loadBuild();
document.body.style.margin = 0;

const EVENT_NAMES = [
  'start',
  'before-move',
  'move',
  'refuse',
  'hint',
  'share',
  'win',
  'stuck',
  'abandon',
  'stats',
  'task',
  'step',
  'error',
];

/** Returns a unique storage name. */
export const createStorageName = () => `test-${crypto.getRandomValues(new Uint32Array(1))[0]}`;

export const getWinningLine = (variant, deal = 2) =>
  games.find((game) => game.variant === variant && game.deal === deal && game.status === 'won').moves.split(' ');

/** Mounts a board, without persistence unless `attributes` set `storage`. `game.getEvents(name)` returns event details. */
export async function mountGame(attributes = '', { children = '', width = 760 } = {}) {
  const container = await fixture(`<div style="width: ${width}px"></div>`);
  const eventLog = [];
  for (const name of EVENT_NAMES)
    container.addEventListener(`spiderette-${name}`, ({ detail }) => eventLog.push({ name, detail }));
  container.innerHTML = `<spiderette-game ${attributes} storage="none">${children}</spiderette-game>`;
  const game = container.firstElementChild;
  game.eventLog = eventLog;
  game.getEvents = (name) => eventLog.filter((event) => event.name === name).map((event) => event.detail);
  await game.ready;
  await nextFrame();
  await nextFrame();
  return game;
}

export const queryShadow = (game, selector) => game.shadowRoot.querySelector(selector);
export const queryShadowAll = (game, selector) => [...game.shadowRoot.querySelectorAll(selector)];
export const getCard = (game, name) => queryShadow(game, `[data-card="${name}"]`);
export const getPile = (game, name) => queryShadow(game, `[data-pile="${name}"]`);
export const getText = (element) => element?.textContent.replace(/\s+/g, ' ').trim();
export const getNoticeText = (game) => getText(queryShadow(game, '[part=notice] p'));
export const getAnnouncement = (game) => getText(queryShadow(game, '.spoken'));
export const waitForCondition = (condition) =>
  waitUntil(condition, `Timed out waiting for: ${condition}`, { timeout: 20_000, interval: 10 });

export const findButton = (game, label) =>
  queryShadowAll(game, 'button').findLast(
    (button) => (button.ariaLabel ?? getText(button)) === label && button.checkVisibility(),
  );

export function playMoves(game, moves) {
  for (const move of moves) expect(game.move(move), move).to.equal(true);
}

/** Finishes all animations, including those that start when another ends. */
export async function finishAnimations(game) {
  await game.ready;
  for (let animations; (animations = game.shadowRoot.getAnimations()).length; await nextFrame()) {
    for (const animation of animations) animation.finish();
  }
}

/** Checks that each column shows exactly the face-up cards of `state`, in order, inside its own box. */
export async function expectDrawn(game) {
  await finishAnimations(game);
  expect(queryShadowAll(game, '.back:empty').length, 'backs without a pattern').to.equal(0);
  const { columns, waste, foundations } = parsePosition(game.state.position, game.state.rules);
  const cards = queryShadowAll(game, '[data-card]').map((element) => ({
    name: element.dataset.card,
    box: element.getBoundingClientRect(),
    depth: +element.style.zIndex,
  }));
  const getCardsInPile = (name) => {
    const pileBox = getPile(game, name)?.getBoundingClientRect();
    return cards.filter(
      ({ box }) =>
        pileBox &&
        box.left >= pileBox.left - 1 &&
        box.right <= pileBox.right + 1 &&
        box.top >= pileBox.top - 1 &&
        box.top + box.height / 2 <= pileBox.bottom + 1,
    );
  };
  const getNames = (list) => list.map(({ name }) => name);
  columns.forEach((column, index) => {
    const expected = column.cards.slice(column.hidden);
    expect(getNames(getCardsInPile(index + 1).sort((a, b) => a.box.top - b.box.top)), `column ${index + 1}`).to.deep.equal(
      expected,
    );
    expect(
      getNames(getCardsInPile(index + 1).sort((a, b) => a.depth - b.depth)),
      `stacking of column ${index + 1}`,
    ).to.deep.equal(expected);
  });
  for (const { name } of cards) expect(getCard(game, name).firstElementChild.classList[0], `face of ${name}`).to.equal(name[1]);
  expect(getNames(getCardsInPile('foundation'))).to.have.members(foundations);
  const wasteFan = waste.slice(game.state.rules.stockMode === 'draw-3' ? -3 : -1);
  expect(getNames(getCardsInPile('waste').sort((a, b) => a.depth - b.depth))).to.deep.equal(wasteFan);
  expect(cards.length).to.equal(
    foundations.length + wasteFan.length + columns.reduce((sum, column) => sum + column.cards.length - column.hidden, 0),
  );
}
