// The deck's artwork, as DOM. Every drawing is 100 by 140 units on a transparent ground, and takes its ink from `color`.
import type { Card, Suit } from '../../engine/cards.ts';
import { drawBack } from './back.ts';
import { DEFAULT_PEN, type Drawing } from './draw.ts';
import { drawFace } from './face.ts';
import { drawRecycleArrow } from './recycle.ts';
import { drawLargeSuit } from './suits.ts';

function toElement({ tag, attributes, children = [] }: Drawing): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const name in attributes) element.setAttribute(name, `${attributes[name]}`);
  element.append(...children.map(toElement));
  return element;
}

const createSvg = (children: Drawing[]) =>
  toElement({ tag: 'svg', attributes: { viewBox: '0 0 100 140', ...DEFAULT_PEN }, children }) as SVGSVGElement;

const cache: Record<string, SVGSVGElement> = {};

const cloneCached = (key: string, draw: () => Drawing[]) => (cache[key] ??= createSvg(draw())).cloneNode(true) as SVGSVGElement;

/** The front of a card. The compact face is for cards under about 62 pixels wide. */
export const createCardFace = (card: Card, compact: boolean): SVGSVGElement =>
  cloneCached(card + compact, () => drawFace(card, compact));

/** The pattern on the back of a card, to lay over any dark colour. */
export const createCardBack = (covered?: boolean): SVGSVGElement => cloneCached(`${covered}`, () => drawBack(covered));

export const createBlankCard = (): SVGSVGElement => cloneCached('blank', () => []);

export const createRecycleIcon = (): SVGSVGElement => createSvg([drawRecycleArrow()]);

/** One big suit, centred. */
export const createSuitIcon = (suit: Suit): SVGSVGElement => createSvg([drawLargeSuit(suit)]);
