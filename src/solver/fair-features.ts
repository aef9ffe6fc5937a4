// The inputs of the fair player's network. None depends on which suit is which.
import { KING, SUITS } from '../engine/cards.ts';
import { CARD_MASK, GAP_RANK, getPackedRank, getPackedSuit, RANK_STEP, type PackedCard } from './packed.ts';
import type { SearchSpace, SearchState } from './search-space.ts';
import type { Stack } from './stack.ts';

/** The features of the state that is being encoded. Each card adds at most 11, and the rest of a state fewer than 64. */
const activeFeatures = new Uint16Array(11 * SUITS.length * KING + 64);
let activeCount = 0;
let featureCount = 0;

/** Allocates a feature for each combination of values, and returns the function that adds one. It clamps each value. */
function defineFeatures(sizeA: number, sizeB: number, sizeC = 1, sizeD = 1) {
  const offset = featureCount;
  featureCount += sizeA * sizeB * sizeC * sizeD;
  return (a: number, b: number, c = 0, d = 0): void => {
    const row = Math.min(a, sizeA - 1) * sizeB + Math.min(b, sizeB - 1);
    activeFeatures[activeCount++] = offset + (row * sizeC + Math.min(c, sizeC - 1)) * sizeD + Math.min(d, sizeD - 1);
  };
}

const MAX_ROUNDS = 4;

// For each run. Its depth is the number of runs on it, and a parent is a card that it could move to.
const addHead = defineFeatures(5, KING);
const addFoot = defineFeatures(3, KING);
const addFoundationDistance = defineFeatures(4, 6);
const addParentSupply = defineFeatures(2, 2, 4, 4);
const addParentDepth = defineFeatures(3, 5, 4);
const addFaceDownRisk = defineFeatures(2, 5, 5);
const addNextInSuit = defineFeatures(2, 3, 5);
const addPreviousInSuit = defineFeatures(4, 6);
const addKing = defineFeatures(2, 2, 7);
const addRunLength = defineFeatures(2, 2, 4);
// For each column.
const addColumn = defineFeatures(7, 5);
const addLastRound = defineFeatures(2, 2, 4);
const addBlockedCollection = defineFeatures(3, 4);
const addBlockedChain = defineFeatures(2, 3, 8);
const addBlockedColumn = defineFeatures(7, 4);
// For each unseen card, rank, foundation and position.
const addUnseenCard = defineFeatures(KING, 2);
const addFreeRank = defineFeatures(KING, 4);
const addFoundation = defineFeatures(12, 2);
const addPhase = defineFeatures(MAX_ROUNDS + 1, 2);

export const FEATURE_COUNT = featureCount;

// What the head of a run lies on.
const ON_TABLE = 0;
const ON_FACE_DOWN = 1;
const ON_PARENT = 2;
const ON_HIGHER = 3;
const ON_LOWER = 4;

const RANK_COUNT = GAP_RANK + 1;
const MAX_DEPTH = 2;

function getSupport({ card, under }: Stack): number {
  const underRank = getPackedRank(under.card);
  if (!underRank) return under.id ? ON_FACE_DOWN : ON_TABLE;
  if (underRank === getPackedRank(card) + 1) return ON_PARENT;
  return underRank > getPackedRank(card) ? ON_HIGHER : ON_LOWER;
}

const isFaceUp = ({ card }: Stack): boolean => getPackedRank(card) > 0;

/** The number of rounds left and whether the next move deals, as an index. */
export const getPhase = (roundsLeft: number, isBeforeDeal: boolean): number =>
  2 * Math.min(roundsLeft, MAX_ROUNDS) + +isBeforeDeal;
export const PHASE_COUNT = 2 * (MAX_ROUNDS + 1);

// Scratch space, which describes the state that is being encoded.
const depthsByCard = new Uint8Array(CARD_MASK + 1);
const columnsByCard = new Uint8Array(CARD_MASK + 1);
/** A bit for each column that has the rank at the depth. */
const columnsByDepthAndRank = new Uint16Array((MAX_DEPTH + 1) * RANK_COUNT);
const freeCounts = new Uint8Array(RANK_COUNT);
const spareCounts = new Uint8Array(RANK_COUNT);
const collectedRanks = new Uint8Array(SUITS.length);
const reachedRanks = new Uint8Array(SUITS.length);

function indexCards(stacks: readonly Stack[]): void {
  columnsByDepthAndRank.fill(0);
  freeCounts.fill(0);
  for (let column = 0; column < stacks.length; column++) {
    let foot = stacks[column]!;
    freeCounts[foot.id ? getPackedRank(foot.card) : GAP_RANK]!++;
    let depth = 0;
    let rank = 0;
    for (; isFaceUp(foot); foot = foot.run.under, depth++) {
      for (let stack = foot; stack !== foot.run.under; stack = stack.under) {
        const cardDepth = Math.min(stack === foot ? depth : depth + 1, MAX_DEPTH);
        rank = getPackedRank(stack.card);
        depthsByCard[stack.card] = cardDepth;
        columnsByCard[stack.card] = column;
        columnsByDepthAndRank[cardDepth * RANK_COUNT + rank]! |= 1 << column;
      }
    }
    // A column can become a gap for a King, unless it starts with one.
    if (!foot.id && rank < KING) columnsByDepthAndRank[Math.min(depth, MAX_DEPTH) * RANK_COUNT + GAP_RANK]! |= 1 << column;
  }
}

/** The least depth of a parent for `rank` outside `column`, or `MAX_DEPTH + 1` if none is visible. */
function findParentDepth(rank: number, column: number): number {
  let depth = 0;
  while (depth <= MAX_DEPTH && !(columnsByDepthAndRank[depth * RANK_COUNT + rank + 1]! & ~(1 << column))) depth++;
  return depth;
}

/** Lists the index of each feature of `state`. An index can repeat. The next call overwrites the list. */
export type FeatureEncoder = (state: SearchState, isBeforeDeal: boolean) => Uint16Array;

/** Needs a deck without twin cards, and runs that move only in suit. */
export function createFeatureEncoder({ rounds, listTopCards }: SearchSpace, unseenCards: readonly PackedCard[]): FeatureEncoder {
  const isUnseen = new Uint8Array(CARD_MASK + 1);
  const unseenCounts = new Uint8Array(RANK_COUNT);
  /** For each card, how many lower ones of its suit are unseen. */
  const unseenLowerCounts = new Uint8Array(CARD_MASK + 1);
  for (const card of unseenCards) {
    isUnseen[card] = 1;
    unseenCounts[getPackedRank(card)]!++;
    for (let higher = card + RANK_STEP; higher <= CARD_MASK; higher += RANK_STEP) unseenLowerCounts[higher]!++;
  }

  /** 0 if `card` is unseen, 1 if it is in `column`, and otherwise 2 more than its depth. */
  const locateCard = (card: PackedCard, column: number): number =>
    isUnseen[card] ? 0 : columnsByCard[card] === column ? 1 : 2 + depthsByCard[card]!;

  function addRunFeatures(foot: Stack, column: number, depth: number, faceDownCount: number): void {
    const { card } = foot.run;
    const rank = getPackedRank(card);
    const suit = getPackedSuit(card);
    const footRank = getPackedRank(foot.card);
    const support = getSupport(foot.run);
    const isInOrder = +(support === ON_TABLE || support === ON_PARENT);
    const parentDepth = findParentDepth(rank, column);
    const foundationDistance = footRank - collectedRanks[suit]! - 1;
    let coversLower = 0;
    let coversLowerInSuit = 0;
    for (let below = foot.run.under; isFaceUp(below); below = below.run.under) {
      if (getPackedRank(below.card) >= rank) continue;
      coversLower = 1;
      if (getPackedSuit(below.card) === suit) coversLowerInSuit = 1;
    }
    addHead(support, rank - 1);
    addFoot(depth, footRank - 1);
    addFoundationDistance(depth, foundationDistance);
    addParentSupply(isInOrder, coversLowerInSuit, parentDepth, unseenCounts[rank + 1]);
    addParentDepth(depth, support, parentDepth);
    addFaceDownRisk(isInOrder, faceDownCount, (unseenLowerCounts[card]! + 1) >> 1);
    addPreviousInSuit(depth, foundationDistance && 1 + locateCard(foot.card - RANK_STEP, column));
    addRunLength(isInOrder, coversLower, rank - footRank);
    if (rank < KING) addNextInSuit(isInOrder, depth, locateCard(card + RANK_STEP, column));
    else addKing(coversLowerInSuit, +(support === ON_TABLE), faceDownCount);
  }

  /** Takes the column `top` apart run by run, and counts the runs that neither a foundation nor a free card would take. */
  function addBlockageFeatures(top: Stack, faceDownCount: number): void {
    spareCounts.set(freeCounts);
    spareCounts[getPackedRank(top.card)]!--;
    reachedRanks.set(collectedRanks);
    let blockedCount = 0;
    let missingRank = 0;
    let isFirstChain = 1;
    for (let foot = top; isFaceUp(foot); foot = foot.run.under) {
      const rank = getPackedRank(foot.run.card);
      const suit = getPackedSuit(foot.card);
      const footRank = getPackedRank(foot.card);
      const foundationDistance = footRank - reachedRanks[suit]! - 1;
      if (foundationDistance < 3) addBlockedCollection(foundationDistance, blockedCount);
      if (foundationDistance) {
        if (spareCounts[rank + 1]) spareCounts[rank + 1]!--;
        else {
          blockedCount++;
          missingRank = rank + 1;
        }
        spareCounts[footRank]!++;
      } else reachedRanks[suit] = rank;
      const support = getSupport(foot.run);
      if (support === ON_PARENT) continue;
      // With one blocked run, the number of unseen cards that would release it matters.
      const blockage = blockedCount > 1 ? blockedCount + 3 : blockedCount && 1 + Math.min(unseenCounts[missingRank]!, 3);
      addBlockedChain(isFirstChain, support, blockage);
      isFirstChain = 0;
    }
    addBlockedColumn(faceDownCount, blockedCount);
  }

  function addColumnFeatures(top: Stack, column: number, isBeforeDeal: boolean): void {
    let faceDown = top;
    while (isFaceUp(faceDown)) faceDown = faceDown.run.under;
    let runCount = 0;
    for (let foot = top; foot !== faceDown; foot = foot.run.under) addRunFeatures(foot, column, runCount++, faceDown.height);
    addColumn(faceDown.height, runCount);
    if (runCount) addBlockageFeatures(top, faceDown.height);
    if (rounds.length === 1 && column < rounds[0]!.length) addLastRound(+isBeforeDeal, faceDown.height, runCount);
  }

  let decodedFoundations: number | undefined;
  let topCards: PackedCard[] = [];

  return ({ stacks, foundations }, isBeforeDeal) => {
    if (foundations !== decodedFoundations) [decodedFoundations, topCards] = [foundations, listTopCards(foundations)];
    collectedRanks.fill(0);
    for (const card of topCards) collectedRanks[getPackedSuit(card)] = getPackedRank(card);
    indexCards(stacks);
    activeCount = 0;
    for (let column = 0; column < stacks.length; column++) addColumnFeatures(stacks[column]!, column, isBeforeDeal);
    for (const card of unseenCards) addUnseenCard(getPackedRank(card) - 1, freeCounts[getPackedRank(card) + 1]!);
    for (let rank = 1; rank <= KING; rank++) addFreeRank(rank - 1, freeCounts[rank]!);
    for (let suit = 0; suit < SUITS.length; suit++) {
      const rank = collectedRanks[suit]!;
      addFoundation(rank, isUnseen[(rank + 1) * RANK_STEP + suit]!);
    }
    addPhase(rounds.length, +isBeforeDeal);
    return activeFeatures.subarray(0, activeCount);
  };
}
