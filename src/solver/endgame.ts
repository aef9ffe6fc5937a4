// Once no stock is left, a test can treat all the arrangements that reversible moves reach as one state.
import type { Rules } from '../engine/rules.ts';
import { createLayerTest, supportsLayerTest } from './layer-endgame.ts';
import { createMatchingTest, supportsMatchingTest } from './matching-endgame.ts';
import type { EndgameTest } from './pruning.ts';
import type { SearchSpace } from './search-space.ts';

export const supportsEndgameTest = (rules: Rules): boolean => supportsMatchingTest(rules) || supportsLayerTest(rules);

/**
 * The tests share a cache of `2 ** cacheBits` states, which is cleared when full. Each reports its cost to `addWork`, in the
 * units of `WORK_PER_STEP`. Requires `supportsEndgameTest`.
 */
export const createEndgameTest = (space: SearchSpace, cacheBits: number, addWork?: (work: number) => void): EndgameTest =>
  (supportsLayerTest(space.rules) ? createLayerTest : createMatchingTest)(space, cacheBits, addWork);
