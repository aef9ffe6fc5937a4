import { deal, play, status } from '../src/engine/index.ts';
import { Adviser } from '../src/solver/adviser.ts';
import { advise } from '../src/solver/index.ts';
import { reviewGame } from '../src/solver/review.ts';
import { createSolveJob } from '../src/solver/solve.ts';
import { limitSteps } from '../src/util/scheduler.ts';
import { runJob } from '../test/support/solver.js';

/** Far from the deals that the benchmarks measure. */
const FIRST_DEAL = 1e9;
const MAX_EASY_STEPS = 20_000;

/** Returns `count` positions, each the last winnable one of a game that the fair player lost, and slow to solve. */
export async function collectHardWins(rules, count) {
  const hardWins = [];
  for (let number = FIRST_DEAL; hardWins.length < count; number++) {
    const positions = [deal(number, rules)];
    const moves = [];
    for (let advice; status(positions.at(-1), rules) !== 'won' && (advice = await advise(positions.at(-1), rules));) {
      moves.push(...advice.moves);
      for (const move of advice.moves) positions.push(play(positions.at(-1), move, rules));
    }
    const { turningPoint } = await reviewGame(new Adviser(rules), positions, moves);
    const position = turningPoint && positions[turningPoint.index];
    if (position && !runJob(limitSteps(createSolveJob(position, rules), MAX_EASY_STEPS))) hardWins.push(position);
  }
  return hardWins;
}
