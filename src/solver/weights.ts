// The solver's heuristic weights. They affect only the search order, never a verdict. `bench/solver-tune.js` fits them.
import type { Rules } from '../engine/rules.ts';
import { hasTwoDecks } from './deck-count.ts';

const RUNS = {
  // Costs of a card, by what it lies on.
  faceDown: 10,
  offSuit: 36,
  outOfOrder: 25,
  lowRank: 0,
  perRunBelow: 1,
  overLower: 2,
  overLowerInSuit: 0,
  overOwnParent: 8,

  // The cost of each move so far, and the gain from each gap.
  perMove: 3.4,
  gap: 45,

  // Costs of a move, and then gains from the card that it uncovers.
  split: 45,
  shuffle: 22,
  freesBuild: 23,
  freesJoin: 34,
  freesParent: 41,
  collects: 31,

  // Costs per doubling of a repetition count.
  sameMove: 10,
  sameDeal: 13,
  sameHeads: 18,
  sameDealtColumn: 0,
};

/** A pruning search gets the positions that are hard to win, where the length of the line matters less. */
const PRUNING_RUNS: typeof RUNS = {
  faceDown: 5,
  offSuit: 36,
  outOfOrder: 36,
  lowRank: 2,
  perRunBelow: 2,
  overLower: 6,
  overLowerInSuit: 0,
  overOwnParent: 1,
  perMove: 1,
  gap: 65,
  split: 56,
  shuffle: 28,
  freesBuild: 29,
  freesJoin: 37,
  freesParent: 50,
  collects: 31,
  sameMove: 10,
  sameDeal: 13,
  sameHeads: 12,
  sameDealtColumn: 36,
};

const TWO_DECK_RUNS: typeof RUNS = {
  faceDown: 12,
  offSuit: 43,
  outOfOrder: 22,
  lowRank: 0,
  perRunBelow: 2,
  overLower: 3,
  overLowerInSuit: 0,
  overOwnParent: 5,
  perMove: 3.9,
  gap: 48,
  split: 46,
  shuffle: 26,
  freesBuild: 23,
  freesJoin: 37,
  freesParent: 38,
  collects: 33,
  sameMove: 8,
  sameDeal: 17,
  sameHeads: 22,
  sameDealtColumn: 0,
};

const PRUNING_TWO_DECK_RUNS = { ...TWO_DECK_RUNS, perMove: 1, sameDealtColumn: 36 };

const FOUNDATIONS: typeof RUNS = {
  faceDown: 4,
  offSuit: 15,
  outOfOrder: -7,
  lowRank: 2,
  perRunBelow: 2,
  overLower: 23,
  overLowerInSuit: 13,
  overOwnParent: 19,
  perMove: 0,
  gap: 22,
  split: 88,
  shuffle: 29,
  freesBuild: 17,
  freesJoin: 27,
  freesParent: 33,
  collects: 35,
  sameMove: 13,
  sameDeal: 21,
  sameHeads: 28,
  sameDealtColumn: 0,
};

const PRUNING_FOUNDATIONS = { ...FOUNDATIONS, sameDealtColumn: 36 };

export function getSearchWeights(rules: Rules, shouldPrune = false): typeof RUNS {
  if (rules.goal === 'foundations') return shouldPrune ? PRUNING_FOUNDATIONS : FOUNDATIONS;
  if (hasTwoDecks(rules)) return shouldPrune ? PRUNING_TWO_DECK_RUNS : TWO_DECK_RUNS;
  return shouldPrune ? PRUNING_RUNS : RUNS;
}
