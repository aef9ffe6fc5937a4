// A small neural network that estimates the chance to win from the end of a plan. `bench/fair-train.js` trains it by self-play.
import { hasTwinCards } from '../engine/deck.ts';
import type { Rules } from '../engine/rules.ts';
import { FEATURE_COUNT, PHASE_COUNT } from './fair-features.ts';
import { NETWORK_DATA } from './fair-network-data.ts';

/** The size of the hidden layer, a multiple of four. Its first unit is linear, and the others are rectified. */
export const UNIT_COUNT = 8;
/** `NETWORK_DATA` holds each weight times this, rounded. */
export const WEIGHT_SCALE = 100;

export const getOutputOffset = (phase: number): number => (FEATURE_COUNT + phase) * UNIT_COUNT;

/** A row of input weights for each feature, and then a row of output weights for each phase. */
export const NETWORK_WEIGHTS = new Float64Array(getOutputOffset(PHASE_COUNT)).map(
  (_, index) => NETWORK_DATA[index]! / WEIGHT_SCALE,
);

/** Whether the fair player ranks the ends of its plans with the network under `rules`. */
export const isNetworkApplicable = (rules: Rules): boolean =>
  rules.goal === 'foundations' && rules.groupMove === 'same-suit' && rules.build === 'any-suit' && !hasTwinCards(rules);

/** The hidden layer's values in the last call of `computeLogOdds`. */
export const activations = new Float64Array(UNIT_COUNT);

/** Sums the input weights of four units from `firstUnit` on. That takes under half the time of a pass for each unit. */
function sumInputs(features: Uint16Array, firstUnit: number): void {
  const weights = NETWORK_WEIGHTS;
  let [sum0, sum1, sum2, sum3] = [0, 0, 0, 0];
  for (let index = 0; index < features.length; index++) {
    const offset = features[index]! * UNIT_COUNT + firstUnit;
    sum0 += weights[offset]!;
    sum1 += weights[offset + 1]!;
    sum2 += weights[offset + 2]!;
    sum3 += weights[offset + 3]!;
  }
  activations[firstUnit] = sum0;
  activations[firstUnit + 1] = sum1;
  activations[firstUnit + 2] = sum2;
  activations[firstUnit + 3] = sum3;
}

/** The log-odds of a win. It only adds and multiplies, so every JavaScript engine gives the same result. */
export function computeLogOdds(features: Uint16Array, phase: number): number {
  for (let unit = 0; unit < UNIT_COUNT; unit += 4) sumInputs(features, unit);
  const offset = getOutputOffset(phase);
  let logOdds = 0;
  for (let unit = 0; unit < UNIT_COUNT; unit++) {
    if (unit) activations[unit] = Math.max(0, activations[unit]!);
    logOdds += NETWORK_WEIGHTS[offset + unit]! * activations[unit]!;
  }
  return logOdds;
}
