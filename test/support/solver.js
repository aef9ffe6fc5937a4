import alea from 'seedrandom/lib/alea.js';
import { deal, formatPosition, rulesFor, TOGGLES } from '../../src/engine/index.ts';
import { canStockHelp, listLegalMoves } from '../../src/engine/moves.ts';
import { playMove } from '../../src/engine/play.ts';
import { findSafeCollection } from '../../src/engine/safe-collect.ts';
import { allowsReturn, hasWaste, isOneRankLower, isNextInSuit } from '../../src/engine/rules.ts';
import { Adviser } from '../../src/solver/adviser.ts';
import { loadBackend } from '../../src/solver/backend.ts';
import { listPlanSteps } from '../../src/solver/gains.ts';
import { createCostFunction } from '../../src/solver/search-costs.ts';
import { createSearchSpace } from '../../src/solver/search-space.ts';
import { createSearchJob } from '../../src/solver/search.ts';
import { limitSteps } from '../../src/util/scheduler.ts';
import { describeHint } from '../../src/text/describe-hint.ts';
import { createTranslator } from '../../src/text/translate.ts';
import { checkHintedGame } from './reasons.js';

/** A timeout so long that no verdict in a test depends on the machine's speed. */
export const NO_TIMEOUT = { timeMs: 100_000 };

/** Spiderette's rules under every combination of the toggles other than `toggle`, if one is given. */
export const listRulesWithFixedToggle = (toggle) =>
  Object.entries(TOGGLES)
    .filter(([name]) => name !== toggle)
    .reduce(
      (sets, [name, values]) => sets.flatMap((set) => values.map((value) => ({ ...set, [name]: value }))),
      [rulesFor('spiderette')],
    );

/** The rules of `listRulesWithFixedToggle` that the search for a row stock takes, without the toggle values that have no effect. */
export const listRowRules = (toggle) =>
  listRulesWithFixedToggle(toggle).filter((rules) => !hasWaste(rules) && rules.foundationReturn === allowsReturn(rules));

/** Runs `job` synchronously and returns its result. */
export function runJob(job) {
  let step = job.next();
  while (!step.done) step = job.next();
  return step.value;
}

export const createSolverSpace = (position, rules) => createSearchSpace(position, rules, createCostFunction(rules));

/** The verdict of one search, or undefined if it reaches its capacity. */
export function getSearchVerdict(position, rules, settings) {
  const line = runJob(createSearchJob(createSolverSpace(position, rules), { repetitionWeight: 1, ...settings }));
  if (line === 'full') return undefined;
  return line === 'exhausted' ? 'unwinnable' : 'winnable';
}

/** The positions of the game that plays `moves` from `start`. */
export const listPositions = (start, moves, rules) => [start, ...listPlanSteps(start, moves, rules).map(({ after }) => after)];

/** The position after every safe collection, as a board makes them after a move. */
function collectSafeCards(start, rules, keptCards) {
  let position = start;
  for (let move; (move = findSafeCollection(position, rules, keptCards));) position = playMove(position, move, rules);
  return position;
}

/**
 * Follows hints from `start` until there is none. Returns every position, and every answer but the last. With
 * `collectsSafeCards`, each move is followed by the safe collections.
 */
export async function followHints(adviser, start, { collectsSafeCards, ...options } = {}) {
  const returnedCards = new Set();
  const positions = [start];
  const answers = [];
  for (;;) {
    const answer = await adviser.findHint(positions.at(-1), positions.slice(0, -1), options);
    if (!answer.hint) return { positions, answers, hints: answers.map(({ hint }) => hint) };
    if (answers.push(answer) > 2000) throw new Error(`Hints do not end from ${formatPosition(start)}`);
    const { move } = answer.hint;
    if (move.type === 'return') returnedCards.add(move.card);
    const position = playMove(positions.at(-1), move, adviser.rules);
    positions.push(collectsSafeCards ? collectSafeCards(position, adviser.rules, returnedCards) : position);
  }
}

/** Follows the hints of one deal and checks each. Returns the kinds of sentence that they used. */
export async function checkHintsInDeal(dealNumber, rules, { fair }) {
  const start = deal(dealNumber, rules);
  const adviser = new Adviser(rules);
  const { createSolveJob } = await loadBackend(rules);
  const solution = fair ? undefined : runJob(limitSteps(createSolveJob(start, rules), 5000));
  // Without a proven win, each hint would wait for the solver's timeout.
  if (solution?.verdict === 'winnable') adviser.proofs.addSolution(start, solution);
  const { positions, hints } = await followHints(adviser, start, { fair: solution?.verdict !== 'winnable' });
  const t = createTranslator('en');
  const texts = hints.map((hint, index) => describeHint(t, hint, positions[index], rules));
  return checkHintedGame(start, hints, texts, rules);
}

/**
 * Checks the hints of `dealCount` deals under toggles drawn from `seed`. Every seventh deal has a waste, which makes a game
 * several times as long, and every twentieth has hints that may peek.
 */
export async function checkHintsInSeededDeals(seed, dealCount) {
  const nextNumber = createNumberSource(seed);
  const { true: wasteRuleSets, false: rowRuleSets } = Object.groupBy(listRulesWithFixedToggle(), hasWaste);
  const kinds = new Set();
  for (let index = 0; index < dealCount; index++) {
    const ruleSets = index % 7 === 6 ? wasteRuleSets : rowRuleSets;
    const rules = ruleSets[nextNumber() % ruleSets.length];
    for (const kind of await checkHintsInDeal(nextNumber(), rules, { fair: index % 20 > 0 })) kinds.add(kind);
  }
  return kinds;
}

/** The positions of a game by a greedy player with no look-ahead, which stops when no move has an immediate gain. */
export function playSimpleGame(start, rules) {
  const positions = [start];
  for (;;) {
    const position = positions.at(-1);
    const rateMove = (move) => {
      if (move.type === 'return') return 0;
      if (move.type === 'collect') return 5;
      if (move.type === 'deal') return canStockHelp(position, rules) ? 2 : 0;
      if (move.from === 'waste') return 2.5;
      const awaitsRow = !hasWaste(rules) && position.stock.length > 0;
      const { cards, hidden } = position.columns[move.from];
      const [head, uncovered] = [cards.at(-move.count), cards.at(-move.count - 1)];
      const target = position.columns[move.to].cards.at(-1);
      if (hidden && cards.length - move.count === hidden) return 5;
      if (!target) return uncovered && (awaitsRow || !isOneRankLower(head, uncovered)) ? 1 : 0;
      if (!uncovered) return awaitsRow ? 0 : 3;
      if (isNextInSuit(head, target) && !isNextInSuit(head, uncovered)) return 4;
      return isOneRankLower(head, uncovered) ? 0 : 3;
    };
    const [move] = listLegalMoves(position, rules)
      .filter(rateMove)
      .sort((a, b) => rateMove(b) - rateMove(a));
    if (!move) return positions;
    positions.push(playMove(position, move, rules));
  }
}

/** A seeded source of 32-bit unsigned integers. */
export function createNumberSource(seed) {
  const random = alea(seed);
  return () => Math.floor(random() * 2 ** 32);
}

/** Until the test of `context` ends, the clock advances by `stepMs` at each reading, which a job makes once per step. */
export function useStepClock(context, stepMs) {
  let now = 0;
  // A mock would record millions of calls.
  performance.now = () => (now += stepMs);
  context.after(() => delete performance.now);
}
