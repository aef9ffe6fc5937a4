// The placed cards of one rank are children. Each lies on a parent, which is an exposed card of the next rank, or in a gap.
import { SUITS } from '../engine/cards.ts';
import { hasSuit, type SuitSet } from './matchings.ts';

/** Three bits for each suit: that child's support, which is the suit of its parent, `IN_GAP` or `NOT_PLACED`. */
export type Arrangement = number;

export const IN_GAP = 4;
export const NOT_PLACED = 7;
const SUPPORT_BITS = 3;
export const ARRANGEMENT_BITS = SUPPORT_BITS * SUITS.length;
export const ARRANGEMENT_MASK = (1 << ARRANGEMENT_BITS) - 1;
/** A state table stores a layer's id in this many bits. */
const LAYER_ID_BITS = 16;

/** The ways in which the children of one rank may lie. Layers are interned, and operations on them are memoized. */
export interface Layer {
  readonly id: number;
  readonly parents: SuitSet;
  readonly arrangements: readonly Arrangement[];
  /** The fewest gaps that an arrangement occupies. It exceeds any number of columns if there is no arrangement. */
  readonly minGapCount: number;
}

export const getSupport = (arrangement: Arrangement, child: number): number =>
  (arrangement >> (child * SUPPORT_BITS)) & NOT_PLACED;

const setSupport = (arrangement: Arrangement, child: number, support: number): Arrangement =>
  (arrangement & ~(NOT_PLACED << (child * SUPPORT_BITS))) | (support << (child * SUPPORT_BITS));

export function countGaps(arrangement: Arrangement): number {
  let count = 0;
  for (let child = 0; child < SUITS.length; child++) if (getSupport(arrangement, child) === IN_GAP) count++;
  return count;
}

export function getFreeParents({ parents }: Layer, arrangement: Arrangement): SuitSet {
  let suits = parents;
  for (let child = 0; child < SUITS.length; child++) suits &= ~(1 << getSupport(arrangement, child));
  return suits;
}

/** The results of putting `child` on each free parent, or in a gap. None if `spareGapCount` is negative. */
export function listPlacements(layer: Layer, arrangement: Arrangement, child: number, spareGapCount: number): Arrangement[] {
  const placements = spareGapCount > 0 ? [setSupport(arrangement, child, IN_GAP)] : [];
  const parents = spareGapCount < 0 ? 0 : getFreeParents(layer, arrangement);
  for (let parent = 0; parents >> parent; parent++)
    if (hasSuit(parents, parent)) placements.push(setSupport(arrangement, child, parent));
  return placements;
}

/** An operation on a layer, with one or two small integers as further arguments. */
type LayerOperation<Result> = (layer: Layer, argument: number, lowArgument?: number) => Result;

export interface LayerPool {
  /** The layer with neither parents nor children. */
  readonly emptyLayer: Layer;
  readonly getLayerCount: () => number;
  readonly internLayer: (parents: SuitSet, arrangements: Iterable<Arrangement>) => Layer;
  /** Caches the results of `compute`, whose `lowArgument` must be below 8. */
  readonly memoize: <Result>(compute: (layer: Layer, argument: number, lowArgument: number) => Result) => LayerOperation<Result>;
  readonly addParent: (layer: Layer, suit: number) => Layer;
  readonly addChild: (layer: Layer, suit: number, support: number) => Layer;
  /** Adds the child of `suit` on each free parent or in a gap, with `spareGapCount` gaps more than `minGapCount` to use. */
  readonly placeChild: (layer: Layer, suit: number, spareGapCount: number) => Layer;
  /** Removes both the child and the parent of `suit`. No other child may lie on that parent. */
  readonly removeSuit: (layer: Layer, suit: number) => Layer;
  /** Keeps the arrangements in which the parent of `suit` is free. */
  readonly keepFree: (layer: Layer, suit: number) => Layer;
  /** Keeps the arrangements in which the child of `suit` lies on the parent of `suit`. */
  readonly keepInSuit: (layer: Layer, suit: number) => Layer;
}

/** Each result that is not yet cached calls `onCompute` with the number of arrangements that it is computed from. */
export function createLayerPool(onCompute: (arrangementCount: number) => void): LayerPool {
  const layersByKey = new Map<string, Layer>();

  function internLayer(parents: SuitSet, members: Iterable<Arrangement>): Layer {
    const arrangements = [...new Set(members)].sort((first, second) => first - second);
    const key = String.fromCharCode(parents, ...arrangements);
    let layer = layersByKey.get(key);
    if (!layer) {
      const minGapCount = Math.min(ARRANGEMENT_MASK, ...arrangements.map(countGaps));
      layer = { id: layersByKey.size, parents, arrangements, minGapCount };
      layersByKey.set(key, layer);
    }
    return layer;
  }

  function memoize<Result>(compute: (layer: Layer, argument: number, lowArgument: number) => Result): LayerOperation<Result> {
    const results = new Map<number, Result>();
    return (layer, argument, lowArgument = 0) => {
      const key = (argument * 8 + lowArgument) * (1 << LAYER_ID_BITS) + layer.id;
      let result = results.get(key);
      if (result === undefined) {
        onCompute(layer.arrangements.length);
        result = compute(layer, argument, lowArgument);
        results.set(key, result);
      }
      return result;
    };
  }

  const mapLayer = ({ arrangements }: Layer, parents: SuitSet, child: number, support: number): Layer =>
    internLayer(
      parents,
      arrangements.map((arrangement) => setSupport(arrangement, child, support)),
    );

  const filterLayer = ({ parents, arrangements }: Layer, isKept: (arrangement: Arrangement) => boolean): Layer =>
    internLayer(parents, arrangements.filter(isKept));

  return {
    emptyLayer: internLayer(0, [ARRANGEMENT_MASK]),
    getLayerCount: () => layersByKey.size,
    internLayer,
    memoize,
    addParent: memoize((layer, suit) => internLayer(layer.parents | (1 << suit), layer.arrangements)),
    addChild: memoize((layer, suit, support) => mapLayer(layer, layer.parents, suit, support)),
    placeChild: memoize((layer, suit, spareGapCount) => {
      const gapLimit = layer.minGapCount + spareGapCount;
      const placements = layer.arrangements.flatMap((each) => listPlacements(layer, each, suit, gapLimit - countGaps(each)));
      return internLayer(layer.parents, placements);
    }),
    removeSuit: memoize((layer, suit) => mapLayer(layer, layer.parents & ~(1 << suit), suit, NOT_PLACED)),
    keepFree: memoize((layer, suit) => filterLayer(layer, (each) => hasSuit(getFreeParents(layer, each), suit))),
    keepInSuit: memoize((layer, suit) => filterLayer(layer, (each) => getSupport(each, suit) === suit)),
  };
}
