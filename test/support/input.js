// Real mouse, touch and key input.
import { executeServerCommand, sendKeys, sendMouse } from '@web/test-runner-commands';
import { parseMove, parsePosition } from '../../src/engine/index.ts';
import { getSourcePile, formatPile } from '../../src/engine/piles.ts';
import { waitUntilPainted } from '../../src/platform/frames.ts';
import {
  findButton,
  getCard,
  getText,
  queryShadow,
  queryShadowAll,
  getPile,
  finishAnimations,
  waitForCondition,
} from './board.js';

/** WebKitGTK's driver has no touch screen. */
export const hasTouch = /Chrome|Firefox/.test(navigator.userAgent);

/** Returns a point on the top strip of a card, which is visible even when the card is covered. */
export function getStripPoint(element) {
  const { left, top, width } = element.getBoundingClientRect();
  return [Math.round(left + width / 2), Math.round(top + width * 0.12)];
}

export function getCenterPoint(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [Math.round(left + width / 2), Math.round(top + height / 2)];
}

/** Waits for the work that the board leaves until after the next frame. It takes two, since WebKit may reorder tasks after one. */
const waitForDeferredWork = () => waitUntilPainted().then(waitUntilPainted);

const sendInput = (input) => input.then(waitForDeferredWork);

export const mouse = {
  tap: (position) => sendInput(sendMouse({ type: 'click', position })),
  move: (position) => sendMouse({ type: 'move', position }),
  async hold(from, to) {
    await mouse.move(from);
    await sendMouse({ type: 'down' });
    await mouse.move(to);
  },
  release: () => sendInput(sendMouse({ type: 'up' })),
  async drag(from, to) {
    await mouse.hold(from, to);
    await mouse.release();
  },
};

export const finger = {
  tap: (point) => sendInput(executeServerCommand('touch', [point])),
  drag: (from, to) =>
    sendInput(executeServerCommand('touch', [from, from.map((value, axis) => Math.round((value + to[axis]) / 2)), to])),
};

export async function pressKeys(...keys) {
  for (const key of keys) await sendKeys({ press: key === 'Space' ? ' ' : key });
  await waitForDeferredWork();
}

// The board detects a double tap from the `timeStamp` of pointer events. An offset replaces waiting between two taps.
let timeStampOffsetMs = 0;
for (const type of ['pointerdown', 'pointermove', 'pointerup']) {
  addEventListener(
    type,
    (event) => Object.defineProperty(event, 'timeStamp', { value: event.timeStamp + timeStampOffsetMs }),
    true,
  );
}

function skipDoubleTapInterval() {
  timeStampOffsetMs += 1000;
}

export async function clickButton(game, label) {
  await waitForCondition(() => findButton(game, label));
  await finishAnimations(game);
  findButton(game, label).scrollIntoView({ block: 'nearest' });
  await mouse.tap(getCenterPoint(findButton(game, label)));
}

export async function chooseMenuItem(game, label) {
  await clickButton(game, 'Menu');
  await clickButton(game, label);
}

/** Clicks the label of a checkbox or radio button in the open dialog. */
export async function clickLabel(game, text) {
  const findLabel = () => queryShadowAll(game, 'dialog label').find((label) => getText(label) === text);
  await waitForCondition(findLabel);
  findLabel().click();
  await game.ready;
}

export const getOpenDialog = (game) => queryShadow(game, 'dialog[open]');

export async function tapCard(game, name, device = mouse) {
  skipDoubleTapInterval();
  await finishAnimations(game);
  await device.tap(getStripPoint(getCard(game, name)));
}

/** Finds the element of the first card that `move` takes by its coordinates, since a card may have a twin. */
function findMovedCard(game, move) {
  const pileBox = getPile(game, formatPile(getSourcePile(move))).getBoundingClientRect();
  const cards = queryShadowAll(game, move.card ? `[data-card="${move.card}"]` : '[data-card]').filter((card) => {
    const [x, y] = getStripPoint(card);
    return x > pileBox.left && x < pileBox.right && y > pileBox.top && y < pileBox.bottom;
  });
  return cards.sort((a, b) => a.style.zIndex - b.style.zIndex).at(-(move.count ?? 1));
}

/** Plays the move `text` with `device`. `gesture` is `drag`, or `tap` for a tap on the card and one on its target. */
export async function playWithPointer(game, text, device, gesture) {
  skipDoubleTapInterval();
  await finishAnimations(game);
  const { position: positionText, rules, moves } = game.state;
  const position = parsePosition(positionText, rules);
  const move = parseMove(text, position, rules);
  if (move.type === 'deal') {
    await device.tap(getCenterPoint(getPile(game, 'stock')));
  } else {
    const from = getStripPoint(findMovedCard(game, move));
    const to = getCenterPoint(getPile(game, move.type === 'collect' ? 'foundation' : move.to + 1));
    if (gesture === 'drag') await device.drag(from, to);
    else for (const point of [from, to]) await device.tap(point);
  }
  await waitForCondition(() => game.state.moves.length > moves.length);
}
