// Shared by the tests of the shape prover and of the endgame test, which both prove only losses.
import assert from 'node:assert/strict';
import { deal, formatPosition } from '../../src/engine/index.ts';
import { createSolveJob } from '../../src/solver/solve.ts';
import { limitSteps } from '../../src/util/scheduler.ts';
import { listPositions, runJob } from './solver.js';

export const createLabel = (position, rules) => `${formatPosition(position)} under ${JSON.stringify(rules)}`;
export const pickItem = (items, random) => items[Math.floor(random() * items.length)];
export const dealRandomly = (rules, random) => deal(Math.floor(random() * 2 ** 32), rules);

/** The positions of a winning line from `start`, or undefined if a short search finds none. */
export function findWinningPositions(start, rules) {
  const moves = runJob(limitSteps(createSolveJob(start, rules), 1500))?.moves;
  return moves && listPositions(start, moves, rules);
}

/** Asserts that each of `cases` is proven lost only if its `expected` verdict says so. Returns the counts of the outcomes. */
export function countOutcomes(cases) {
  const counts = { winnable: 0, unwinnable: 0, proven: 0 };
  for (const { position, rules, expected, isProven } of cases) {
    if (!expected) continue;
    counts[expected]++;
    if (!isProven) continue;
    assert.equal(expected, 'unwinnable', createLabel(position, rules));
    counts.proven++;
  }
  return counts;
}
