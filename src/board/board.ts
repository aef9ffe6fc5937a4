import { isWon } from '../engine/moves.ts';
import type { Pile } from '../engine/piles.ts';
import { playMove } from '../engine/play.ts';
import type { Position } from '../engine/position.ts';
import { computeGameLayout } from './geometry/game-layout.ts';
import { CARD, DEMO_CARD_PIXELS, SMALL_CARD_PIXELS, type Layout, type Size } from './geometry/layout.ts';
import { computePlacements, type CardPlacement } from './geometry/placements.ts';
import { Selection } from './input/selection.ts';
import { KeyInput } from './input/key-input.ts';
import { PointerInput } from './input/pointer.ts';
import type { Annotations } from './render/annotations.ts';
import { CardLayer, type Sweep } from './render/cards.ts';
import { createDiv } from './render/div.ts';
import { computeClassNames } from './render/class-names.ts';
import { GLIDE_MS, prefersReducedMotion } from './render/motion.ts';
import { PileLayer } from './render/piles.ts';
import type { BoardHost, Scene } from './scene.ts';

const SWEEP_MS = 500;
/** The size to assume while the page hides the board. */
const FALLBACK_SIZE: Size = { width: 640, height: 700 };

/** The inputs of the layout, other than the deck and the element's size. */
const getLayoutOptionsKey = ({ leftHanded, numbered, still }: Scene) => [leftHanded, numbered, still].join();

/** Renders a `Scene`, and reports the player's input to its `BoardHost`. */
export class Board {
  readonly element: HTMLElement;
  readonly cards = new CardLayer((task) => this.#host.runAfterFrame(task));
  readonly selection: Selection;
  readonly #host: BoardHost;
  readonly #keyboard: KeyInput;
  readonly #pointer: PointerInput;
  readonly #piles = new PileLayer();
  readonly #resizeObserver = new ResizeObserver((entries) =>
    entries.forEach(({ contentRect }) => this.#handleResize(contentRect)),
  );
  #annotations?: Annotations;
  #sizeInPixels?: Size;
  #bottomInsetPixels = 0;
  #confetti?: Element;
  #celebrationTimer?: ReturnType<typeof setTimeout>;
  #hasStaleClassNames = false;
  scene: Scene;
  layout: Layout;
  placements: readonly CardPlacement[] = [];

  constructor(parent: Element, scene: Scene, host: BoardHost) {
    const element = (this.element = createDiv('table', parent));
    element.part = 'table';
    element.append(this.#piles.element, this.cards.element);
    this.cards.element.ariaHidden = 'true';
    this.scene = scene;
    this.#host = host;
    this.selection = new Selection(
      () => this.scene,
      host,
      () => this.#scheduleClassNames(),
    );
    this.#keyboard = new KeyInput(this, host);
    this.#pointer = new PointerInput(this);
    this.layout = this.#updateLayout(true);
    this.#createCards(false);
    host.runAfterFrame(() => this.#updatePiles());

    element.addEventListener('click', (event) => this.#handleClick(event));
    element.addEventListener('focusout', () => this.#scheduleClassNames());
    // A screen reader or a click may move the focus, and the keys must act where it is.
    element.addEventListener('focusin', ({ target }) => {
      this.#keyboard.setPile(this.#piles.findPile(target) ?? this.#keyboard.pile);
      this.#scheduleClassNames();
    });
  }

  get piles(): Pile[] {
    return [...this.layout.piles.keys()];
  }

  connect(): void {
    this.#resizeObserver.observe(this.element);
  }

  disconnect(): void {
    this.#resizeObserver.disconnect();
    this.#stopCelebration();
    this.#pointer.cancel();
    for (const sprite of this.cards.sprites) sprite.finishFlip();
  }

  focus(): void {
    // The piles are created after the first frame.
    if (!this.element.ariaLabel) this.#updatePiles();
    this.#piles.elements.get(this.#keyboard.pile)?.focus({ preventScroll: true });
    this.#scheduleClassNames();
  }

  /** Returns whether the key is one of the board's. */
  handleKey(key: string): boolean {
    this.#pointer.cancel();
    return this.#keyboard.handleKey(key);
  }

  render(scene: Scene): void {
    const previous = this.scene;
    const isNewDeck = scene.deckId !== previous.deckId;
    const hasMoved = scene.position !== previous.position;
    const hasNewLayout = isNewDeck || getLayoutOptionsKey(scene) !== getLayoutOptionsKey(previous);
    this.scene = scene;
    if (isNewDeck || hasMoved || hasNewLayout || !scene.tap) this.#cancelInput();
    if (isNewDeck || hasMoved || hasNewLayout) this.#stopCelebration();
    if (hasNewLayout) this.layout = this.#updateLayout(isNewDeck);

    if (isNewDeck) this.#createCards(this.#isAnimated && !scene.demo);
    else if (hasNewLayout) this.#moveCards(false);
    else if (hasMoved) this.#moveCards(this.#isAnimated, this.#createSweep(previous.position));
    else if (scene.bottomInsetPixels !== this.#bottomInsetPixels) this.restoreCards();

    if (hasMoved && !isNewDeck && previous.celebratesWin && scene.celebratesWin && isWon(scene.position) && this.#isAnimated) {
      this.#celebrationTimer = setTimeout(() => this.#startCelebration(), GLIDE_MS * 2 + SWEEP_MS);
    }
    this.#host.runAfterFrame(() => this.#updatePiles());
  }

  /** Moves the cards to their placements, unless a drag is in progress. */
  restoreCards(): void {
    if (this.#pointer.isDragging) return;
    if (this.scene.bottomInsetPixels === this.#bottomInsetPixels) this.cards.resetTransforms(this.#isAnimated);
    else this.#moveCards(this.#isAnimated);
    this.#scheduleClassNames();
  }

  get #isAnimated(): boolean {
    return this.#host.isInView() && !prefersReducedMotion();
  }

  get #pixelsPerUnit(): number {
    return (this.#sizeInPixels?.width ?? Infinity) / this.layout.width;
  }

  get #isSmall(): boolean {
    return this.#pixelsPerUnit * CARD.width < SMALL_CARD_PIXELS;
  }

  #handleClick({ target, detail }: MouseEvent): void {
    const pile = this.#piles.findPile(target);
    if (pile !== undefined && this.scene.tap && (!this.#pointer.wasUsed || !detail)) this.#keyboard.activatePile(pile);
  }

  /** By now the win panel has been measured, so the cards circle above it. */
  #startCelebration(): void {
    const { width, height } = this.layout;
    const freeHeight = Math.max(height / 2, height - this.scene.bottomInsetPixels / this.#pixelsPerUnit);
    this.#confetti = this.scene.extensions?.createCelebration(this.placements, { width, height: freeHeight });
    if (this.#confetti) this.cards.element.append(this.#confetti);
  }

  #stopCelebration(): void {
    clearTimeout(this.#celebrationTimer);
    this.#confetti?.remove();
  }

  #cancelInput(): void {
    this.#pointer.cancel();
    this.selection.clear();
  }

  #handleResize(size: Size): void {
    const [previous, wasSmall] = [this.#sizeInPixels, this.#isSmall];
    const [width, height] = [Math.round(size.width), Math.round(size.height)];
    if (!width || !height || (width === previous?.width && height === previous.height)) return;
    this.#sizeInPixels = { width, height };
    if (this.scene.demo && this.#isSmall === wasSmall) return;
    this.#pointer.cancel();
    this.#stopCelebration();
    this.layout = this.#updateLayout(false);
    this.#moveCards(false);
    this.#host.runAfterFrame(() => this.#updatePiles());
  }

  #updateLayout(shouldMeasure: boolean): Layout {
    const { element, scene } = this;
    const { style } = element;
    // A demo's aspect ratio is computed from its cards, so a page of demos forces no layout.
    const demo = scene.demo && scene.extensions?.computeDemoLayout(scene.demo, scene.rules, scene);
    style.aspectRatio = demo ? `${demo.width / demo.height}` : '';
    style.maxWidth = demo ? `${(demo.width / CARD.width) * DEMO_CARD_PIXELS}px` : '';
    if (shouldMeasure && !demo) {
      const { clientWidth: width, clientHeight: height } = element;
      this.#sizeInPixels = width && height ? { width, height } : FALLBACK_SIZE;
    }
    const layout = demo ?? computeGameLayout(this.#sizeInPixels ?? FALLBACK_SIZE, scene.rules, scene);
    style.setProperty('--card-width', `${(CARD.width / layout.width) * 100}%`);
    style.setProperty('--table-shape', `${layout.width / layout.height}`);
    element.role = scene.still ? 'group' : 'application';
    element.tabIndex = -1;
    if (!layout.piles.has(this.#keyboard.pile)) this.#keyboard.pile = 0;
    return layout;
  }

  #computePlacements(position: Position): CardPlacement[] {
    const { layout, scene } = this;
    this.#bottomInsetPixels = scene.bottomInsetPixels;
    // A column shrinks to a third at most.
    const covered = scene.bottomInsetPixels / this.#pixelsPerUnit;
    const maxColumnOffset = Math.max(layout.maxColumnOffset / 3, layout.maxColumnOffset - covered);
    return computePlacements(position, { ...layout, maxColumnOffset }, scene.rules, this.#isSmall);
  }

  #createCards(isDealt: boolean): void {
    this.placements = this.#computePlacements(this.scene.position);
    this.cards.createSprites(this.placements, isDealt ? this.layout.stock : undefined);
  }

  #moveCards(isAnimated: boolean, sweep?: Sweep): void {
    this.placements = this.#computePlacements(this.scene.position);
    this.cards.update(this.placements, isAnimated, isAnimated ? sweep : undefined);
  }

  /** The animation of the collected cards, if the scene is one move after `renderedPosition`. */
  #createSweep(renderedPosition: Position): Sweep | undefined {
    const { lastMove, rules } = this.scene;
    if (lastMove?.before !== renderedPosition || !lastMove.outcome.collected.length) return undefined;
    const { move, collected, beforeCollection } = lastMove.outcome;
    // The card that the player collects goes straight to its foundation.
    const isSingleCard = move.type === 'collect' && rules.goal === 'foundations';
    const landed = isSingleCard ? playMove(renderedPosition, move, rules) : beforeCollection;
    // A run leaves starting with its Ace.
    const order = rules.goal === 'runs' ? collected.toReversed() : collected;
    const stagger = Math.min(90, SWEEP_MS / order.length);
    return { landed: this.#computePlacements(landed), getDelay: ({ card }) => GLIDE_MS + order.indexOf(card) * stagger };
  }

  /** Renders all but the cards. */
  #updatePiles(): void {
    const { t, still } = this.scene;
    const label = t(still ? 'picture' : 'table');
    if (this.element.ariaLabel !== label) this.element.ariaLabel = label;
    this.#piles.applyLayout(this.layout);
    this.#piles.updateLabels(this.scene);
    this.#updateClassNames();
  }

  /** One move changes the focus, the selection and the position. The class names are updated once for all three. */
  #scheduleClassNames(): void {
    this.#hasStaleClassNames = true;
    queueMicrotask(() => this.#host.runAfterFrame(() => this.#hasStaleClassNames && this.#updateClassNames()));
  }

  #updateClassNames(): void {
    const { scene, selection } = this;
    const focusedCards = scene.tap && this.element.querySelector(':focus-visible') ? this.#keyboard.focusedCards : undefined;
    const classNames = computeClassNames(scene, {
      selectedCards: selection.selectedCards,
      targets: selection.targets,
      focusedCards,
    });
    this.#hasStaleClassNames = false;
    for (const sprite of this.cards.sprites) sprite.updateClassName(classNames.card);
    this.#piles.updateClassNames(classNames.pile, scene.still ? undefined : this.#keyboard.pile);
    this.#annotations ??= scene.extensions && new scene.extensions.Annotations(this.element);
    this.#annotations?.render(scene, this.layout, (position) =>
      position === scene.position ? this.placements : this.#computePlacements(position),
    );
  }
}
