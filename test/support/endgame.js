import alea from 'seedrandom/lib/alea.js';
import { legalMoves, play } from '../../src/engine/index.ts';
import { createEndgameTest } from '../../src/solver/endgame.ts';
import { supportsLayerTest } from '../../src/solver/layer-endgame.ts';
import { supportsMatchingTest } from '../../src/solver/matching-endgame.ts';
import { countOutcomes, dealRandomly, findWinningPositions, pickItem } from './loss-proofs.js';
import { generateSmallPosition, solveByBruteForce } from './small-positions.js';
import { createSolverSpace, getSearchVerdict, listRowRules } from './solver.js';

/** The rules of each kind of endgame test. */
export const RULE_SETS = {
  matching: listRowRules().filter(supportsMatchingTest),
  layer: listRowRules().filter(supportsLayerTest),
};
const CACHE_BITS = 13;
const WALK_LENGTH = 25;
const MAX_CALLS = 20;

/** Returns the endgame test for the positions that are reachable from `origin`. It calls an unfinished test again. */
export function createPositionTest(origin, rules) {
  const space = createSolverSpace(origin, rules);
  const isLost = createEndgameTest(space, CACHE_BITS);
  return (position) => {
    let result;
    for (let callCount = 0; callCount < MAX_CALLS; callCount++) result ??= isLost(space.packPosition(position));
    return result;
  };
}

function* generateSmallCases(ruleSets, random, positionCount) {
  for (let index = 0; index < positionCount; index++) {
    const rules = pickItem(ruleSets, random);
    const position = generateSmallPosition(rules, random);
    if (position.stock.length) continue;
    const expected = solveByBruteForce(position, rules, 300);
    yield { position, rules, expected, isProven: createPositionTest(position, rules)(position) };
  }
}

/** Walks at random from the last stock round of each winning line, and takes back each move that a short search finds lost. */
function* generateNarrowCases(ruleSets, random, dealCount) {
  for (let index = 0; index < dealCount; index++) {
    const rules = pickItem(ruleSets, random);
    const start = dealRandomly(rules, random);
    const winningPositions = findWinningPositions(start, rules);
    if (!winningPositions) continue;
    const isLost = createPositionTest(start, rules);
    let lastWinnable = winningPositions.findLast(({ stock }) => stock.length > 0);
    for (let stepCount = 0; stepCount < WALK_LENGTH; stepCount++) {
      const move = pickItem(legalMoves(lastWinnable, rules), random);
      if (!move) break;
      const position = play(lastWinnable, move, rules);
      const expected = getSearchVerdict(position, rules, { capacityBits: 13 });
      if (expected === 'winnable') lastWinnable = position;
      if (!position.stock.length) yield { position, rules, expected, isProven: isLost(position) };
    }
  }
}

/** Compares the endgame test with brute force on those of `positionCount` small positions that have no stock. */
export const checkSmallEndgames = (ruleSets, seed, positionCount) =>
  countOutcomes(generateSmallCases(ruleSets, alea(seed), positionCount));

/** Compares one endgame test for each of `dealCount` deals with a search without reductions, next to winning lines. */
export const checkNarrowEndgames = (ruleSets, seed, dealCount) =>
  countOutcomes(generateNarrowCases(ruleSets, alea(seed), dealCount));
