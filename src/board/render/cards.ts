import { createDiv } from './div.ts';
import type { Point } from '../geometry/layout.ts';
import { GLIDE_MS, type Waypoint } from './motion.ts';
import type { CardPlacement } from '../geometry/placements.ts';
import { Sprite } from './sprite.ts';

const DEAL_STAGGER_MS = 15;
const OPENING_STAGGER_MS = 16;

/** The cards that a move collects. They first move to `landed`, and then to the foundations one by one. */
export interface Sweep {
  readonly landed: readonly CardPlacement[];
  readonly getDelay: (placement: CardPlacement) => number;
}

const isInColumn = ({ pile }: CardPlacement) => typeof pile === 'number';
const isSamePoint = (a: Point, b: Point) => a.x === b.x && a.y === b.y;
const isSamePileIndex = (a: CardPlacement, b: CardPlacement) => a.pile === b.pile && a.index === b.index;

/** Pairs each placement with a sprite. An unmoved card keeps its own, and duplicate cards are paired in order. */
function matchSprites(sprites: readonly Sprite[], placements: readonly CardPlacement[]): [Sprite, CardPlacement][] {
  const freeSprites = Map.groupBy(sprites, ({ placement }) => placement.card);
  const takeSprite = (placement: CardPlacement, isUnmoved: boolean) => {
    const candidates = freeSprites.get(placement.card) ?? [];
    const index = candidates.findIndex((sprite) => !isUnmoved || isSamePileIndex(sprite.placement, placement));
    return index < 0 ? undefined : candidates.splice(index, 1)[0];
  };
  const unmoved = placements.map((placement) => takeSprite(placement, true));
  return placements.flatMap((placement, index) => {
    const sprite = unmoved[index] ?? takeSprite(placement, false);
    return sprite ? [[sprite, placement]] : [];
  });
}

/** The card elements. It animates the difference between the current placements and the next. */
export class CardLayer {
  readonly element = createDiv('cards');
  /** Each pile from its deepest card. */
  sprites: Sprite[] = [];
  readonly #runAfterFrame: (task: () => void) => void;
  #depth = 0;

  constructor(runAfterFrame: (task: () => void) => void) {
    this.#runAfterFrame = runAfterFrame;
  }

  /** Creates the sprites of a new deck. With `from`, they are animated from that point, row by row. */
  createSprites(placements: readonly CardPlacement[], from?: Point): void {
    for (const sprite of this.sprites) sprite.remove();
    this.#depth = 0;
    this.sprites = placements.map((placement) => new Sprite(this.element, placement, this.#runAfterFrame));
    for (const sprite of this.sprites) this.raiseSprite(sprite);
    const dealt = this.sprites
      .filter(({ placement }) => isInColumn(placement))
      .sort((a, b) => a.placement.index - b.placement.index);
    const paths = dealt.flatMap((sprite, order) => {
      const delay = order * OPENING_STAGGER_MS;
      return from ? [[sprite, createPath([from, 0], [from, delay], [sprite.placement, delay + GLIDE_MS])] as const] : [];
    });
    this.#startAnimations(new Map(paths));
  }

  update(placements: readonly CardPlacement[], isAnimated: boolean, sweep?: Sweep): void {
    const fromStock = new Set(this.sprites.filter((sprite) => sprite.placement.pile === 'stock'));
    const landings = new Map<Sprite, CardPlacement>();
    if (sweep) {
      this.#restack(sweep.landed);
      for (const sprite of this.sprites) landings.set(sprite, sprite.placement);
    }
    const getDelay = (sprite: Sprite, placement: CardPlacement) =>
      sweep && placement.pile === 'foundation' && landings.get(sprite)?.pile !== 'foundation' ? sweep.getDelay(placement) : 0;
    this.#restack(placements, getDelay);

    const paths = new Map<Sprite, Waypoint[]>();
    for (const sprite of this.sprites) {
      const { placement, point } = sprite;
      const landing = landings.get(sprite);
      const departureDelay = getDelay(sprite, placement);
      // The cards of a stock round start together, and those for later columns take longer.
      const lag = fromStock.has(sprite) && typeof placement.pile === 'number' ? placement.pile * DEAL_STAGGER_MS : 0;
      if (isSamePoint(sprite.destination, placement)) {
        if (isAnimated && sprite.isFlipPending) paths.set(sprite, createPath([placement, 0]));
      } else if (!isAnimated) sprite.moveTo(placement);
      else if (landing && departureDelay) {
        paths.set(
          sprite,
          createPath([point, 0], [landing, GLIDE_MS], [landing, departureDelay], [placement, departureDelay + GLIDE_MS]),
        );
      } else paths.set(sprite, createPath([point, 0], [placement, GLIDE_MS + lag]));
    }
    this.#startAnimations(paths);
  }

  /** Moves dropped cards back to their placements. */
  resetTransforms(isAnimated: boolean): void {
    if (this.sprites.some(({ destination, placement }) => !isSamePoint(destination, placement)))
      this.update(
        this.sprites.map(({ placement }) => placement),
        isAnimated,
      );
  }

  /** Gives `sprite` the highest z-index. */
  raiseSprite(sprite: Sprite, delay?: number): void {
    sprite.raise(++this.#depth, delay);
  }

  /** Animates the sprites along `paths`. Tableau cards that flip do so together, after the last has arrived. */
  #startAnimations(paths: ReadonlyMap<Sprite, readonly Waypoint[]>): void {
    const getLastArrival = (sprites: Iterable<Sprite>) =>
      Math.max(0, ...[...sprites].map((sprite) => paths.get(sprite)?.at(-1)?.time ?? 0));
    const flipping = [...paths.keys()].filter((sprite) => sprite.isFlipPending && isInColumn(sprite.placement));
    const flipTime = getLastArrival(flipping);
    const duration = Math.max(getLastArrival(paths.keys()), flipping.length ? flipTime + GLIDE_MS : GLIDE_MS);
    for (const sprite of this.sprites) {
      const path = paths.get(sprite);
      if (path) sprite.animateMotion({ path, duration, flipTime: flipping.includes(sprite) ? flipTime : undefined });
      sprite.updateFace();
    }
  }

  /** A card that changes pile gets the highest z-index, so it moves above the others. */
  #restack(placements: readonly CardPlacement[], getDelay?: (sprite: Sprite, placement: CardPlacement) => number): void {
    const pairs = matchSprites(this.sprites, placements);
    this.sprites = pairs.map(([sprite]) => sprite);
    pairs.forEach(([sprite, placement], index) => {
      const under = this.sprites[index - 1];
      const isUnderneath = under?.placement.pile === placement.pile && under.depth > sprite.depth;
      if (isUnderneath || !isSamePileIndex(sprite.placement, placement)) this.raiseSprite(sprite, getDelay?.(sprite, placement));
      sprite.placement = placement;
    });
  }
}

const createPath = (...stops: [Point, number][]): Waypoint[] => stops.map(([{ x, y }, time]) => ({ x, y, time }));
