import type { Rules } from '../engine/rules.ts';
import { hasTwoDecks } from './deck-count.ts';
import { supportsEndgameTest } from './endgame.ts';
import type { SearchSettings } from './search.ts';
import type { ShapeProverSettings } from './shape-proof.ts';

/** The searches that the solver runs on one position. Each attempt has its own noise, except the first. */
export interface SearchSchedule {
  /** The attempts that run before the large search. The last one prunes, which proves most losses. */
  readonly firstAttempts: readonly SearchSettings[];
  /** The search that can prove a hard position unwinnable. */
  readonly largeSearch: SearchSettings;
  readonly shapeProver: ShapeProverSettings;
  /** The large search's share of a review's time, where the later attempts have 1. */
  readonly reviewSearchShare: number;
  /** The shape prover's share of the time. */
  readonly proverShare: number;
  /** The attempts that share the time with those two. They are repeated `cycleCount` times, with new noise. */
  readonly laterAttempts: readonly SearchSettings[];
  readonly cycleCount: number;
}

/** This search solves most deals of one deck, with little memory. */
const SMALL_SEARCH: SearchSettings = { capacityBits: 14, repetitionWeight: 1 };
/** Under `foundations` most deals are solved so quickly that allocation would dominate. */
const TINY_SEARCH: SearchSettings = { capacityBits: 12, repetitionWeight: 1 };
const PRUNING_SEARCH: SearchSettings = { capacityBits: 15, repetitionWeight: 1.5, shouldPrune: true };

const ONE_DECK_RUNS: SearchSchedule = {
  firstAttempts: [...Array<SearchSettings>(6).fill(SMALL_SEARCH), { ...SMALL_SEARCH, shouldPrune: true }],
  largeSearch: { capacityBits: 19, repetitionWeight: 1.5, shouldPrune: true },
  shapeProver: { capacityBits: 19, refinements: [[], [5, 6, 7, 8], [8, 9, 10, 11]] },
  reviewSearchShare: 2,
  proverShare: 4,
  laterAttempts: [PRUNING_SEARCH, PRUNING_SEARCH, { ...PRUNING_SEARCH, repetitionWeight: 4 }],
  cycleCount: 100,
};

const ONE_DECK_FOUNDATIONS: SearchSchedule = {
  ...ONE_DECK_RUNS,
  firstAttempts: ONE_DECK_RUNS.firstAttempts.with(0, TINY_SEARCH),
  shapeProver: { capacityBits: 19, refinements: [[], [8, 9, 10], [9, 10, 11], [4, 5, 6, 7, 8, 9, 10, 11]] },
  // Most hard positions are lost.
  proverShare: 6,
};

/** With the endgame test the large search is the better one after the last round, and the shape prover before it. */
const addEndgameTest = (schedule: SearchSchedule, endgameDelay: number): SearchSchedule => ({
  ...schedule,
  largeSearch: { ...schedule.largeSearch, endgameCacheBits: 18, endgameDelay },
  shapeProver: { ...schedule.shapeProver, maxEndgameShapes: 8000 },
});

const RUNS_WITH_ENDGAME_TEST = { ...addEndgameTest(ONE_DECK_RUNS, 8000), reviewSearchShare: 3, proverShare: 4 };
const FOUNDATIONS_WITH_ENDGAME_TEST = { ...addEndgameTest(ONE_DECK_FOUNDATIONS, 0), reviewSearchShare: 5, proverShare: 7 };

/** Lines are twice as long, so a restart discards more. A plain search suits early positions, and a pruning one late ones. */
const TWO_DECKS: SearchSchedule = {
  firstAttempts: [
    { capacityBits: 16, repetitionWeight: 1 },
    { capacityBits: 15, repetitionWeight: 1, shouldPrune: true },
    { capacityBits: 17, repetitionWeight: 2 },
  ],
  largeSearch: { capacityBits: 19, repetitionWeight: 1, shouldPrune: true },
  shapeProver: { capacityBits: 18, refinements: [[]] },
  reviewSearchShare: 1,
  proverShare: 1,
  laterAttempts: [{ capacityBits: 17, repetitionWeight: 1.5 }],
  cycleCount: 14,
};

export function getSearchSchedule(rules: Rules): SearchSchedule {
  if (hasTwoDecks(rules)) return TWO_DECKS;
  if (supportsEndgameTest(rules)) return rules.goal === 'runs' ? RUNS_WITH_ENDGAME_TEST : FOUNDATIONS_WITH_ENDGAME_TEST;
  return rules.goal === 'runs' ? ONE_DECK_RUNS : ONE_DECK_FOUNDATIONS;
}
