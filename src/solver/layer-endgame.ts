import { KING } from '../engine/cards.ts';
import { hasTwinCards } from '../engine/deck.ts';
import type { Rules } from '../engine/rules.ts';
import { countSpareGaps, createLayerSpace, type LayerState } from './layer-space.ts';
import { createLayerPool } from './layers.ts';
import { hasSuit, type SuitSet } from './matchings.ts';
import { CARD_MASK, getPackedSuit } from './packed.ts';
import { createPruningTest, supportsPruning, type EndgameTest } from './pruning.ts';
import type { SearchSpace } from './search-space.ts';
import type { Stack } from './stack.ts';
import { createStateTable } from './state-table.ts';

/** The work limit of one test, in the units of `WORK_PER_STEP`. */
const MAX_WORK_PER_TEST = 4000;
const WORK_PER_STATE = 7;
const WORK_PER_LAYER = 10;
/** The ids of one table are stored in the sixteen bits of another's round. */
const STACKS_CACHE_BITS = 16;
const MAX_LAYERS = 20_000;

// The values of `verdicts`. A state that is won without splitting may still be lost with it.
const LOST = 1;
const WON_UNSPLIT = 2;
const WON = 3;

export const supportsLayerTest = (rules: Rules): boolean =>
  supportsPruning(rules) &&
  !hasTwinCards(rules) &&
  rules.goal === 'runs' &&
  rules.emptyColumn === 'any' &&
  rules.groupMove === 'same-suit';

/**
 * The endgame test where gaps take any card. It searches `createLayerSpace` depth first, so unlike the relaxation it knows how
 * many gaps a rearrangement takes. Where that finds a win, it searches again with `splitState`.
 */
export function createLayerTest(space: SearchSpace, cacheBits: number, addWork?: (work: number) => void): EndgameTest {
  const stacksTable = createStateTable(STACKS_CACHE_BITS, space.start.stacks.length, () => 0);
  const stateTable = createStateTable(cacheBits, KING + 1);
  /** By id in `stacksTable`, 1 if the relaxation is lost. */
  const lostStacks = new Uint8Array(1 << STACKS_CACHE_BITS);
  const verdicts = new Uint8Array(1 << cacheBits);
  /** By card, 1 if it was in a column at the start. */
  const counts = new Int8Array(CARD_MASK + 1);
  let lastStacksId = 0;
  let lastStateId = 0;
  let work = 0;
  const isRelaxationLost = createPruningTest(space, STACKS_CACHE_BITS, (addedWork) => (work += addedWork));
  const createPool = () => createLayerPool((arrangementCount) => (work += WORK_PER_LAYER + arrangementCount));
  let pool = createPool();
  let layerSpace = createLayerSpace(pool);
  let loadedSuits: SuitSet = 0;

  /** Returns the id of the stacks of `state`, or zero if they are lost in any arrangement. */
  function internStacks({ stacks, collectedSuits }: LayerState): number {
    const suits = loadedSuits & ~collectedSuits;
    const id = stacksTable.internState(stacks, suits);
    if (id > lastStacksId) {
      lastStacksId = id;
      const tableauCounts = counts.map((count, card) => (hasSuit(suits, getPackedSuit(card)) ? count : 0));
      lostStacks[id] = Number(isRelaxationLost({ stacks, round: space.rounds.length }, tableauCounts));
    }
    return lostStacks[id] ? 0 : id;
  }

  function internLayers({ layers }: LayerState, stacksId: number): number {
    const id = stateTable.internState(layers, stacksId);
    lastStateId = Math.max(lastStateId, id);
    return id;
  }

  /** Caches the result of a search from the state `id`, unless the work limit cut it short. */
  function recordVerdict(id: number, verdict: number): void {
    if (verdict === LOST || work <= MAX_WORK_PER_TEST) verdicts[id] = verdict;
  }

  function isLost(state: LayerState, shouldSplit: boolean): boolean {
    if (countSpareGaps(state) < 0) return true;
    work += WORK_PER_STATE;
    if (work > MAX_WORK_PER_TEST || state.stacks.every((stack) => !stack.id)) return false;
    const stacksId = internStacks(state);
    if (!stacksId) return true;
    const closed = layerSpace.closeState(state);
    let id = internLayers(closed, stacksId);
    if (!verdicts[id]) recordVerdict(id, layerSpace.visitSuccessors(closed, isLostUnsplit) ? LOST : WON_UNSPLIT);
    if (!shouldSplit || verdicts[id] !== WON_UNSPLIT) return verdicts[id] === LOST;
    const parts = layerSpace.splitState(state, closed);
    // The parts cover `state`, but not all of `closed`.
    if (parts) id = internLayers(state, stacksId);
    if (verdicts[id] !== LOST && verdicts[id] !== WON)
      recordVerdict(id, (parts?.every(isLostSplit) ?? layerSpace.visitSuccessors(closed, isLostSplit)) ? LOST : WON);
    return verdicts[id] === LOST;
  }

  const isLostUnsplit = (state: LayerState): boolean => isLost(state, false);
  const isLostSplit = (state: LayerState): boolean => isLost(state, true);

  function clearCachesIfFull(): void {
    const isFull =
      lastStacksId + MAX_WORK_PER_TEST >= lostStacks.length ||
      lastStateId + MAX_WORK_PER_TEST >= verdicts.length ||
      pool.getLayerCount() > MAX_LAYERS;
    if (!isFull) return;
    stacksTable.clear();
    stateTable.clear();
    verdicts.fill(0);
    lastStacksId = lastStateId = 0;
    pool = createPool();
    layerSpace = createLayerSpace(pool);
  }

  function loadCards(stacks: readonly Stack[]): void {
    counts.fill(0);
    loadedSuits = 0;
    for (const stack of stacks) {
      for (let below = stack; below.id; below = below.under) {
        counts[below.card] = 1;
        loadedSuits |= 1 << getPackedSuit(below.card);
      }
    }
  }

  return (state) => {
    clearCachesIfFull();
    work = 0;
    // The relaxation refutes most states, at less than the cost of loading one.
    let result = isRelaxationLost(state);
    if (!result) {
      work += WORK_PER_STATE;
      loadCards(state.stacks);
      result = isLostSplit(layerSpace.loadState(state.stacks));
    }
    addWork?.(work);
    return result || work <= MAX_WORK_PER_TEST ? result : undefined;
  };
}
