// Fitted by bench/waste-tune.js, with draw three. They serve draw one as well as weights fitted for it.

/**
 * Hundredths of the log-odds of a win, for each unit of a feature. Each feature has two: for no face-down cards, and for all 21.
 * A group of several features counts cards by their prospect, distance or rank, as fair-evaluator.ts defines them.
 */
// prettier-ignore
export const FAIR_WEIGHTS = {
  constant: [[135, -8]],
  /** Columns with a locked card. */
  lockedColumns: [[49, 13]],
  /** The squares of the columns' numbers of locked cards. */
  lockedSquares: [[-82, -3]],
  gaps: [[14, 6]],
  lowestFoundation: [[-10, 4]],
  highestFoundation: [[-6, 2]],
  collected: [[8, 19]],
  /** The square of the number of cards in the stock and the waste. */
  stockSquare: [[14, 2]],
  /** Cards that dealing brings to the top of the waste. The others are buried. */
  reachable: [[-5, 2]],
  /** By `RANK_GROUPS`. */
  stockByRank: [[-10, 6], [-22, 5], [-12, 8], [-15, 9], [-21, 9], [-33, 11], [-34, 21]],
  reachableByProspect: [[1, 9], [5, 0], [-12, -2], [-10, -2], [-18, 3], [4, 2], [24, -7]],
  buriedByProspect: [[-22, 9], [-9, 6], [-1, 1], [-43, 25], [-38, 12], [-13, 5], [-15, 9]],
  stockByDistance: [[-4, 16], [9, 14], [-22, 52]],
  /** Reachable cards that a foundation takes. */
  reachableAndNext: [[-3, 4]],
  /** Pairs with both cards in the stock. */
  stockPairs: [[14, -15]],
  /** A head is the locked card that is face up. */
  headsByProspect: [[-1, 0], [13, -8], [24, -17], [-32, 9], [-2, 12], [-8, -4], [19, -25]],
  /** Face-down cards, by the prospect of their head. */
  coveredByProspect: [[32, -11], [-11, -10], [-38, -10], [41, -34], [-33, -15], [2, -16], [13, -3]],
  headsByDistance: [[-7, 14], [-11, 12], [-10, 8]],
  headRanks: [[-11, -2]],
  unseenByProspect: [[27, -25], [26, -31], [27, -34], [-12, -11], [-3, -22], [19, -30], [11, -23]],
  unseenByDistance: [[-1, 40], [-26, 69], [-32, 52]],
  unseenRanks: [[-9, -2]],
  /** Heads that the lookahead has turned up, and the cards under them. */
  unseenHeads: [[36, 47]],
  coveredByUnseen: [[23, -12]],
  /** Pairs with two slots. */
  uncoveredPairs: [[3, -18]],
  foundationSquares: [[2, -23]],
  /** This pass through the stock reaches other cards than the next. */
  isStockShifted: [[15, -2]],
  /** Pairs with both cards still to be played, and no parent to come. */
  blockedPairs: [[-23, -9]],
};
