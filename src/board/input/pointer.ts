import type { Pile } from '../../engine/piles.ts';
import { hasWaste } from '../../engine/rules.ts';
import { CARD, type Layout, type Point } from '../geometry/layout.ts';
import { findOverlappingPiles, hitTest, type CardPlacement } from '../geometry/placements.ts';
import type { CardLayer } from '../render/cards.ts';
import type { Sprite } from '../render/sprite.ts';
import type { Scene } from '../scene.ts';
import { toSelectedCards } from './selected-cards.ts';
import type { Selection } from './selection.ts';

/** The distances in pixels at which the cards start to follow the pointer, and at which a tap becomes a drag. */
const LIFT_DISTANCE = 4;
const TAP_DISTANCE = { mouse: 6, finger: 14 };
/** After a tap that plays a move, a second one on the same pile within this interval is ignored. */
const DOUBLE_TAP_MS = 350;

/** The events that carousels and similar widgets listen to. Each follows its pointer event. */
const COMPATIBILITY_EVENTS = ['mousedown', 'mousemove', 'touchstart', 'touchmove'];

/** The members of the board that pointer input uses. */
interface PointerInputTarget {
  readonly element: HTMLElement;
  readonly scene: Scene;
  readonly layout: Layout;
  readonly placements: readonly CardPlacement[];
  readonly cards: CardLayer;
  readonly selection: Selection;
  /** Called when a drag has ended. */
  restoreCards(): void;
}

interface Gesture {
  readonly start: PointerEvent;
  readonly hit: ReturnType<typeof hitTest>;
  /** The layout coordinates of the `pointerdown`. */
  readonly origin: Point;
  readonly listeners: AbortController;
  latest: PointerEvent;
  /** The pointer has moved further than `TAP_DISTANCE`. */
  isDrag?: boolean;
  draggedCards?: { readonly sprite: Sprite; readonly restingPlacement: CardPlacement }[];
}

/** Mouse, touch and pen input. It distinguishes taps from drags, and keeps dragged cards under the pointer. */
export class PointerInput {
  readonly #board: PointerInputTarget;
  #gesture?: Gesture;
  #frameRequest = 0;
  /** The latest tap, if it played a move by itself. */
  #lastPlayingTap?: { readonly pile?: Pile; readonly timeStamp: number };
  /** A real pointer has gone down, so the click that follows is not a screen reader's. */
  wasUsed = false;

  constructor(board: PointerInputTarget) {
    const { element } = (this.#board = board);
    element.addEventListener('pointerdown', (event) => this.#handlePointerDown(event));
    for (const type of ['pointermove', 'pointerup', 'pointercancel', 'lostpointercapture'] as const) {
      element.addEventListener(type, (event) => this.#handlePointerEvent(event));
    }
    for (const type of ['pointerdown', 'pointermove']) element.addEventListener(type, (event) => this.#stopHostGesture(event));
  }

  get isDragging(): boolean {
    return !!this.#gesture?.draggedCards;
  }

  /** Ends the gesture without a move. Dragged cards return to their placements. */
  cancel(): void {
    const gesture = this.#gesture;
    this.#endGesture();
    if (gesture?.isDrag && gesture.draggedCards) this.#board.selection.clear();
  }

  #endGesture(): void {
    if (this.isDragging) queueMicrotask(() => this.#board.restoreCards());
    this.#gesture?.listeners.abort();
    this.#gesture = undefined;
    cancelAnimationFrame(this.#frameRequest);
  }

  /** The host page receives no events of a gesture on a movable card. It does receive all others. */
  #stopHostGesture(event: Event): void {
    if (!this.#gesture?.hit.placement?.isMovable) return;
    event.stopPropagation();
    // Otherwise Chromium takes a quick drag for a fling, and swallows the next tap as the one that stops it.
    if (event.type === 'touchmove' && event.cancelable) event.preventDefault();
    if (event.type !== 'mousedown') return;
    // Otherwise an ancestor with `draggable` would start a drag. This also suppresses the focus, so it is set explicitly.
    event.preventDefault();
    this.#board.element.focus({ preventScroll: true, focusVisible: false });
  }

  #handlePointerDown(event: PointerEvent): void {
    const { element, scene, layout, placements } = this.#board;
    // A screen reader targets the pile element itself. A real pointer hits the child that covers it.
    this.wasUsed = !(event.target as HTMLElement).dataset.pile && event.width > 0;
    if (!this.wasUsed || !scene.tap || event.defaultPrevented || event.button || (this.#gesture && !event.isPrimary)) return;
    this.cancel();
    const origin = this.#toLayoutPoint(event);
    const listeners = new AbortController();
    this.#gesture = { start: event, latest: event, origin, hit: hitTest(origin, layout, placements), listeners };
    // On the window, to run before the host page's capturing listeners.
    for (const type of COMPATIBILITY_EVENTS) {
      const options = { capture: true, passive: false, signal: listeners.signal };
      element.ownerDocument.defaultView?.addEventListener(
        type,
        (compatibilityEvent) => this.#stopHostGesture(compatibilityEvent),
        options,
      );
    }
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
  }

  #handlePointerEvent(event: PointerEvent): void {
    const gesture = this.#gesture;
    if (event.pointerId !== gesture?.start.pointerId) return;
    if (event.type === 'pointercancel' || event.type === 'lostpointercapture') return this.cancel();
    this.#handleMove(gesture, event);
    if (event.type !== 'pointerup') return;
    this.#endGesture();
    if (gesture.isDrag) this.#handleDrop(gesture);
    else this.#handleTap(gesture);
  }

  #handleMove(gesture: Gesture, event: PointerEvent): void {
    const { start } = gesture;
    const { placement } = gesture.hit;
    const { selection, cards } = this.#board;
    const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
    const isMouse = event.pointerType === 'mouse';
    gesture.latest = event;
    if (!gesture.draggedCards && placement?.isMovable && distance > LIFT_DISTANCE) {
      const first = cards.sprites.findIndex(
        (sprite) => sprite.placement.pile === placement.pile && sprite.placement.index === placement.index,
      );
      const run = cards.sprites.slice(first, first + (placement.count ?? 1));
      gesture.draggedCards = run.map((sprite) => ({ sprite, restingPlacement: sprite.placement }));
      for (const sprite of run) cards.raiseSprite(sprite);
      this.#updateDraggedCards(gesture);
    }
    if (!gesture.isDrag && distance > TAP_DISTANCE[isMouse ? 'mouse' : 'finger']) {
      gesture.isDrag = true;
      // A touch on an immovable card is about to scroll the page.
      const selectedCards = placement && (placement.isMovable || isMouse) && toSelectedCards(placement);
      if (selectedCards) selection.pickUp(selectedCards);
    }
  }

  /** Runs on every frame, since the page may scroll or shift under a stationary pointer. */
  #updateDraggedCards(gesture: Gesture): void {
    const offset = this.#getDragOffset(gesture);
    for (const { sprite, restingPlacement } of gesture.draggedCards ?? [])
      sprite.moveTo({ x: restingPlacement.x + offset.x, y: restingPlacement.y + offset.y });
    this.#frameRequest = requestAnimationFrame(() => this.#updateDraggedCards(gesture));
  }

  #handleTap({ hit: { pile, placement }, start, latest }: Gesture): void {
    const lastTap = this.#lastPlayingTap;
    if (lastTap && lastTap.pile === pile && start.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS) return;
    const { position, rules, tap } = this.#board.scene;
    this.#board.selection.handleTap(pile, placement && toSelectedCards(placement));
    // Players tap quickly through a stock that has a waste.
    const isPlayedByOneTap = pile === 'stock' ? !hasWaste(rules) : tap === 'move' && this.#board.scene.position !== position;
    this.#lastPlayingTap = isPlayedByOneTap ? { pile, timeStamp: latest.timeStamp } : undefined;
  }

  #handleDrop(gesture: Gesture): void {
    const { selection, layout } = this.#board;
    const { pile, placement } = gesture.hit;
    this.#lastPlayingTap = undefined;
    if (!gesture.draggedCards || !selection.selectedCards || !placement) return;
    const offset = this.#getDragOffset(gesture);
    const touched = findOverlappingPiles({ ...CARD, x: placement.x + offset.x, y: placement.y + offset.y }, layout);
    const { targets } = selection;
    const target = touched.find((each) => targets.some((legal) => legal === each)) ?? touched[0];
    if (target === undefined || target === pile) selection.clear();
    else if (target === 'stock' || target === 'waste') selection.refuseDrop(target);
    else selection.moveTo(target);
  }

  #getDragOffset({ latest, origin }: Gesture): Point {
    const { x, y } = this.#toLayoutPoint(latest);
    return { x: x - origin.x, y: y - origin.y };
  }

  /** Uses the element's bounding box, which is correct under any transform or zoom. */
  #toLayoutPoint({ clientX, clientY }: PointerEvent): Point {
    const { layout, element } = this.#board;
    const box = element.getBoundingClientRect();
    return { x: ((clientX - box.x) / box.width) * layout.width, y: ((clientY - box.y) / box.height) * layout.height };
  }
}
