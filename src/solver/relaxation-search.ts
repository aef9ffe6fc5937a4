import { KING } from '../engine/cards.ts';
import { hasTwinCards } from '../engine/deck.ts';
import { getHighestBitIndex, getLowestBitIndex } from './bits.ts';
import { GAP_RANK, getPackedRank, getPackedSuit, hasUnknownSuit } from './packed.ts';
import { createRankRange, createRelaxation, getLowerRanks, getTargetRank } from './relaxation.ts';
import type { SearchSpace } from './search-space.ts';
import type { Stack } from './stack.ts';
import { createStateTable } from './state-table.ts';

export interface RelaxationSearch {
  /** Whether the relaxation of a state is proven lost. The arguments are those of `PruningTest`. */
  readonly proveLoss: (stacks: Stack[], round: number, tableauCounts?: Int8Array) => boolean;
  /** The number of states at which the last call branched. */
  readonly getStateCount: () => number;
}

/** A search that reaches this limit returns false. */
const MAX_STATES_PER_SEARCH = 1000;
/** The state table stores a card set's id in sixteen bits. */
const MAX_CARD_SETS = 60_000;
/** Exceeds the number of cards in two decks. */
const SUIT_SIZE_LIMIT = 105;

// A result is `NOT_PROVEN`, or the set of scarce ranks: the state is lost even with unlimited targets of every other rank.
const NOT_PROVEN = 0;
/** Gaps are always scarce, so no set of scarce ranks is empty. */
const GAP_BIT = 1 << GAP_RANK;
/** Stands for `NOT_PROVEN` in `cachedResults`, where zero is no entry. */
const CACHED_WIN = 1;

/** A depth-first search of the relaxation. Its calls share a cache of `2 ** cacheBits` states, which is cleared when full. */
export function createRelaxationSearch(space: SearchSpace, cacheBits: number): RelaxationSearch {
  const { rules, rounds, start } = space;
  const { targets, fixedRanks, suitSizes, loadState, getFreedRanks } = createRelaxation(space);
  const { counts: targetCounts } = targets;
  const columnCount = start.stacks.length;
  const table = createStateTable(cacheBits, columnCount, () => 0);
  const cachedResults = new Uint16Array(1 << cacheBits);
  const collectsRuns = rules.goal === 'runs';
  const hasTwins = hasTwinCards(rules);
  const gapsTakeAny = rules.emptyColumn === 'any';
  const liftsInSuit = rules.groupMove === 'same-suit';
  /** The fixed cards of each column. */
  let stacks: Stack[] = [];
  /** Identifies the cards in play. Cached results hold only for the same cards. */
  let cardSetId = 0;
  const cardSetIds = new Map<number, number>();
  let lastId = 0;
  let stateCount = 0;

  /** Searches the state in which the cards of `column` are released down to the one of `headRank`. */
  function searchAfterRelease(column: number, headRank: number): number {
    const stack = stacks[column]!;
    const { card, under } = stack;
    const rank = getPackedRank(card);
    const suit = getPackedSuit(card);
    const underRank = getTargetRank(under);
    const savedRanks = fixedRanks[suit]!;
    const { freeRanks, shortRanks, shortfall } = targets;
    let freedRanks = 0;
    stacks[column] = under;
    if (underRank !== rank + 1) {
      targets.take(rank + 1);
      targets.add(underRank);
    }
    if (!hasUnknownSuit(card)) {
      fixedRanks[suit] = savedRanks & ~(1 << rank);
      // The released cards that this one blocked are collected with it.
      freedRanks = getFreedRanks(suit, rank);
      for (let ranks = freedRanks; ranks; ranks &= ranks - 1) targets.add(getLowestBitIndex(ranks));
    }
    const result = rank === headRank ? searchState(column) : searchAfterRelease(column, headRank);
    for (let ranks = freedRanks; ranks; ranks &= ranks - 1) targetCounts[getLowestBitIndex(ranks)]!--;
    targetCounts[rank + 1]!++;
    targetCounts[underRank]!--;
    targets.freeRanks = freeRanks;
    targets.shortRanks = shortRanks;
    targets.shortfall = shortfall;
    fixedRanks[suit] = savedRanks;
    stacks[column] = stack;
    return result;
  }

  /** Whether released cards make up a whole run, alone or below a fixed King's run. */
  function mayCompleteRun(): boolean {
    for (let suit = 0; suit < 4; suit++) if (suitSizes[suit] && !fixedRanks[suit]) return true;
    for (const { id, card, suitedLength } of stacks) {
      const rank = getPackedRank(card);
      if (id && suitedLength === GAP_RANK - rank && !getLowerRanks(fixedRanks[getPackedSuit(card)]!, rank)) return true;
    }
    return false;
  }

  /** Requires that no lower card of the suit is fixed. */
  function isCollected({ card, suitedLength }: Stack, gapCount: number): boolean {
    const rank = getPackedRank(card);
    if (!collectsRuns) return targetCounts[rank]! > 0 || gapCount > 0;
    return fixedRanks[getPackedSuit(card)] === createRankRange(rank, KING) && suitedLength === GAP_RANK - rank;
  }

  /** Makes a move that leaves as many targets as before, without branching. Otherwise it tries each move. */
  function searchState(firstColumn: number): number {
    if (hasTwins && mayCompleteRun()) return NOT_PROVEN;
    const { freeRanks, shortRanks, shortfall } = targets;
    const gapCount = gapsTakeAny ? Math.max(0, targetCounts[GAP_RANK]! - shortfall) : 0;
    const targetRanks = gapsTakeAny ? freeRanks & ~GAP_BIT : freeRanks;
    let scarceRanks = shortRanks | GAP_BIT;
    let movableColumns = 0;
    let isCleared = true;
    // A move without a cost is likeliest in the column of the last one.
    for (let count = 0, column = firstColumn; count < columnCount; count++, column = column + 1 < columnCount ? column + 1 : 0) {
      const stack = stacks[column]!;
      const { card, run } = stack;
      if (!card) continue;
      isCleared = false;
      const rank = getPackedRank(card);
      if (hasUnknownSuit(card)) return searchAfterRelease(column, rank);
      const lowerFixedRanks = getLowerRanks(fixedRanks[getPackedSuit(card)]!, rank);
      let spareGapCount = gapCount;
      if (!lowerFixedRanks) {
        if (isCollected(stack, gapCount)) return searchAfterRelease(column, rank);
        if (!collectsRuns) scarceRanks |= 1 << rank;
      } else if (liftsInSuit) {
        // A card lifts only with a run that ends in a free card. Otherwise the cards on it need one gap.
        const endRanks = createRankRange(getHighestBitIndex(lowerFixedRanks) + 1, rank);
        if (!(endRanks & freeRanks)) {
          scarceRanks |= endRanks;
          if (--spareGapCount < 0) continue;
        }
      }
      const headRank = getPackedRank(run.card);
      const parentRanks = createRankRange(rank + 1, headRank + 1);
      const openRanks = spareGapCount ? parentRanks : parentRanks & targetRanks;
      scarceRanks |= parentRanks & ~targetRanks;
      if (!openRanks) continue;
      const innerRanks = getLowerRanks(openRanks, headRank + 1);
      if (innerRanks) return searchAfterRelease(column, getHighestBitIndex(innerRanks) - 1);
      const restoresTarget = run.under.card ? getPackedRank(run.under.card) === headRank + 1 : run.isLegal;
      if (restoresTarget) return searchAfterRelease(column, headRank);
      movableColumns |= 1 << column;
    }
    if (movableColumns) return searchCachedState(movableColumns, scarceRanks);
    return isCleared ? NOT_PROVEN : scarceRanks;
  }

  /** Prefers a run that leaves a target for another, since its move is likeliest to decide the state alone. */
  function pickColumn(movableColumns: number): number {
    for (let columns = movableColumns; columns; columns &= columns - 1) {
      const headRank = getPackedRank(stacks[getLowestBitIndex(columns)]!.run.card);
      if (headRank < KING && targetCounts[headRank + 1]! > 1) return getLowestBitIndex(columns);
    }
    return getLowestBitIndex(movableColumns);
  }

  /** Tries the run of each of `movableColumns`. More targets of `blockingRanks` might allow other moves. */
  function searchBranches(movableColumns: number, blockingRanks: number): number {
    let scarceRanks = blockingRanks;
    for (let columns = movableColumns; columns;) {
      const column = pickColumn(columns);
      const headRank = getPackedRank(stacks[column]!.run.card);
      const result = searchAfterRelease(column, headRank);
      // If the target that this move took was never missed, leaving the move out cannot help.
      if (!(result & (2 << headRank))) return result;
      scarceRanks |= result;
      columns &= ~(1 << column);
    }
    return scarceRanks;
  }

  function searchCachedState(movableColumns: number, blockingRanks: number): number {
    const id = table.internState(stacks, cardSetId);
    lastId = Math.max(lastId, id);
    if (cachedResults[id]) return cachedResults[id] === CACHED_WIN ? NOT_PROVEN : cachedResults[id];
    if (++stateCount > MAX_STATES_PER_SEARCH) return NOT_PROVEN;
    const result = searchBranches(movableColumns, blockingRanks);
    if (stateCount <= MAX_STATES_PER_SEARCH) cachedResults[id] = result || CACHED_WIN;
    return result;
  }

  /** Cards leave play as whole runs or from the lowest rank up, so `round` and `suitSizes` determine the set. */
  function internCardSet(round: number): number {
    let key = rounds.length - round;
    for (let suit = 0; suit < 4; suit++) key = key * SUIT_SIZE_LIMIT + suitSizes[suit]!;
    if (!cardSetIds.has(key)) cardSetIds.set(key, cardSetIds.size);
    return cardSetIds.get(key)!;
  }

  function proveLoss(startStacks: Stack[], round: number, tableauCounts?: Int8Array): boolean {
    stacks = startStacks;
    stateCount = 0;
    if (lastId + 2 * MAX_STATES_PER_SEARCH > cachedResults.length || cardSetIds.size > MAX_CARD_SETS) {
      table.clear();
      cachedResults.fill(0);
      cardSetIds.clear();
      lastId = 0;
    }
    if (!loadState(stacks, round, tableauCounts)) return true;
    cardSetId = internCardSet(round);
    return searchState(0) !== NOT_PROVEN;
  }

  return { proveLoss, getStateCount: () => stateCount };
}
