// The placed cards of one rank are children, and the cards of the next rank that they can lie on are parents.
import { SUITS } from '../engine/cards.ts';

/** A bit for each suit. */
export type SuitSet = number;

/**
 * A set of ways in which the children lie on the parents, as a bit for each permutation of the suits. The suits without a child
 * take the remaining parents in every order.
 */
export type Matchings = number;

const PERMUTATION_COUNT = 24;
const SUIT_SET_COUNT = 1 << SUITS.length;
export const ALL_SUITS: SuitSet = SUIT_SET_COUNT - 1;
export const ALL_MATCHINGS: Matchings = (1 << PERMUTATION_COUNT) - 1;

export const hasSuit = (suits: SuitSet, suit: number): boolean => ((suits >> suit) & 1) === 1;
export const countSuits = (suits: SuitSet): number => (suits & 1) + ((suits >> 1) & 1) + ((suits >> 2) & 1) + (suits >> 3);

export interface MatchingTables {
  /** The matchings in which each of `children` lies on one of `parents`. */
  readonly getSupported: (children: SuitSet, parents: SuitSet) => Matchings;
  /** The matchings in which each of `parents` lies under one of `children`. */
  readonly getCovered: (children: SuitSet, parents: SuitSet) => Matchings;
  /** Adds to `matchings` every exchange of parents among `children`, except those that lie on `lockedParents`. */
  readonly permuteChildren: (matchings: Matchings, children: SuitSet, lockedParents?: SuitSet) => Matchings;
}

const listPermutations = (items: readonly number[]): number[][] =>
  items.length
    ? items.flatMap((item, index) => listPermutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]))
    : [[]];

/** Tabulates `computeValue` for each suit set and each index below `indexCount`. */
const createTable = (indexCount: number, computeValue: (suits: SuitSet, index: number) => number): Int32Array =>
  new Int32Array(indexCount * SUIT_SET_COUNT).map((_, key) =>
    computeValue(key % SUIT_SET_COUNT, Math.floor(key / SUIT_SET_COUNT)),
  );

export function createMatchingTables(): MatchingTables {
  /** Each gives the parent's suit by the child's suit. */
  const permutations = listPermutations([...SUITS.keys()]);
  /** The permutations in which every link passes `isAllowed`. */
  const selectMatchings = (isAllowed: (parent: number, child: number) => boolean): Matchings =>
    permutations.reduce((selected, parents, index) => selected | (Number(parents.every(isAllowed)) << index), 0);

  const supported = createTable(SUIT_SET_COUNT, (children, parents) =>
    selectMatchings((parent, child) => !hasSuit(children, child) || hasSuit(parents, parent)),
  );
  const covered = createTable(SUIT_SET_COUNT, (children, parents) =>
    selectMatchings((parent, child) => hasSuit(children, child) || !hasSuit(parents, parent)),
  );
  const orbits = createTable(PERMUTATION_COUNT, (children, index) =>
    selectMatchings((parent, child) => hasSuit(children, child) || parent === permutations[index]![child]),
  );
  const childrenByParents = createTable(PERMUTATION_COUNT, (parents, index) =>
    permutations[index]!.reduce((children, parent, child) => children | (Number(hasSuit(parents, parent)) << child), 0),
  );

  function permuteChildren(matchings: Matchings, children: SuitSet, lockedParents: SuitSet = 0): Matchings {
    let result = 0;
    for (let remaining = matchings; remaining; remaining &= ~result) {
      const offset = (31 - Math.clz32(remaining)) * SUIT_SET_COUNT;
      result |= orbits[offset + (children & ~childrenByParents[offset + lockedParents]!)]!;
    }
    return result;
  }

  return {
    getSupported: (children, parents) => supported[parents * SUIT_SET_COUNT + children]!,
    getCovered: (children, parents) => covered[parents * SUIT_SET_COUNT + children]!,
    permuteChildren,
  };
}
