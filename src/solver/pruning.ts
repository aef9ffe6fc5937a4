import { hasTwinCards } from '../engine/deck.ts';
import { allowsReturn, type Rules } from '../engine/rules.ts';
import { mixHash } from './hash.ts';
import { createRelaxationSearch } from './relaxation-search.ts';
import type { SearchSpace, SearchState } from './search-space.ts';
import { isPlaced } from './stack.ts';

/** The work in one job step, where one iteration of a search counts 1. Steps of equal cost let jobs share time without a clock. */
export const WORK_PER_STEP = 8;
const WORK_PER_TEST = 5;
const WORK_PER_STATE = 1;

/**
 * Returns true only if `state` is unwinnable. If it has cards of unknown suit, `tableauCounts` must give the number of each card
 * in its columns, and the result holds for any choice of their suits. Such a card must be placed, and each that is placed on it
 * must have an unknown suit too. It counts as released from the start, but covers other cards until it is free. A card of
 * `tableauCounts` that is in no stack is released, and has a target.
 */
export type PruningTest = (state: Pick<SearchState, 'stacks' | 'round'>, tableauCounts?: Int8Array) => boolean;

/**
 * Returns true only if `state`, which has no stock, is unwinnable. It returns undefined if it reaches its work limit, and then
 * goes further when it is called again.
 */
export type EndgameTest = (state: SearchState) => boolean | undefined;

/** The relaxation ignores colors, has no targets among the cards collected earlier, and has one foundation for each suit. */
export const supportsPruning = (rules: Rules): boolean =>
  rules.build === 'any-suit' && !allowsReturn(rules) && (rules.goal === 'runs' || !hasTwinCards(rules));

/**
 * Returns a test that proves a state unwinnable by solving the easier game of `relaxation.ts`. Requires at most one stock round
 * left, and `supportsPruning`. The tests share a cache of `2 ** cacheBits` states. Each reports its cost to `addWork`, in the
 * units of `WORK_PER_STEP`.
 */
export function createPruningTest(space: SearchSpace, cacheBits: number, addWork?: (work: number) => void): PruningTest {
  const { proveLoss, getStateCount } = createRelaxationSearch(space, cacheBits);
  /** Hashes of the tests that returned false. A collision only skips a test. */
  const undecidedHashes = new Int32Array(1 << cacheBits);

  return ({ stacks, round }, tableauCounts) => {
    // Positions that differ only in where their last placed cards lie almost always have the same result.
    let hash = mixHash(1, round);
    let cardCount = 0;
    for (let column = 0; column < stacks.length; column++) {
      const { id, chain, height } = stacks[column]!;
      if (id && !isPlaced(chain)) hash = (hash + mixHash(mixHash(1, chain.id), 0)) | 0;
      cardCount += height;
    }
    hash = mixHash(hash, cardCount);
    const slot = hash >>> (32 - cacheBits);
    if (undecidedHashes[slot] === hash) return false;
    const isLost = proveLoss(stacks, round, tableauCounts);
    addWork?.(WORK_PER_TEST + WORK_PER_STATE * getStateCount());
    if (!isLost) undecidedHashes[slot] = hash;
    return isLost;
  };
}
