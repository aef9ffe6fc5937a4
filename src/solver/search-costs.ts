import type { Rules } from '../engine/rules.ts';
import { CARD_BITS, getPackedRank, getPackedSuit, RANK_STEP } from './packed.ts';
import type { CardCostFunction } from './stack.ts';
import { mixHash } from './hash.ts';
import { getSearchWeights } from './weights.ts';

/** The width of the noise on each cost. Hard deals under `foundations` need the most. */
const NOISE_BITS = { runs: 6, pruningRuns: 5, foundations: 7 };

/** The solver's cost function. A nonzero `seed` adds noise for each pair of cards, which changes the search order. */
export function createCostFunction(rules: Rules, seed = 0, shouldPrune = false): CardCostFunction {
  const weights = getSearchWeights(rules, shouldPrune);
  const noiseBits =
    rules.goal === 'foundations' ? NOISE_BITS.foundations : shouldPrune ? NOISE_BITS.pruningRuns : NOISE_BITS.runs;

  return (under, card, isOnFaceDown) => {
    let cost = isOnFaceDown ? weights.faceDown : 0;
    if (under.card === card + RANK_STEP) return cost;
    const rank = getPackedRank(card);
    const pair = (under.card << CARD_BITS) | card;
    cost += (7 - rank) * weights.lowRank + (mixHash(0, pair * seed) >> (32 - noiseBits));
    if (under.id) cost += getPackedRank(under.card) === rank + 1 ? weights.offSuit : weights.outOfOrder;
    let overLower = 0;
    let overLowerInSuit = 0;
    for (let below = under; below.id; below = below.under) {
      if (below.suitedLength === 1) cost += weights.perRunBelow;
      if (below.card === card + RANK_STEP) cost += weights.overOwnParent;
      if (getPackedRank(below.card) < rank) {
        overLower = weights.overLower;
        if (getPackedSuit(below.card) === getPackedSuit(card)) overLowerInSuit = weights.overLowerInSuit;
      }
    }
    return cost + overLower + overLowerInSuit;
  };
}
