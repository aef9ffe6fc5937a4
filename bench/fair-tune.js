// Fits the weights of src/solver/fair-weights.ts by self-play, and prints them for you to copy in.
// Usage: node bench/fair-tune.js [--variant spiderette] [--suits 4,2] [--seconds 400]
import { parseArgs } from 'node:util';
import { fitWeights } from './fit-weights.js';
import { deal, rulesFor, status } from '../src/engine/index.ts';
import { createFairGameJob } from '../src/solver/fair-player.ts';
import { FAIR_WEIGHTS, getWeightSet } from '../src/solver/fair-weights.ts';

/** A small search makes games quick, and hardly changes which weights are best. */
const CAPACITY_BITS = 10;

const { values } = parseArgs({
  options: {
    variant: { type: 'string', default: 'spiderette' },
    suits: { type: 'string', default: '4' },
    seconds: { type: 'string', default: '400' },
  },
});
const ruleSets = values.suits.split(',').map((suits) => rulesFor(values.variant, { suits }));
const weightSet = getWeightSet(ruleSets[0]);
const countFaceDown = ({ columns }) => columns.reduce((sum, { hidden }) => sum + hidden, 0);

/** Wins are rare, so the fraction of revealed cards counts too. */
function computeLoss(number) {
  const rules = ruleSets[number % ruleSets.length];
  const start = deal(number, rules);
  const job = createFairGameJob(start, rules, { capacityBits: CAPACITY_BITS, skipsReplanning: true });
  let step = job.next();
  while (!step.done) step = job.next();
  const revealedFraction = 1 - countFaceDown(step.value) / countFaceDown(start);
  return -(Number(status(step.value, rules) === 'won') + revealedFraction ** 3) / 2;
}

/** Weights that apply many times over get small steps. */
function getStepSize(name, midpoint) {
  if (name.startsWith('rank') || name === 'runLength') return 2;
  if (/(Move|Gap)$/.test(name)) return 25;
  if (['card', 'perRunBelow', 'overNeeded', 'underLastRound'].includes(name)) return 5;
  return name === 'overUnseenLower' ? 40 : 10 + 0.15 * Math.abs(midpoint);
}

const weights = Object.entries(FAIR_WEIGHTS).flatMap(([name, { [weightSet]: target }]) => {
  const stepSize = getStepSize(name, target[0]);
  return [
    { target, key: 0, stepSize },
    { target, key: 1, stepSize: 0.7 * stepSize },
  ];
});
fitWeights(weights, computeLoss, { seconds: Number(values.seconds), learningRate: 0.045, retryThreshold: 0.2 });
for (const [name, bySet] of Object.entries(FAIR_WEIGHTS)) {
  console.log(`${name}: ${weightSet}: [${bySet[weightSet].map(Math.round).join(', ')}]`);
}
