import { hasTwinCards } from '../engine/deck.ts';
import { createFairShareFrontier, createRoundRobinFrontier } from './frontier.ts';
import { supportsPruning, WORK_PER_STEP } from './pruning.ts';
import { DEAL, MOVE_BITS, MOVE_MASK, getPackedSource, type PackedMove } from './packed.ts';
import { createMoveGenerator, type OrderingSettings } from './move-ordering.ts';
import { createSearchPruning, type PruningSettings } from './search-pruning.ts';
import {
  copyState,
  isCleared,
  isColumnOrderIrrelevant,
  isStockLocked,
  type SearchSpace,
  type SearchState,
} from './search-space.ts';
import { createShapeFilter } from './shape-filter.ts';
import type { Job } from '../util/scheduler.ts';
import { MAX_STACKS, createStateTable } from './state-table.ts';

export type SearchSettings = OrderingSettings & PruningSettings;

/** Upper bounds on the positions and moves that one iteration adds. */
const RESERVED_POSITIONS = 1000;
const RESERVED_MOVES = 500;
/** The work of listing a state's moves. Only a pruning search, which weighs that against its tests, counts it. */
const WORK_PER_EXPANSION = 4;
/** How often the endgame test is called for one state. */
const MAX_ENDGAME_CALLS = 20;

// A link packs a state's id with a move from it. An ancestry packs the id of the last dealt state with a depth.
const packPair = (id: number, value: number): number => (id << MOVE_BITS) | (value & MOVE_MASK);
const getPairId = (pair: number): number => pair >>> MOVE_BITS;
const getPairValue = (pair: number): number => pair & MOVE_MASK;

export type SearchResult = PackedMove[] | 'exhausted' | 'full';

/**
 * Searches from `start`. It may be called again only if `start` is proven lost, by this search or in another way, since it then
 * skips the states that it has seen.
 */
export type Search = (start: SearchState) => Job<SearchResult>;

/** Best-first search. It returns a winning line, or why it has none. */
export function createSearch(space: SearchSpace, settings: SearchSettings): Search {
  const { capacityBits, shouldPrune } = settings;
  const { rules, rounds, stacksById, applyMove } = space;
  const capacity = 1 << capacityBits;
  const queueCapacity = 2 * capacity;
  const columnCount = space.start.stacks.length;
  const canPrune = shouldPrune && supportsPruning(rules);
  const canOrderMoves = canPrune && !hasTwinCards(rules);
  // Columns that receive no more cards are interchangeable.
  const countOrderedColumns =
    shouldPrune && isColumnOrderIrrelevant(rules) ? (round: number) => rounds[round]?.length ?? 0 : undefined;
  const { rows, internState, clear: clearTable } = createStateTable(capacityBits, columnCount, countOrderedColumns);
  const frontier = (shouldPrune ? createFairShareFrontier : createRoundRobinFrontier)(space, queueCapacity);
  const { pushLink, popLink, endTurn, getFreeCapacity } = frontier;
  const links = new Int32Array(capacity);
  const foundations = new Int32Array(capacity);
  const ancestries = new Int32Array(capacity);
  /** The work since the last job step, and in the frontier's current turn. */
  let pendingWork = 0;
  let turnWork = 0;
  const pruning = canPrune ? createSearchPruning(space, settings, addWork) : undefined;
  const isBestOfShape = shouldPrune ? createShapeFilter(capacityBits) : undefined;
  /** A stack of the states to expand once every queue is empty, each paired with 1 if it still needs the pruning test. */
  const deferredStates = new Int32Array(shouldPrune ? capacity : 0);
  let deferredCount = 0;
  const state = copyState(space.start);
  let lastId = 0;
  let expandedId = 0;
  let isTestUnfinished = false;
  const enqueueMoves = createMoveGenerator(space, settings, (round, cost, move) =>
    pushLink(round, cost, packPair(expandedId, move)),
  );

  function addWork(work: number): void {
    pendingWork += work;
    turnWork += work;
  }

  function loadState(id: number): void {
    const offset = id * (columnCount + 1);
    for (let column = 0; column < columnCount; column++) state.stacks[column] = stacksById[rows[offset + column]!]!;
    state.round = rows[offset + columnCount]!;
    state.foundations = foundations[id]!;
  }

  function isPruned(): boolean {
    const isLost = pruning ? pruning.testState(state) : false;
    isTestUnfinished = isLost === undefined;
    return !!isLost;
  }

  /** Continues the unfinished endgame test of `state`, and returns whether it proved the loss. */
  function* createTestJob(): Job<boolean> {
    let isLost = false;
    for (let callCount = 1; isTestUnfinished && callCount < MAX_ENDGAME_CALLS; callCount++) {
      for (; pendingWork > 0; pendingWork -= WORK_PER_STEP) yield;
      isLost = isPruned();
    }
    return isLost;
  }

  /** Enqueues the moves of `state`, whose id is `id`. */
  function expandState(id: number, isDeferred: boolean): void {
    const link = links[id]!;
    // Partial-order reduction overrides the heuristic order, so it is limited to the states that are most numerous.
    const canReduce =
      canOrderMoves &&
      getPairValue(link) !== DEAL &&
      (isDeferred || state.round === rounds.length) &&
      foundations[getPairId(link)] === state.foundations;
    if (shouldPrune) addWork(WORK_PER_EXPANSION);
    expandedId = id;
    enqueueMoves(state, getPairValue(ancestries[id]!), getPairId(ancestries[id]!), canReduce ? getPairValue(link) : 0);
  }

  /** After the last round the suits decide the game, so only full queues defer a state there. */
  function shouldDefer(): boolean {
    if (!isBestOfShape || isCleared(state, space)) return false;
    return getFreeCapacity() <= 2 * RESERVED_MOVES || (state.round < rounds.length && !isBestOfShape(state));
  }

  /** If `state` is new, records `link` under the new `lastId`. Returns whether to expand it now. */
  function visitState(link: number, isReversible: boolean): boolean {
    isTestUnfinished = false;
    const isDealt = getPairValue(link) === DEAL;
    // A dealt state is rarely reached twice, so a pruned one is not worth storing.
    if (isDealt && isPruned()) return false;
    if (isStockLocked(state, space)) return false;
    const id = internState(state.stacks, state.round);
    if (id <= lastId) return false;
    const nextDepth = ancestries[getPairId(link)]! + 1;
    lastId = id;
    links[id] = link;
    ancestries[id] = isDealt ? packPair(id, nextDepth) : nextDepth;
    foundations[id] = state.foundations;
    // A reversible move cannot change the verdict, if the parent has one.
    const isParentUntested = state.round === rounds.length && !!pruning?.addEndgameState(id, getPairId(link));
    const needsTest = !isDealt && (!isReversible || isParentUntested);
    if (shouldDefer()) {
      deferredStates[deferredCount++] = packPair(id, Number(needsTest));
      return false;
    }
    return !needsTest || !isPruned();
  }

  function expandDeferredState(): void {
    const pair = deferredStates[--deferredCount]!;
    loadState(getPairId(pair));
    if (!getPairValue(pair) || !isPruned()) expandState(getPairId(pair), true);
  }

  /** Drops the work that the last call left, and its states too if they leave less than half of the capacity. */
  function discardPendingStates(): void {
    frontier.clear();
    deferredCount = 0;
    if (lastId < capacity / 2) return;
    clearTable();
    pruning?.resetIds();
    lastId = 0;
  }

  return function* (start) {
    if (deferredCount || getFreeCapacity() < queueCapacity) discardPendingStates();
    Object.assign(state, copyState(start));
    const isOpen = visitState(0, false) && !(yield* createTestJob());
    if (isOpen) expandState(lastId, false);
    let isWon = isOpen && isCleared(state, space);
    while (!isWon) {
      if (lastId > capacity - RESERVED_POSITIONS || getFreeCapacity() <= RESERVED_MOVES || stacksById.length > MAX_STACKS)
        return 'full';
      if (getFreeCapacity() === queueCapacity) {
        if (!deferredCount) return 'exhausted';
        expandDeferredState();
      }
      const link = popLink();
      let isProgress = false;
      if (link) {
        const move = getPairValue(link);
        loadState(getPairId(link));
        const source = getPackedSource(move);
        const chain = source < columnCount && state.stacks[source]!.chain;
        applyMove(state, move);
        const isReversible = chain ? chain === state.stacks[source]!.chain : move !== DEAL;
        const isNew = visitState(link, isReversible) && !(isTestUnfinished && (yield* createTestJob()));
        if (isNew) expandState(lastId, false);
        isWon = isNew && isCleared(state, space);
        isProgress = isNew && !isReversible && move !== DEAL;
      }
      addWork(1);
      // After an irreversible move to a new state, the same queue is served again.
      if (!isProgress) {
        endTurn(turnWork);
        turnWork = 0;
      }
      for (; pendingWork > 0; pendingWork -= WORK_PER_STEP) yield;
    }

    const line = [];
    for (let link = links[lastId]; link; link = links[getPairId(link)]) line.unshift(getPairValue(link));
    return line;
  };
}

export const createSearchJob = (space: SearchSpace, settings: SearchSettings): Job<SearchResult> =>
  createSearch(space, settings)(space.start);
