import { ACE, KING } from '../engine/cards.ts';
import type { Rules } from '../engine/rules.ts';
import { createMatchingSpace } from './matching-space.ts';
import { createPruningTest, supportsPruning, type EndgameTest } from './pruning.ts';
import type { SearchSpace } from './search-space.ts';
import { createStateTable } from './state-table.ts';

/** The work limit of one test, in the units of `WORK_PER_STEP`. */
const MAX_WORK_PER_TEST = 3000;
const RELAXATION_CACHE_BITS = 16;
/** How many of the lost states with the same stacks and foundations are compared. */
const MAX_COMPARISONS = 16;
/** An entry is the index of the previous one with the same stacks and foundations, and then the matchings from `ACE` up. */
const ENTRY_LENGTH = KING;
/** The value of `lastEntries` for stacks and foundations that are lost in any arrangement. */
const ALWAYS_LOST = -1;

export const supportsMatchingTest = (rules: Rules): boolean =>
  supportsPruning(rules) && rules.goal === 'foundations' && rules.emptyColumn === 'king';

/**
 * The endgame test where gaps take only Kings. It searches `createMatchingSpace` depth first, so unlike the relaxation it knows
 * which cards cover which, and that collected cards are no targets. It caches only lost states.
 */
export function createMatchingTest(space: SearchSpace, cacheBits: number, addWork?: (work: number) => void): EndgameTest {
  const { state, loadState, visitForcedCollection, closeState, visitSuccessors } = createMatchingSpace(space);
  const capacity = 1 << cacheBits;
  const table = createStateTable(cacheBits, state.stacks.length, () => 0);
  /** By id in `table`, the index of its latest entry, or zero. */
  const lastEntries = new Int32Array(capacity);
  const entries = new Int32Array(capacity * ENTRY_LENGTH);
  let lastId = 0;
  let entryCount = 0;
  let work = 0;
  const isRelaxationLost = createPruningTest(space, RELAXATION_CACHE_BITS, (addedWork) => (work += addedWork));

  /** Whether a lost state with this `id` has every arrangement of `state`. */
  function isSubsumed(id: number): boolean {
    const { matchings } = state.ranks;
    for (let entry = lastEntries[id]!, count = 0; entry && count < MAX_COMPARISONS; entry = entries[entry]!, count++) {
      let rank = ACE;
      while (rank < KING && !(matchings[rank]! & ~entries[entry + rank]!)) rank++;
      if (rank === KING) return true;
    }
    return false;
  }

  function addEntry(id: number): void {
    const entry = ++entryCount * ENTRY_LENGTH;
    entries[entry] = lastEntries[id]!;
    for (let rank = ACE; rank < KING; rank++) entries[entry + rank] = state.ranks.matchings[rank]!;
    lastEntries[id] = entry;
  }

  function isLost(): boolean {
    if (++work > MAX_WORK_PER_TEST || state.stacks.every((stack) => !stack.id)) return false;
    const isLostAfterCollection = visitForcedCollection(isLost);
    if (isLostAfterCollection !== undefined) return isLostAfterCollection;
    const id = table.internState(state.stacks, state.foundations);
    if (id > lastId) {
      lastId = id;
      lastEntries[id] = isRelaxationLost(state, state.counts) ? ALWAYS_LOST : 0;
    }
    // Reversible moves from a subset stay within the lost state, so the comparison can come before them.
    if (lastEntries[id] === ALWAYS_LOST || isSubsumed(id)) return true;
    closeState();
    if (!visitSuccessors(isLost)) return false;
    addEntry(id);
    return true;
  }

  return (source) => {
    if (Math.max(lastId, entryCount) + MAX_WORK_PER_TEST >= capacity) {
      table.clear();
      lastId = entryCount = 0;
    }
    // Loading a state costs as much as visiting one.
    work = 1;
    loadState(source);
    const result = isLost();
    addWork?.(work);
    return result || work <= MAX_WORK_PER_TEST ? result : undefined;
  };
}
