// Reversible moves within one layer. They depend on the lower layers only through which children can be lifted, and on the others
// only through the spare gaps: those that are free while each layer occupies its `minGapCount`.
import { SUITS } from '../engine/cards.ts';
import {
  ARRANGEMENT_BITS,
  ARRANGEMENT_MASK,
  countGaps,
  getFreeParents,
  getSupport,
  listPlacements,
  NOT_PLACED,
  type Arrangement,
  type Layer,
  type LayerPool,
} from './layers.ts';
import { ALL_SUITS, hasSuit, type SuitSet } from './matchings.ts';

/** What the lower layers allow for the cards of one rank. */
interface Lifts {
  /** By suit, at least how many spare gaps are occupied while the card is lifted. */
  readonly gapCounts: readonly number[];
  /** While no gap is spare, the cards that are ever lifted are within one of these sets. */
  readonly gaplessSets: readonly SuitSet[];
}

/** The id of interned `Lifts`. */
export type LiftsId = number;

/** Aces are never covered. */
export const ACE_LIFTS: LiftsId = 0;
/** Larger values of `gapCounts` are rounded down to this, so that more results are shared. */
const MAX_LIFT_GAPS = 2;

export interface LayerMoves {
  /** Adds the arrangements that moves reach, and drops those that need more than `spareGapCount` spare gaps. */
  readonly closeLayer: (layer: Layer, liftsId: LiftsId, spareGapCount: number) => Layer;
  /** The lifts of the parents of a closed `layer`, given those of its children. */
  readonly getParentLifts: (layer: Layer, liftsId: LiftsId) => LiftsId;
  /**
   * Partitions the arrangements that occupy at most `gapLimit` gaps by what moves can make of them: the fewest gaps that they can
   * occupy, and the gaps needed to lift each parent.
   */
  readonly splitLayer: (layer: Layer, liftsId: LiftsId, gapLimit: number) => readonly Layer[];
}

export function createLayerMoves({ internLayer, memoize }: LayerPool): LayerMoves {
  const liftsById: Lifts[] = [];
  const liftsIdsByKey = new Map<string, LiftsId>();

  function internLifts(gapCounts: readonly number[], suitSets: readonly SuitSet[]): LiftsId {
    const isMaximal = (suits: SuitSet) => suitSets.every((other) => other === suits || suits & ~other);
    const gaplessSets = [...new Set(suitSets)].filter(isMaximal).sort((first, second) => first - second);
    const key = [...gapCounts, ...gaplessSets].join();
    if (!liftsIdsByKey.has(key)) liftsIdsByKey.set(key, liftsById.push({ gapCounts, gaplessSets }) - 1);
    return liftsIdsByKey.get(key)!;
  }

  internLifts(Array<number>(SUITS.length).fill(0), [ALL_SUITS]);

  const closeLayer = memoize((layer, liftsId, spareGapCount) => {
    const { gapCounts, gaplessSets } = liftsById[liftsId]!;
    const gapLimit = layer.minGapCount + spareGapCount;
    /** Pairs of an arrangement and the member of `gaplessSets` that the lower layers are in. */
    const nodes = new Set<number>();
    const addNode = (arrangement: Arrangement, liftable: SuitSet) => nodes.add(arrangement | (liftable << ARRANGEMENT_BITS));
    for (const arrangement of layer.arrangements)
      if (countGaps(arrangement) <= gapLimit) for (const suits of gaplessSets) addNode(arrangement, suits);
    for (const node of nodes) {
      const arrangement = node & ARRANGEMENT_MASK;
      const liftable = node >> ARRANGEMENT_BITS;
      const freeGapCount = gapLimit - countGaps(arrangement);
      if (freeGapCount) for (const suits of gaplessSets) addNode(arrangement, suits);
      for (let child = 0; child < SUITS.length; child++) {
        if (getSupport(arrangement, child) === NOT_PLACED) continue;
        const liftGapCount = hasSuit(liftable, child) ? 0 : Math.max(1, gapCounts[child]!);
        for (const next of listPlacements(layer, arrangement, child, freeGapCount - liftGapCount)) addNode(next, liftable);
      }
    }
    return internLayer(
      layer.parents,
      Array.from(nodes, (node) => node & ARRANGEMENT_MASK),
    );
  });

  /** The fewest spare gaps with which the parent of `suit` is free, or heads a run whose child needs `childGapCount` of them. */
  function countLiftGaps(layer: Layer, suit: number, childGapCount: number): number {
    let minCount = Infinity;
    for (const arrangement of layer.arrangements) {
      const count = countGaps(arrangement) - layer.minGapCount;
      if (hasSuit(getFreeParents(layer, arrangement), suit)) minCount = Math.min(minCount, count);
      else if (getSupport(arrangement, suit) === suit) minCount = Math.min(minCount, count + childGapCount);
    }
    return minCount === Infinity ? minCount : Math.min(minCount, MAX_LIFT_GAPS);
  }

  /** For each set of arrangements that the `liftable` children connect without a spare gap, the parents that it can lift. */
  function listGaplessSets(layer: Layer, liftable: SuitSet): SuitSet[] {
    const suitSets = [];
    const unvisited = new Set(layer.arrangements.filter((each) => countGaps(each) === layer.minGapCount));
    for (const first of unvisited) {
      const component = new Set([first]);
      let suits = 0;
      for (const arrangement of component) {
        unvisited.delete(arrangement);
        suits |= getFreeParents(layer, arrangement);
        for (let child = 0; child < SUITS.length; child++) {
          const support = getSupport(arrangement, child);
          if (support === NOT_PLACED || !hasSuit(liftable, child)) continue;
          if (support === child) suits |= 1 << child;
          for (const next of listPlacements(layer, arrangement, child, 0)) component.add(next);
        }
      }
      suitSets.push(suits);
    }
    return suitSets;
  }

  const getParentLifts = memoize((layer, liftsId) => {
    const { gapCounts, gaplessSets } = liftsById[liftsId]!;
    return internLifts(
      gapCounts.map((count, suit) => countLiftGaps(layer, suit, count)),
      gaplessSets.flatMap((suits) => listGaplessSets(layer, suits)),
    );
  });

  const splitLayer = memoize(({ parents, arrangements }, liftsId, gapLimit) => {
    const groups = new Map<string, Arrangement[]>();
    const unvisited = new Set(arrangements.filter((each) => countGaps(each) <= gapLimit));
    for (const first of unvisited) {
      const component = closeLayer(internLayer(parents, [first]), liftsId, gapLimit - countGaps(first));
      const key = [component.minGapCount, ...liftsById[getParentLifts(component, liftsId)]!.gapCounts].join();
      groups.set(key, [...(groups.get(key) ?? []), ...component.arrangements.filter((each) => unvisited.delete(each))]);
    }
    return Array.from(groups.values(), (group) => internLayer(parents, group));
  });

  return { closeLayer, getParentLifts, splitLayer };
}
