// In the relaxation a card is fixed until it could be moved, and released from then on. Released cards have no location: they
// need only enough free cards of the next rank, or gaps. Stock cards cover nothing and need no target. Cards that reach a
// foundation remain targets, and a complete run only frees its King's gap. Every real win is a win of the relaxation, and all
// reversible rearrangements are one state. With twin cards, it counts as won as soon as one more run could be complete.
import { ACE, KING } from '../engine/cards.ts';
import { hasTwinCards } from '../engine/deck.ts';
import { getLowestBitIndex } from './bits.ts';
import { FreeTargets } from './free-targets.ts';
import { CARD_MASK, GAP_RANK, getPackedRank, getPackedSuit, hasUnknownSuit, RANK_STEP } from './packed.ts';
import type { SearchSpace } from './search-space.ts';
import type { Stack } from './stack.ts';

/** The fixed cards of each column, and what the released ones leave free. A set of ranks is a bit mask. */
export interface Relaxation {
  readonly targets: FreeTargets;
  /** By suit, the ranks of which each card in play is fixed. */
  readonly fixedRanks: Int32Array;
  /** By suit, the number of cards in the tableau. */
  readonly suitSizes: Int32Array;
  /** Fixes the cards of `stacks`; see `PruningTest` for `tableauCounts`. Returns false if no position has those cards. */
  readonly loadState: (stacks: readonly Stack[], round: number, tableauCounts?: Int8Array) => boolean;
  /** The ranks that gain a target as the cards of `suit` are collected, from `firstRank` up to the first fixed rank. */
  readonly getFreedRanks: (suit: number, firstRank: number) => number;
}

/** The ranks from `first` through `last`. */
export const createRankRange = (first: number, last: number): number => (2 << last) - (1 << first);
export const getLowerRanks = (ranks: number, rank: number): number => ranks & ((1 << rank) - 1);
export const getTargetRank = ({ card }: Stack): number => (card ? getPackedRank(card) : GAP_RANK);

export function createRelaxation({ rules, rounds }: SearchSpace): Relaxation {
  const collectsRuns = rules.goal === 'runs';
  const hasTwins = hasTwinCards(rules);
  const targets = new FreeTargets();
  const { counts: targetCounts } = targets;
  const fixedRanks = new Int32Array(4);
  const tableauRanks = new Int32Array(4);
  const suitSizes = new Int32Array(4);
  /** By card, how many of its kind are fixed in the loaded state. */
  const fixedCounts = new Int8Array(CARD_MASK + 1);

  function getFreedRanks(suit: number, firstRank: number): number {
    const ranks = fixedRanks[suit]!;
    if (hasTwins || (collectsRuns ? ranks : getLowerRanks(ranks, firstRank))) return 0;
    // Below its King, a run is its own set of targets.
    const collectedRanks = ((ranks & -ranks) - 1) & createRankRange(collectsRuns ? KING : firstRank, KING);
    return (collectedRanks & tableauRanks[suit]!) << 1;
  }

  /** Each of `count` released cards of `rank` is a target, and takes one. */
  function addReleasedTargets(rank: number, count: number): void {
    targetCounts[rank]! += count;
    targetCounts[rank + 1]! -= count;
  }

  function fixCards(stack: Stack): void {
    targetCounts[getTargetRank(stack)]!++;
    for (let below = stack; below.id; below = below.under) {
      const { card } = below;
      if (hasUnknownSuit(card)) {
        // `releasePlacedCards` counts it, and so will its own release.
        addReleasedTargets(getPackedRank(card), -1);
        continue;
      }
      fixedRanks[getPackedSuit(card)]! |= 1 << getPackedRank(card);
      fixedCounts[card]!++;
      suitSizes[getPackedSuit(card)]!++;
    }
  }

  /** Releases the cards of `tableauCounts` that are not fixed. Returns false if a fixed card is not among them. */
  function releasePlacedCards(tableauCounts: Int8Array): boolean {
    for (let card = RANK_STEP; card < GAP_RANK * RANK_STEP; card++) {
      const count = tableauCounts[card]! - fixedCounts[card]!;
      if (count < 0) return false;
      if (!count) continue;
      const suit = getPackedSuit(card);
      addReleasedTargets(getPackedRank(card), count);
      suitSizes[suit]! += count;
      tableauRanks[suit]! |= 1 << getPackedRank(card);
      fixedRanks[suit]! &= ~(1 << getPackedRank(card));
    }
    return true;
  }

  function loadState(stacks: readonly Stack[], round: number, tableauCounts?: Int8Array): boolean {
    fixedRanks.fill(0);
    suitSizes.fill(0);
    fixedCounts.fill(0);
    targetCounts.fill(0);
    for (const stack of stacks) fixCards(stack);
    tableauRanks.set(fixedRanks);
    if (tableauCounts && !releasePlacedCards(tableauCounts)) return false;
    for (const card of rounds[round] ?? []) {
      targetCounts[getPackedRank(card)]!++;
      fixedRanks[getPackedSuit(card)]! &= ~(1 << getPackedRank(card));
    }
    for (let suit = 0; suit < 4 && tableauCounts; suit++)
      for (let ranks = getFreedRanks(suit, ACE); ranks; ranks &= ranks - 1) targetCounts[getLowestBitIndex(ranks)]!++;
    targets.recount();
    return true;
  }

  return { targets, fixedRanks, suitSizes, loadState, getFreedRanks };
}
