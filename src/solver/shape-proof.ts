import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import type { Job } from '../util/scheduler.ts';
import { createPruningTest, WORK_PER_STEP } from './pruning.ts';
import { createShapeSpace, MAX_CARD_COST } from './shape-space.ts';
import { createStateTable, MAX_STACKS } from './state-table.ts';

/**
 * Returns a job that gives true only if `start` is unwinnable. False decides nothing. A job skips what the previous ones
 * covered, and continues their work, so it succeeds only if their positions are lost too.
 */
export type ShapeProver = (start: Position) => Job<boolean>;

export interface ShapeProverSettings {
  /** The prover stores at most `2 ** capacityBits` shapes. */
  readonly capacityBits: number;
  /** The values of `exactRanks`. A won shape may be an effect of merging suits, so the proof restarts with the next. */
  readonly refinements: readonly (readonly number[])[];
  /** The prover gives up once reversible moves have reached this many shapes with no stock. The default is no limit. */
  readonly maxEndgameShapes?: number;
}

/** An upper bound on the shapes that one expansion adds. */
const RESERVED_SHAPES = 1000;
const MAX_CARD_SETS = 20_000;
/** The average number of mask words for each shape and column. */
const WORDS_PER_COLUMN = 2;
const PRUNING_CACHE_BITS = 17;
/** One expansion in this many takes the highest level, which reaches a won shape long before the lower levels are complete. */
const MAX_LEVEL_INTERVAL = 16;
const WORK_PER_EXPANSION = 7;
/** How many words of masks are cleared in one job step. */
const WORDS_PER_STEP = 1 << 18;
/** The value of `queueLinks` for the last shape of a queue. */
const END_OF_QUEUE = -1;

/**
 * Proves losses by a fixed-point iteration over the shapes that are reachable from `origin`. Each shape
 * keeps the union of the suit masks that it was reached with, and is expanded again when that grows. At the fixed point every
 * reachable position is covered, so the game is lost if no shape is won. Requires `supportsPruning(rules)`.
 */
export function createShapeProver(
  origin: Position,
  rules: Rules,
  { capacityBits, refinements, maxEndgameShapes = Infinity }: ShapeProverSettings,
): ShapeProver {
  const { searchSpace, cardSets, columnSize, state, loadPosition, resolveStacks, visitSuccessors } = createShapeSpace(
    origin,
    rules,
  );
  const { rounds, stacksById } = searchSpace;
  const { stacks } = state;
  state.exactRanks = refinements[0]!;
  const capacity = 1 << capacityBits;
  const columnCount = stacks.length;
  const rowLength = columnCount + 1;
  const countOrderedColumns = (cardSetId: number) => rounds[cardSets[cardSetId]!.round]?.length ?? 0;
  const { rows, internState, clear: clearTable } = createStateTable(capacityBits, columnCount, countOrderedColumns);
  let pendingWork = 0;
  const isProvenLost = createPruningTest(searchSpace, PRUNING_CACHE_BITS, (work) => (pendingWork += work));
  // Masks are copied and joined four at a time.
  const stateWords = new Int32Array(state.masks.buffer);
  const columnWordCount = columnSize / 4;
  const reservedWordCount = RESERVED_SHAPES * stateWords.length;
  const storedWords = new Int32Array(WORDS_PER_COLUMN * columnCount * capacity + reservedWordCount);
  /** By shape, the index of its masks in `storedWords`. */
  const wordOffsets = new Int32Array(capacity);
  let nextWordOffset = 0;
  /** By shape, 1 if it must pass the pruning test before it is expanded. */
  const pendingTests = new Uint8Array(capacity);
  const levelsPerRound = MAX_CARD_COST * columnSize + 1;
  /** A first-in first-out queue for each level, as linked lists. The link of a shape that is not queued is zero. */
  const queueLinks = new Int32Array(capacity);
  const queueHeads = new Int32Array((rounds.length + 1) * levelsPerRound).fill(END_OF_QUEUE);
  const queueTails = new Int32Array(queueHeads.length);
  let minLevel = 0;
  let maxLevel = 0;
  let dequeueCount = 0;
  let lastId = 0;
  let endgameShapeCount = 0;
  let isWon = false;

  /** Enqueues `state`, whose id is `id`. No move lowers the level, so most masks are complete before their first expansion. */
  function enqueueShape(id: number): void {
    let level = (state.cardSet.round + 1) * levelsPerRound - 1;
    for (let column = 0; column < columnCount; column++) level -= stacks[column]!.cost;
    if (queueHeads[level] === END_OF_QUEUE) queueHeads[level] = id;
    else queueLinks[queueTails[level]!] = id;
    queueTails[level] = id;
    queueLinks[id] = END_OF_QUEUE;
    minLevel = Math.min(minLevel, level);
    maxLevel = Math.max(maxLevel, level);
  }

  /** Removes the first shape of the lowest level, or periodically of the highest. Returns zero if none is left. */
  function dequeueShape(): number {
    while (queueHeads[minLevel] === END_OF_QUEUE) minLevel++;
    if (minLevel === queueHeads.length) return 0;
    while (queueHeads[maxLevel] === END_OF_QUEUE) maxLevel--;
    const level = ++dequeueCount % MAX_LEVEL_INTERVAL ? minLevel : maxLevel;
    const id = queueHeads[level]!;
    queueHeads[level] = queueLinks[id]!;
    queueLinks[id] = 0;
    return id;
  }

  /** Adds the masks of `state` to those of the shape `id`. Returns whether those grew. */
  function joinMasks(id: number): boolean {
    let offset = wordOffsets[id]!;
    let addedBits = 0;
    let matchedColumns = 0;
    const orderedCount = countOrderedColumns(state.cardSet.id);
    for (let storedColumn = 0; storedColumn < columnCount; storedColumn++) {
      // Unordered columns may be stored in another order.
      const stackId = rows[id * rowLength + storedColumn];
      let column = storedColumn;
      while (stacks[column]!.id !== stackId || matchedColumns & (1 << column))
        column = column + 1 < columnCount ? column + 1 : orderedCount;
      matchedColumns |= 1 << column;
      const start = column * columnWordCount;
      const end = start + ((stacks[column]!.height + 3) >> 2);
      for (let index = start; index < end; index++, offset++) {
        addedBits |= stateWords[index]! & ~storedWords[offset]!;
        storedWords[offset]! |= stateWords[index]!;
      }
    }
    nextWordOffset = Math.max(nextWordOffset, offset);
    return addedBits !== 0;
  }

  function loadShape(id: number): void {
    let offset = wordOffsets[id]!;
    for (let column = 0; column < columnCount; column++) {
      const start = column * columnWordCount;
      const staleEnd = start + ((stacks[column]!.height + 3) >> 2);
      const stack = (stacks[column] = stacksById[rows[id * rowLength + column]!]!);
      let index = start;
      for (const end = start + ((stack.height + 3) >> 2); index < end; index++) stateWords[index] = storedWords[offset++]!;
      for (; index < staleEnd; index++) stateWords[index] = 0;
    }
    state.cardSet = cardSets[rows[id * rowLength + columnCount]!]!;
  }

  function visitState(isReversible: boolean): void {
    const { round } = state.cardSet;
    const id = internState(stacks, state.cardSet.id);
    const isNew = id > lastId;
    if (isNew) {
      lastId = id;
      isWon ||= round === rounds.length && stacks.every((stack) => !stack.id);
      if (isReversible && round === rounds.length) endgameShapeCount++;
      wordOffsets[id] = nextWordOffset;
      // A reversible move cannot change the result of the test.
      pendingTests[id] = Number(!isReversible && round + 1 >= rounds.length);
    }
    // With empty columns a new shape has no masks to grow.
    if ((joinMasks(id) || isNew) && !queueLinks[id]) enqueueShape(id);
  }

  /** A pruned shape is tested again if its masks grow. */
  function expandShape(id: number): void {
    loadShape(id);
    const { round, counts } = state.cardSet;
    if (pendingTests[id] && isProvenLost({ stacks: resolveStacks(), round }, counts)) return;
    pendingTests[id] = 0;
    visitSuccessors(visitState);
  }

  const isFull = (): boolean =>
    lastId > capacity - RESERVED_SHAPES ||
    nextWordOffset > storedWords.length - reservedWordCount ||
    endgameShapeCount > maxEndgameShapes ||
    stacksById.length > MAX_STACKS ||
    cardSets.length > MAX_CARD_SETS;

  /** Discards every shape, and keeps the suits of `exactRanks` from now on. */
  function* createRefinementJob(exactRanks: readonly number[]): Job<void> {
    for (let start = 0; start < nextWordOffset; start += WORDS_PER_STEP) {
      storedWords.fill(0, start, start + WORDS_PER_STEP);
      yield;
    }
    clearTable();
    queueLinks.fill(0);
    queueHeads.fill(END_OF_QUEUE);
    lastId = nextWordOffset = 0;
    isWon = false;
    state.exactRanks = exactRanks;
  }

  /** Returns true at a fixed point without a win. */
  function* createIterationJob(start: Position): Job<boolean> {
    if (isWon || isFull()) return false;
    loadPosition(start);
    visitState(false);
    while (!isWon && !isFull()) {
      const id = dequeueShape();
      if (!id) return true;
      expandShape(id);
      for (pendingWork += WORK_PER_EXPANSION; pendingWork > 0; pendingWork -= WORK_PER_STEP) yield;
    }
    return false;
  }

  return function* (start) {
    while (!(yield* createIterationJob(start))) {
      const nextRanks = refinements[refinements.indexOf(state.exactRanks) + 1];
      if (!isWon || !nextRanks) return false;
      yield* createRefinementJob(nextRanks);
    }
    return true;
  };
}
