import { KING } from '../engine/cards.ts';
import type { Rules } from '../engine/rules.ts';
import { createFeatureEncoder, getPhase } from './fair-features.ts';
import { computeLogOdds, isNetworkApplicable } from './fair-network.ts';
import { getFairWeights } from './fair-weights.ts';
import { packCard, getPackedRank, getPackedSuit, RANK_STEP, type PackedCard } from './packed.ts';
import type { SearchSpace, SearchState } from './search-space.ts';
import type { CardCostFunction, Stack } from './stack.ts';
import { mixHash } from './hash.ts';
import { listUnseenCards, type VisiblePosition } from './visible.ts';

/** The fair player's cost function, valid until a new card is revealed. Lower is better. */
export interface Evaluator {
  readonly computeCardCost: CardCostFunction;
  /** The cost of the moves available between `stacks`, in addition to each stack's own cost. */
  readonly computeMobilityCost: (stacks: readonly Stack[], isBeforeDeal: boolean) => number;
  /** How much longer the search takes a move to be, when it takes the cards of `source` from `head` on to `target`. */
  readonly computeMovePenalty: (source: Stack, head: Stack, target: Stack) => number;
  /** Only where the network applies. Its cost replaces the others for a state that reveals a card or deals next. */
  readonly createNetworkCost?: (space: SearchSpace) => (state: SearchState, isBeforeDeal: boolean) => number;
}

const MIDDLE_RANK = 7;
const NOISE_BITS = 9;
const COST_PER_LOG_ODDS = 1000;

export const endsInBlank = ({ id, card }: Stack): boolean => id > 0 && !getPackedRank(card);

/** With a `beginnerSeed`, only the basic weights apply. A nonzero seed also adds noise to the cost of each pair of cards. */
export function createEvaluator(visible: VisiblePosition, rules: Rules, beginnerSeed?: number): Evaluator {
  const { columns, stockSize, foundations } = visible;
  const seed = beginnerSeed ?? 0;
  const weights = getFairWeights(rules, Math.ceil(stockSize / columns.length), beginnerSeed !== undefined);
  const unseen = listUnseenCards(visible, rules);

  /** The relative frequency of each rank among the unseen cards, where 1 is the mean. */
  const rankFrequencies = Array<number>(KING + 2).fill(0);
  for (const card of unseen) rankFrequencies[getPackedRank(card)]! += KING / unseen.length;

  const collectedRanks = [0, 0, 0, 0];
  for (const top of foundations.map(packCard)) collectedRanks[getPackedSuit(top)] = getPackedRank(top);

  const isLowerInSuit = (card: PackedCard, other: PackedCard) => card < other && getPackedSuit(card) === getPackedSuit(other);

  /** The cost of covering `under` with `card`. */
  function computeCoverCost(under: Stack, card: PackedCard): number {
    const rank = getPackedRank(card);
    let cost = 0;
    let overLower = 0;
    let overLowerInSuit = 0;
    let overParent = 0;
    let runCount = 0;
    let below = under;
    for (; getPackedRank(below.card); below = below.under) {
      const coveredRank = getPackedRank(below.card);
      cost += weights.overNeeded / Math.max(1, coveredRank - collectedRanks[getPackedSuit(below.card)]!);
      if (below.suitedLength === 1) cost += weights.perRunBelow;
      if (below.suitedLength === 1) runCount++;
      if (coveredRank < rank) overLower = weights.overLower;
      if (isLowerInSuit(below.card, card)) overLowerInSuit = weights.overLowerInSuit;
      if (coveredRank === rank + 1 && below !== under) overParent = weights.overParent;
    }
    if (below.id) {
      const lowerFraction = unseen.filter((each) => isLowerInSuit(each, card)).length / unseen.length;
      cost += weights.overFaceDown + weights.overUnseenLower * lowerFraction * below.height;
    }
    return cost + overLower + overLowerInSuit + overParent + (runCount && weights.overFewRuns / runCount);
  }

  function computeCardCost(under: Stack, card: PackedCard): number {
    const rank = getPackedRank(card);
    if (!rank) return weights.card + weights.faceDown + weights.shallowFaceDown / (under.height + 1);
    if (under.card === card + RANK_STEP) return weights.card + weights.runLength * under.suitedLength;
    const cost = weights.card + (mixHash(mixHash(0, under.card * seed), card * seed) >> (32 - NOISE_BITS));
    const rankOffset = rank - MIDDLE_RANK;
    if (!under.id) return cost + weights.onTable + rankOffset * weights.rankOnTable;
    const costWithCover = cost + computeCoverCost(under, card);
    if (getPackedRank(under.card) === rank + 1) return costWithCover + weights.offSuit + rankOffset * weights.rankOffSuit;
    return costWithCover + (endsInBlank(under) ? weights.onFaceDown : weights.outOfOrder) + rankOffset * weights.rankOutOfOrder;
  }

  function computeMobilityCost(stacks: readonly Stack[], isBeforeDeal: boolean): number {
    let cost = 0;
    /** A bit for each rank that a column ends in. A gap counts as a rank above the King. */
    let freeRanks = 0;
    for (const { id, card } of stacks) {
      const rank = id ? getPackedRank(card) : KING + 1;
      // This column is a possible target for an unseen card.
      if (id && rank && !(freeRanks & (1 << rank))) cost += weights.landing * rankFrequencies[rank - 1]!;
      if (!id) cost += freeRanks & (1 << rank) ? weights.furtherGap : weights.firstGap;
      freeRanks |= 1 << rank;
    }
    const hasGap = freeRanks > 1 << (KING + 1);
    let usedRanks = 0;
    for (const { run, chain } of stacks) {
      const rank = getPackedRank(run.card);
      if (!rank) continue;
      const parentBit = rank < KING ? 2 << rank : 0;
      if (freeRanks & parentBit && stacks.some(({ card }) => card === run.card + RANK_STEP)) cost += weights.joinable;
      if (run !== chain) continue;
      // Moving this run would turn up a card or empty its column.
      const opens = !getPackedRank(run.under.card);
      if (freeRanks & parentBit & ~usedRanks) {
        cost += weights.movable + (opens ? weights.opens : 0);
        usedRanks |= parentBit;
      } else {
        cost += (weights.waiting + (opens ? weights.waitingToOpen : 0)) * rankFrequencies[rank + 1]!;
        if (hasGap && run.under.id && (rules.emptyColumn === 'any' || rank === KING)) cost += weights.intoGap;
      }
    }
    if (!isBeforeDeal) return cost;
    const coveredCost = stockSize < stacks.length ? sumCosts(stacks.slice(0, stockSize)) : 0;
    return (cost * weights.beforeDeal + coveredCost * weights.underLastRound) / 100;
  }

  function computeMovePenalty(source: Stack, head: Stack, target: Stack): number {
    let penalty = head.suitedLength > 1 ? weights.splitMove : 0;
    if (head !== source.chain) penalty += weights.shuffleMove;
    if (!target.id) return penalty + weights.gapMove;
    return target.card === head.card + RANK_STEP ? penalty : penalty + weights.offSuitMove;
  }

  function createNetworkCost(space: SearchSpace) {
    const listFeatures = createFeatureEncoder(space, unseen);
    return (state: SearchState, isBeforeDeal: boolean) =>
      -COST_PER_LOG_ODDS * computeLogOdds(listFeatures(state, isBeforeDeal), getPhase(space.rounds.length, isBeforeDeal));
  }

  // The network is trained on whole decks, and would mistake the cards that a written position omits for unseen ones.
  const isWholeDeck = unseen.length === columns.reduce((count, { hidden }) => count + hidden, stockSize);
  const usesNetwork = beginnerSeed === undefined && isWholeDeck && isNetworkApplicable(rules);
  return { computeCardCost, computeMobilityCost, computeMovePenalty, ...(usesNetwork && { createNetworkCost }) };
}

export function sumCosts(stacks: readonly Stack[]): number {
  let sum = 0;
  for (const { cost } of stacks) sum += cost;
  return sum;
}
