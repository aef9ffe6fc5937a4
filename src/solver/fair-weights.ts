import type { Rules } from '../engine/rules.ts';
import { hasTwoDecks } from './deck-count.ts';

/** A weight's value halfway through the stock, and its increase from there to the stock's end. */
type Weight = [midpoint: number, slope: number];

type WeightSet = Rules['goal'] | 'twoDeckRuns';

export const getWeightSet = (rules: Rules): WeightSet =>
  rules.goal === 'runs' && hasTwoDecks(rules) ? 'twoDeckRuns' : rules.goal;

/** The fair player's costs. `bench/fair-tune.js` fits them by self-play. */
export const FAIR_WEIGHTS = {
  // Per card in play, and per face-down card. Those near the bottom of a column cost more.
  card: { runs: [13, 1], foundations: [11, -7], twoDeckRuns: [18, -1] },
  faceDown: { runs: [52, 11], foundations: [57, -25], twoDeckRuns: [56, -1] },
  shallowFaceDown: { runs: [38, 4], foundations: [93, -26], twoDeckRuns: [8, 22] },
  // A card that follows in suit, for each card of its run above it.
  runLength: { runs: [0, 0], foundations: [0, 0], twoDeckRuns: [-6, 0] },
  // A card that does not follow in suit, by what it lies on, and then for each rank above seven.
  onTable: { runs: [42, 18], foundations: [-8, 4], twoDeckRuns: [120, 36] },
  onFaceDown: { runs: [-8, 19], foundations: [26, 11], twoDeckRuns: [-1, 24] },
  offSuit: { runs: [185, -9], foundations: [121, -29], twoDeckRuns: [399, -55] },
  outOfOrder: { runs: [99, -18], foundations: [-37, -30], twoDeckRuns: [84, -12] },
  rankOnTable: { runs: [2, -1], foundations: [-8, -1], twoDeckRuns: [3, -2] },
  rankOffSuit: { runs: [-7, 3], foundations: [-9, -5], twoDeckRuns: [-9, 5] },
  rankOutOfOrder: { runs: [-5, 0], foundations: [-17, -6], twoDeckRuns: [-2, 0] },
  // The cards that such a card covers.
  overFaceDown: { runs: [44, 11], foundations: [95, 6], twoDeckRuns: [38, -3] },
  perRunBelow: { runs: [-3, 7], foundations: [15, -9], twoDeckRuns: [3, 14] },
  overFewRuns: { runs: [0, 0], foundations: [0, 0], twoDeckRuns: [34, 6] },
  overLower: { runs: [8, -12], foundations: [1, -16], twoDeckRuns: [2, -9] },
  overLowerInSuit: { runs: [9, 19], foundations: [0, 52], twoDeckRuns: [0, 18] },
  overUnseenLower: { runs: [6, 30], foundations: [330, -100], twoDeckRuns: [13, 36] },
  overParent: { runs: [5, 1], foundations: [81, -46], twoDeckRuns: [3, -3] },
  overNeeded: { runs: [-5, 4], foundations: [37, 14], twoDeckRuns: [4, 7] },
  // The available moves: see `computeMobilityCost`.
  landing: { runs: [-39, 3], foundations: [-74, 12], twoDeckRuns: [-86, 21] },
  firstGap: { runs: [0, 0], foundations: [0, 0], twoDeckRuns: [-64, 2] },
  furtherGap: { runs: [0, 0], foundations: [0, 0], twoDeckRuns: [-87, 5] },
  movable: { runs: [-84, -4], foundations: [-232, 24], twoDeckRuns: [-149, -53] },
  opens: { runs: [-85, 13], foundations: [-44, -4], twoDeckRuns: [-59, -12] },
  joinable: { runs: [-61, -8], foundations: [-2, 9], twoDeckRuns: [-49, -22] },
  intoGap: { runs: [-10, 6], foundations: [-32, 37], twoDeckRuns: [-3, -40] },
  waiting: { runs: [-33, -11], foundations: [6, 19], twoDeckRuns: [3, -4] },
  waitingToOpen: { runs: [-1, 4], foundations: [4, 39], twoDeckRuns: [-2, -5] },
  // Percentages: of the mobility cost before a deal, and of the cost of a column that a short last round covers.
  beforeDeal: { runs: [40, 18], foundations: [-9, 28], twoDeckRuns: [14, 7] },
  underLastRound: { runs: [1, 1], foundations: [-7, 2], twoDeckRuns: [1, 2] },
  // Additions to a move's length in the search: see `computeMovePenalty`.
  splitMove: { runs: [0, 0], foundations: [0, 0], twoDeckRuns: [71, -10] },
  shuffleMove: { runs: [0, 0], foundations: [0, 0], twoDeckRuns: [78, 57] },
  gapMove: { runs: [0, 0], foundations: [0, 0], twoDeckRuns: [19, -24] },
  offSuitMove: { runs: [0, 0], foundations: [0, 0], twoDeckRuns: [-16, -11] },
} satisfies Record<string, Record<WeightSet, Weight>>;

export type FairWeights = Record<keyof typeof FAIR_WEIGHTS, number>;

/** The weights that are nonzero for a beginner. */
const BEGINNER_WEIGHT_NAMES = [
  'card',
  'faceDown',
  'shallowFaceDown',
  'onTable',
  'onFaceDown',
  'offSuit',
  'outOfOrder',
  'overFaceDown',
];

export function getFairWeights(rules: Rules, roundsLeft: number, isBeginner: boolean): FairWeights {
  const stockProgress = 1 - Math.min(roundsLeft, 4) / 2;
  const entries = Object.entries(FAIR_WEIGHTS).map(([name, bySet]) => {
    const [midpoint, slope] = bySet[getWeightSet(rules)];
    return [name, isBeginner && !BEGINNER_WEIGHT_NAMES.includes(name) ? 0 : midpoint + stockProgress * slope];
  });
  return Object.fromEntries(entries) as FairWeights;
}
