import assert from 'node:assert/strict';
import alea from 'seedrandom/lib/alea.js';
import { legalMoves, play } from '../../src/engine/index.ts';
import { supportsPruning } from '../../src/solver/pruning.ts';
import { createShapeProver } from '../../src/solver/shape-proof.ts';
import { countOutcomes, createLabel, dealRandomly, findWinningPositions, pickItem } from './loss-proofs.js';
import { generateSmallPosition, solveByBruteForce } from './small-positions.js';
import { getSearchVerdict, listRowRules, playSimpleGame, runJob } from './solver.js';

const SETTINGS = { capacityBits: 13, refinements: [[], [8, 9, 10], [4, 5, 6, 7, 8, 9, 10, 11]] };
const RULE_SETS = listRowRules().filter(supportsPruning);

export const isProvenLost = (position, rules, settings = {}) =>
  runJob(createShapeProver(position, rules, { ...SETTINGS, ...settings })(position));

function* generateSmallCases(random) {
  for (const rules of RULE_SETS.filter(({ layout }) => layout !== 'even')) {
    const position = generateSmallPosition(rules, random);
    const expected = solveByBruteForce(position, rules, 300);
    if (expected) yield { position, rules, expected, isProven: isProvenLost(position, rules) };
  }
}

/** Compares the prover with brute force on a small position for each rule set. Returns the counts of the outcomes. */
export const checkSmallPositions = (seed) => countOutcomes(generateSmallCases(alea(seed)));

/**
 * Proves the positions of `gameCount` games lost from the last to the first, with one prover for each game. A search without
 * reductions must not win the earliest. Returns the number of games that had one.
 */
export function checkBackwardProofs(seed, gameCount) {
  const random = alea(seed);
  let checkedCount = 0;
  for (let index = 0; index < gameCount; index++) {
    const rules = pickItem(RULE_SETS, random);
    const positions = playSimpleGame(dealRandomly(rules, random), rules);
    const proveLoss = createShapeProver(positions[0], rules, SETTINGS);
    const earliest = positions[positions.findLastIndex((position) => !runJob(proveLoss(position))) + 1];
    if (!earliest) continue;
    assert.notEqual(getSearchVerdict(earliest, rules, { capacityBits: 14 }), 'winnable', createLabel(earliest, rules));
    checkedCount++;
  }
  return checkedCount;
}

/**
 * Leaves the winning lines of `dealCount` deals by random moves, until a short search finds no win. The last position that it
 * won has few wins, and must not be proven lost. Returns the number of such positions.
 */
export function checkNarrowWins(seed, dealCount) {
  const random = alea(seed);
  let checkedCount = 0;
  for (let index = 0; index < dealCount; index++) {
    const rules = pickItem(RULE_SETS, random);
    const start = dealRandomly(rules, random);
    const winningPositions = findWinningPositions(start, rules);
    if (!winningPositions) continue;
    const linePositions = winningPositions.filter(({ stock }) => stock.length > 0 && stock.length <= 20);
    let position = pickItem(linePositions, random);
    for (let moveCount = 0; moveCount < 12; moveCount++) {
      const move = pickItem(legalMoves(position, rules), random);
      const next = move && play(position, move, rules);
      if (!next || getSearchVerdict(next, rules, { capacityBits: 12 }) !== 'winnable') break;
      position = next;
    }
    assert.equal(isProvenLost(position, rules), false, createLabel(position, rules));
    checkedCount++;
  }
  return checkedCount;
}
