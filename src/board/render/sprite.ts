import { getSuit } from '../../engine/cards.ts';
import { createBlankCard, createCardBack, createCardFace } from '../art/index.ts';
import { createDiv } from './div.ts';
import type { Point } from '../geometry/layout.ts';
import {
  animateFlip,
  animateGlide,
  interpolatePath,
  formatTranslation,
  FLIP_TIMES,
  type Motion,
  type Waypoint,
} from './motion.ts';
import type { CardPlacement } from '../geometry/placements.ts';

/** One card's element. While the card is face down, the DOM does not reveal its identity. */
export class Sprite {
  readonly #layer: Element;
  readonly #runAfterFrame: (task: () => void) => void;
  /** Created when the card first becomes visible, since half the deck starts fully covered. */
  #element?: HTMLElement;
  #artKey?: string;
  #isFaceDown = true;
  #path: readonly Waypoint[];
  #animation?: Animation;
  #flipAnimation?: Animation;
  /** Set while a flip is scheduled. */
  #flipTimer?: ReturnType<typeof setTimeout>;
  #className = 'card';
  placement: CardPlacement;
  depth = 0;

  constructor(layer: Element, placement: CardPlacement, runAfterFrame: (task: () => void) => void) {
    this.#layer = layer;
    this.#runAfterFrame = runAfterFrame;
    this.placement = placement;
    this.#path = [{ ...placement, time: 0 }];
  }

  /** The card's current, possibly animated, coordinates. */
  get point(): Point {
    return interpolatePath(this.#path, Number(this.#animation?.currentTime ?? Infinity)) ?? this.destination;
  }

  /** The end of the card's animation, or its coordinates during a drag. */
  get destination(): Point {
    return this.#path.at(-1) ?? this.placement;
  }

  raise(depth: number, delay = 0): void {
    const element = this.#element;
    if (element && delay) element.animate({ zIndex: [this.depth, this.depth] }, delay);
    this.depth = depth;
    if (element) element.style.zIndex = `${depth}`;
  }

  /** The placement is face up, but the back is still rendered. */
  get isFlipPending(): boolean {
    return this.#isFaceDown && this.placement.face !== 'back';
  }

  /** Moves the card without animation. */
  moveTo(point: Point): void {
    this.#path = [{ x: point.x, y: point.y, time: 0 }];
    this.#cancelAnimation();
    if (this.#element) this.#element.style.translate = formatTranslation(point);
  }

  /** Animates the card to its placement. */
  animateMotion(motion: Motion): void {
    const { card } = this.placement;
    const { flipTime, duration } = motion;
    this.moveTo(this.placement);
    const element = this.#ensureElement();
    // A covered card must show from the start of its motion.
    if (this.#className.includes('covered')) this.updateClassName(() => 'card');
    this.#path = motion.path;
    const glide = (this.#animation = animateGlide(element, this.placement, motion));
    if (flipTime === undefined) return;
    if (!element.firstChild) element.append(createBlankBack());
    this.#flipTimer = setTimeout(() => this.finishFlip(), flipTime + FLIP_TIMES.edgeOn);
    glide.onfinish = () => this.finishFlip();
    this.#runAfterFrame(() => {
      if (this.#animation !== glide) return;
      if (!this.#artKey) element.replaceChildren(createCardArt({ card, face: 'back', showsEdgeOnly: true }));
      this.#flipAnimation = animateFlip(element, glide, flipTime, duration);
    });
  }

  /** Renders the placement's face. A flipping card keeps its back until it is edge-on. */
  updateFace(): void {
    const { card, face, isFullyCovered, isUnderMovable } = this.placement;
    this.#isFaceDown = face === 'back';
    if (isFullyCovered && !isUnderMovable && !this.#element) return;
    const element = this.#ensureElement();
    if (face === 'back') return this.#flipTimer === undefined ? this.#scheduleBack(element) : this.#cancelAnimation();
    if (isFullyCovered) delete element.dataset.card;
    else if (element.dataset.card !== card) element.dataset.card = card;
    if (this.#flipTimer === undefined) this.#renderArt(element);
  }

  finishFlip(): void {
    if (this.#flipTimer === undefined || !this.#element) return;
    clearTimeout(this.#flipTimer);
    this.#flipTimer = undefined;
    this.#renderArt(this.#element);
  }

  updateClassName(getClassName: (placement: CardPlacement) => string): void {
    if (!this.#element) return;
    const className = getClassName(this.placement);
    if (className !== this.#className) this.#element.className = this.#className = className;
  }

  remove(): void {
    clearTimeout(this.#flipTimer);
    this.#element?.remove();
  }

  #cancelAnimation(): void {
    this.#animation?.cancel();
    this.#flipAnimation?.cancel();
    this.#animation = this.#flipAnimation = undefined;
    this.finishFlip();
  }

  /** A back follows the frame. Until then, a card that turns face down keeps its face, and a new one is blank. */
  #scheduleBack(element: HTMLElement): void {
    this.#runAfterFrame(() => this.#flipTimer === undefined && this.#renderArt(element));
    if (!element.firstChild) element.append(createBlankBack());
  }

  #renderArt(element: HTMLElement): void {
    const { card, face, showsEdgeOnly } = this.placement;
    if (face === 'back') delete element.dataset.card;
    const art = face === 'back' ? face + showsEdgeOnly : card + face;
    if (art !== this.#artKey) element.replaceChildren(createCardArt(this.placement));
    this.#artKey = art;
  }

  #ensureElement(): HTMLElement {
    if (this.#element) return this.#element;
    const element = (this.#element = createDiv(this.#className, this.#layer));
    element.style.translate = formatTranslation(this.destination);
    element.style.zIndex = `${this.depth}`;
    return element;
  }
}

function styleBack(drawing: SVGSVGElement): SVGSVGElement {
  drawing.classList.add('back');
  drawing.setAttribute('part', 'card card-back');
  return drawing;
}

const createBlankBack = (): SVGSVGElement => styleBack(createBlankCard());

export function createCardArt({
  card,
  face,
  showsEdgeOnly,
}: Pick<CardPlacement, 'card' | 'face' | 'showsEdgeOnly'>): SVGSVGElement {
  if (face === 'back') return styleBack(createCardBack(showsEdgeOnly));
  const drawing = createCardFace(card, face === 'compact');
  drawing.classList.add(getSuit(card));
  drawing.setAttribute('part', 'card');
  return drawing;
}
