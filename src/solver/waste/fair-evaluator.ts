// Rates a Klondike position by a logistic model of the chance that the fair player wins from it.
import { getDrawCount, type Rules } from '../../engine/rules.ts';
import { getLowestBitIndex } from '../bits.ts';
import { FAIR_WEIGHTS } from './fair-weights.ts';
import type { SlotLayout } from './slot-layout.ts';
import {
  CARD_COUNT,
  countBits,
  countFaceDownCards,
  countLockedColumns,
  countSlots,
  GAP_PAIR,
  getHeight,
  getLockedCount,
  getNextCard,
  getWasteLength,
  isCollected,
  isKing,
  STOCK,
  UNSEEN_CARD,
} from './slot-state.ts';
import { countDeals, UNREACHABLE } from './stock.ts';

// Where a card is.
const COLLECTED = 0;
const IN_COLUMN = 1;
const UNSEEN = 2;
const REACHABLE = 3;
const BURIED = 4;

// A card's best prospect of a slot. Its parents are the two cards that take it.
const HAS_SLOT = 0;
const PARENT_REACHABLE = 1;
const PARENT_BURIED = 2;
/** Plus the number of its parents that are unseen. */
const PARENTS_UNSEEN = 3;
const NEEDS_GAP = 6;

/** The group of each rank, from the Ace. */
const RANK_GROUPS = [0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6];
const MAX_DISTANCE = 3;
const INITIAL_FACE_DOWN_COUNT = 21;

type FeatureGroup = keyof typeof FAIR_WEIGHTS;

const WEIGHT_PAIRS = Object.values(FAIR_WEIGHTS).flat();
/** The index of each group's first feature. */
const OFFSETS = Object.fromEntries(
  Object.entries(FAIR_WEIGHTS).map(([name, [firstPair]]) => [name, WEIGHT_PAIRS.indexOf(firstPair!)]),
) as Record<FeatureGroup, number>;

export class FairEvaluator {
  /** The features of the last state that was rated. */
  readonly features = new Float64Array(WEIGHT_PAIRS.length);
  /** The share of the face-down cards that this state has left. */
  stage = 0;
  readonly #layout: SlotLayout;
  readonly #drawCount: number;
  readonly #lateWeights = new Float64Array(WEIGHT_PAIRS.map(([late]) => late!));
  readonly #earlyWeights = new Float64Array(WEIGHT_PAIRS.map(([, early]) => early!));
  readonly #locations = new Uint8Array(CARD_COUNT);
  /** For each card, the lower ones of its suit: 1 for each in the stock, and 2 for each that is unseen. */
  readonly #distances = new Uint8Array(CARD_COUNT);

  constructor(layout: SlotLayout, rules: Rules) {
    this.#layout = layout;
    this.#drawCount = getDrawCount(rules);
  }

  /** The log-odds of a win. */
  rateState(state: Int32Array): number {
    const { features } = this;
    this.stage = Math.min(1, countFaceDownCards(state) / INITIAL_FACE_DOWN_COUNT);
    features.fill(0);
    this.#locateCards(state);
    this.#countTotals(state);
    this.#countHeads(state);
    this.#countCardsToCome(state);
    let late = 0;
    let early = 0;
    for (let index = 0; index < features.length; index++) {
      late += features[index]! * this.#lateWeights[index]!;
      early += features[index]! * this.#earlyWeights[index]!;
    }
    return (late + this.stage * (early - late)) / 100;
  }

  #locateCards(state: Int32Array): void {
    const layout = this.#layout;
    const locations = this.#locations;
    for (let card = 0; card < CARD_COUNT; card++)
      locations[card] = isCollected(state, card) ? COLLECTED : layout.getLockDepth(state, card) > 0 ? UNSEEN : IN_COLUMN;
    const stockSize = countBits(state[STOCK]!);
    for (let bits = state[STOCK]!, length = 1; bits; bits &= bits - 1, length++) {
      const isReachable = countDeals(length, getWasteLength(state), stockSize, this.#drawCount) !== UNREACHABLE;
      locations[layout.stockCards[getLowestBitIndex(bits)]!] = isReachable ? REACHABLE : BURIED;
    }
    for (let card = 4; card < CARD_COUNT; card++) {
      const location = locations[card - 4]!;
      this.#distances[card] = this.#distances[card - 4]! + (location === UNSEEN ? 2 : location > UNSEEN ? 1 : 0);
    }
  }

  #getProspect(state: Int32Array, card: number): number {
    const pair = this.#layout.parentPairs[card]!;
    if (countSlots(state, pair)) return HAS_SLOT;
    if (isKing(card)) return NEEDS_GAP;
    const first = this.#locations[pair * 2];
    const second = this.#locations[pair * 2 + 1];
    if (first === REACHABLE || second === REACHABLE) return PARENT_REACHABLE;
    if (first === BURIED || second === BURIED) return PARENT_BURIED;
    return PARENTS_UNSEEN + Number(first === UNSEEN) + Number(second === UNSEEN);
  }

  #countDistance(offset: number, card: number): void {
    if (this.#distances[card]! < MAX_DISTANCE) this.features[offset + this.#distances[card]!]!++;
  }

  #countTotals(state: Int32Array): void {
    const { features } = this;
    features[OFFSETS.constant] = 1;
    features[OFFSETS.lockedColumns] = countLockedColumns(state);
    features[OFFSETS.gaps] = countSlots(state, GAP_PAIR);
    features[OFFSETS.stockSquare] = countBits(state[STOCK]!) ** 2 / 24;
    features[OFFSETS.isStockShifted] = Number(getWasteLength(state) > 0);
    for (let pair = 4; pair < GAP_PAIR; pair++) if (countSlots(state, pair) === 2) features[OFFSETS.uncoveredPairs]!++;
    features[OFFSETS.lowestFoundation] = Infinity;
    for (let suit = 0; suit < 4; suit++) {
      const height = getHeight(state, suit);
      features[OFFSETS.collected]! += height;
      features[OFFSETS.foundationSquares]! += height ** 2 / 8;
      features[OFFSETS.lowestFoundation] = Math.min(features[OFFSETS.lowestFoundation]!, height);
      features[OFFSETS.highestFoundation] = Math.max(features[OFFSETS.highestFoundation]!, height);
      if (this.#locations[getNextCard(state, suit)] === REACHABLE) features[OFFSETS.reachableAndNext]!++;
    }
  }

  #countHeads(state: Int32Array): void {
    const { features } = this;
    for (let column = 0; column < this.#layout.columnCount; column++) {
      const lockedCount = getLockedCount(state, column);
      features[OFFSETS.lockedSquares]! += lockedCount ** 2 / 8;
      if (!lockedCount) continue;
      const head = this.#layout.getLockedHead(state, column);
      if (head === UNSEEN_CARD) {
        features[OFFSETS.unseenHeads]!++;
        features[OFFSETS.coveredByUnseen]! += (lockedCount - 1) / 2;
        continue;
      }
      const prospect = this.#getProspect(state, head);
      features[OFFSETS.headsByProspect + prospect]!++;
      features[OFFSETS.coveredByProspect + prospect]! += (lockedCount - 1) / 2;
      if (lockedCount > 1) features[OFFSETS.headRanks]! += (head >> 2) / 6;
      this.#countDistance(OFFSETS.headsByDistance, head);
    }
  }

  #countCardsToCome(state: Int32Array): void {
    const { features } = this;
    for (let card = 0; card < CARD_COUNT; card++) {
      const location = this.#locations[card]!;
      if (location < UNSEEN) continue;
      // An Ace or a 2 never needs a slot.
      const prospect = card < 8 ? HAS_SLOT : this.#getProspect(state, card);
      if (card & 1 && prospect === PARENTS_UNSEEN && this.#locations[card ^ 1]! >= UNSEEN) features[OFFSETS.blockedPairs]!++;
      if (location === UNSEEN) {
        features[OFFSETS.unseenByProspect + prospect]!++;
        features[OFFSETS.unseenRanks]! += (card >> 2) / 6;
        this.#countDistance(OFFSETS.unseenByDistance, card);
        continue;
      }
      features[OFFSETS.stockByRank + RANK_GROUPS[card >> 2]!]!++;
      features[(location === REACHABLE ? OFFSETS.reachableByProspect : OFFSETS.buriedByProspect) + prospect]!++;
      if (location === REACHABLE) features[OFFSETS.reachable]!++;
      if (card & 1 && this.#locations[card ^ 1]! > UNSEEN) features[OFFSETS.stockPairs]!++;
      this.#countDistance(OFFSETS.stockByDistance, card);
    }
  }
}
