// Fits the weights of src/solver/waste/fair-weights.ts by self-play, and prints them for you to copy in.
// Usage: node bench/waste-tune.js [--rounds 12] [--games 1000]
import { parseArgs } from 'node:util';
import { deal, rulesFor } from '../src/engine/index.ts';
import { playMove } from '../src/engine/play.ts';
import { countUnseenCards, maskUnseenCards } from '../src/solver/visible.ts';
import { FairEvaluator } from '../src/solver/waste/fair-evaluator.ts';
import { FAIR_WEIGHTS } from '../src/solver/waste/fair-weights.ts';
import { LineBuilder } from '../src/solver/waste/line-builder.ts';
import { createLookaheadJob } from '../src/solver/waste/lookahead.ts';
import { SlotLayout } from '../src/solver/waste/slot-layout.ts';
import { SlotSpace } from '../src/solver/waste/slot-space.ts';
import { createAttemptJob, SMALL_SEARCH } from '../src/solver/waste/solve.ts';
import { runJob } from '../test/support/solver.js';

/** Tuning deals come from here on, far from those that the benchmarks measure. */
const FIRST_DEAL = 1e9;
/** A small search makes games quick. */
const BEAM_WIDTH = 4;
/** How much a position's target depends on the later positions, and not on the next one's rating: the lambda of TD(lambda). */
const TRACE_DECAY = 0.6;
const RIDGE_PENALTY = 3;
/** One position in this many counts toward the Hessian. */
const HESSIAN_STRIDE = 5;
/** The fit uses the games of this many rounds. */
const KEPT_ROUND_COUNT = 6;

const { values } = parseArgs({
  options: {
    rounds: { type: 'string', default: '12' },
    games: { type: 'string', default: '1000' },
  },
});
const rules = rulesFor('klondike', { stockMode: 'draw-3' });
const weightPairs = Object.values(FAIR_WEIGHTS).flat();

/** Returns whether the game was won, and the inputs of the model for each position that it chose. */
function playGame() {
  let position = deal(FIRST_DEAL + Math.floor(Math.random() * 1e9), rules);
  const samples = [];
  while (countUnseenCards(position, rules)) {
    const line = new LineBuilder(maskUnseenCards(position, rules), rules);
    const space = new SlotSpace(new SlotLayout(line.position), rules);
    const evaluator = new FairEvaluator(space.layout, rules);
    const lookahead = runJob(createLookaheadJob(space, evaluator, BEAM_WIDTH));
    if (!lookahead) return { samples, isWon: false };
    for (const move of lookahead.moves) space.playMove(line, move);
    evaluator.rateState(lookahead.target);
    const { features, stage } = evaluator;
    samples.push(Float64Array.from([...features].flatMap((value) => [value * (1 - stage), value * stage])));
    position = line.moves.reduce((current, move) => playMove(current, move, rules), position);
  }
  return { samples, isWon: runJob(createAttemptJob(position, rules, SMALL_SEARCH))?.verdict === 'winnable' };
}

/** Solves `matrix * x = vector` by Gauss-Jordan elimination. `matrix` is positive definite. */
function solveLinearSystem(matrix, vector) {
  const rows = matrix.map((row, index) => [...row, vector[index]]);
  rows.forEach((pivotRow, pivot) => {
    for (const row of rows) {
      const factor = row === pivotRow ? 0 : row[pivot] / pivotRow[pivot];
      for (let column = pivot; column < row.length; column++) row[column] -= factor * pivotRow[column];
    }
  });
  return rows.map((row, index) => row.at(-1) / row[index]);
}

/** One Newton step of the logistic regression. */
function improveWeights(weights, games) {
  const gradient = weights.map((weight) => -RIDGE_PENALTY * weight);
  const hessian = weights.map((_, row) => Float64Array.from(weights, (_weight, column) => (row === column ? RIDGE_PENALTY : 0)));
  let sampleCount = 0;
  for (const { samples, isWon } of games) {
    let target = Number(isWon);
    for (const inputs of samples.toReversed()) {
      let logOdds = 0;
      for (let index = 0; index < inputs.length; index++) logOdds += inputs[index] * weights[index];
      const chance = 1 / (1 + Math.exp(-logOdds));
      for (let index = 0; index < inputs.length; index++) gradient[index] += (target - chance) * inputs[index];
      target = TRACE_DECAY * target + (1 - TRACE_DECAY) * chance;
      if (sampleCount++ % HESSIAN_STRIDE) continue;
      for (let row = 0; row < inputs.length; row++) {
        const factor = HESSIAN_STRIDE * chance * (1 - chance) * inputs[row];
        for (let column = 0; factor && column < inputs.length; column++) hessian[row][column] += factor * inputs[column];
      }
    }
  }
  return solveLinearSystem(hessian, gradient).map((step, index) => weights[index] + step);
}

const rounds = [];
for (let round = 1; round <= Number(values.rounds); round++) {
  const games = Array.from({ length: Number(values.games) }, playGame);
  rounds.push(games);
  let weights = weightPairs.flat().map((weight) => weight / 100);
  for (let step = 0; step < 2; step++) weights = improveWeights(weights, rounds.slice(-KEPT_ROUND_COUNT).flat());
  weights.forEach((weight, index) => (weightPairs[index >> 1][index & 1] = Math.round(100 * weight)));
  console.log(`Round ${round}: won ${games.filter(({ isWon }) => isWon).length} of ${games.length}`);
}
for (const [name, pairs] of Object.entries(FAIR_WEIGHTS)) console.log(`${name}: ${JSON.stringify(pairs)},`);
