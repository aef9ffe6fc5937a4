// The iframe page: one board that takes its attributes from the query and posts its events to the parent.
import type { SpideretteEventMap, SpideretteGame } from '../index.ts';
import { findClosestName } from '../util/closest-name.ts';
import { forwardSharedDeal } from './forward-shared-deal.ts';
import { loadLocale } from './load-locale.ts';

// A record, so that an event left out fails the type check.
const EVENTS: Record<keyof SpideretteEventMap, true> = {
  'spiderette-start': true,
  'spiderette-before-move': true,
  'spiderette-move': true,
  'spiderette-refuse': true,
  'spiderette-hint': true,
  'spiderette-share': true,
  'spiderette-win': true,
  'spiderette-stuck': true,
  'spiderette-abandon': true,
  'spiderette-stats': true,
  'spiderette-task': true,
  'spiderette-step': true,
  'spiderette-error': true,
};

const GAME_HEIGHT = { min: 320, max: 760, perWidth: 5 / 3 };

const game = document.createElement('spiderette-game');

// Anyone can write a link to this page, so `style` or `onclick` in it must never reach the element.
const allowedAttributes = ['id', 'lang', ...(game.constructor as typeof SpideretteGame).observedAttributes];
const parameters = new Map([...new URLSearchParams(location.search)].map(([key, value]) => [key.toLowerCase(), value]));
for (const [name, value] of parameters) if (allowedAttributes.includes(name)) game.setAttribute(name, value);

const prompt = parameters.get('prompt')?.trim();
if (prompt) game.append(Object.assign(document.createElement('p'), { slot: 'prompt', textContent: prompt }));

// Without a page to link to, a shared result links to this frame with its attributes, and with no other parameter.
const attributeQuery = new URLSearchParams([...game.attributes].map(({ name, value }) => [name, value]));
if (location.protocol.startsWith('http')) game.shareUrl ??= new URL(`?${attributeQuery}`, location.href).href;
forwardSharedDeal(document.referrer);

// The board reports a misspelt attribute. The parameter's value is not needed for that.
for (const name of parameters.keys()) {
  const isInert = /^[a-z][\w-]*$/.test(name) && !allowedAttributes.includes(name) && !(name in HTMLElement.prototype);
  if (isInert && findClosestName(name, allowedAttributes)) game.setAttribute(name, '');
}

// A sandboxed frame cannot know its parent's origin, and the events hold nothing but the game.
for (const type of Object.keys(EVENTS)) {
  game.addEventListener(type, (event) => parent.postMessage({ type, detail: (event as CustomEvent).detail }, '*'));
}

/** A game fills whatever frame it is given, and asks for the height that it would take in a page of this width. */
function measureHeight(): number {
  // A scrollbar narrows a demo and so shortens it. At that height the scrollbar would stay.
  const { style } = document.documentElement;
  style.overflow = 'hidden';
  const { width, height } = game.getBoundingClientRect();
  style.overflow = '';
  if (game.matches(':state(demo)')) return Math.ceil(height);
  return Math.round(Math.min(Math.max(GAME_HEIGHT.min, width * GAME_HEIGHT.perWidth), GAME_HEIGHT.max));
}

let reportedHeight = 0;
new ResizeObserver(() => {
  const height = measureHeight();
  if (height && height !== reportedHeight)
    parent.postMessage({ type: 'spiderette-resize', detail: { height: (reportedHeight = height) } }, '*');
}).observe(game);

void loadLocale(game.lang).then(() => document.body.append(game));
