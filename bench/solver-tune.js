// Fits the weights of src/solver/weights.ts, and prints them for you to copy in.
// Usage: node bench/solver-tune.js [--variant spiderette] [--seconds 120] [--hard-wins N]
// With --hard-wins it fits the weights of pruning searches, on that many positions from reviews.
import { parseArgs } from 'node:util';
import { fitWeights } from './fit-weights.js';
import { collectHardWins } from './hard-wins.js';
import { deal, rulesFor } from '../src/engine/index.ts';
import { LAYOUTS } from '../src/engine/rules.ts';
import { createSearchJob } from '../src/solver/search.ts';
import { createCostFunction } from '../src/solver/search-costs.ts';
import { createSearchSpace } from '../src/solver/search-space.ts';
import { getSearchWeights } from '../src/solver/weights.ts';

/** Work that every solve does besides searching, in job steps. */
const OVERHEAD_STEPS = 40;
const SEED_COUNT = 997;
const UNDECIDED_PENALTY = 1;
const PENALTY_PER_MOVE = 0.01;

const { values } = parseArgs({
  options: {
    variant: { type: 'string', default: 'spiderette' },
    seconds: { type: 'string', default: '120' },
    'hard-wins': { type: 'string', default: '0' },
  },
});
const rules = rulesFor(values.variant);
const { deckCount } = LAYOUTS[rules.layout];
const typicalLine = deckCount * (rules.goal === 'runs' ? 90 : 40);

const hardWins = await collectHardWins(rules, Number(values['hard-wins']));
const shouldPrune = hardWins.length > 0;

/** The logarithm of the work that a deal takes, or a hard win with `number` as its noise seed. */
function computeLoss(number) {
  const [position, seed] = shouldPrune ? [hardWins[number % hardWins.length], number % SEED_COUNT] : [deal(number, rules), 0];
  const job = createSearchJob(createSearchSpace(position, rules, createCostFunction(rules, seed, shouldPrune)), {
    capacityBits: shouldPrune ? 16 : 13 + deckCount,
    repetitionWeight: shouldPrune ? 1.5 : 1,
    shouldPrune,
  });
  for (let steps = OVERHEAD_STEPS * deckCount ** 2; ; steps++) {
    const { done, value: line } = job.next();
    if (done) return Math.log(steps) + (Array.isArray(line) ? PENALTY_PER_MOVE * (line.length - typicalLine) : UNDECIDED_PENALTY);
  }
}

const target = getSearchWeights(rules, shouldPrune);
const weights = Object.keys(target).map((key) => ({
  target,
  key,
  stepSize: 0.8 * Math.sqrt(Math.max(1, Math.abs(target[key]))),
}));
fitWeights(weights, computeLoss, { seconds: Number(values.seconds), learningRate: 0.03 });
console.log(target);
