import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, formatPosition, parsePosition, rulesFor } from '../../src/engine/index.ts';
import { supportsPruning } from '../../src/solver/pruning.ts';
import { createSearch } from '../../src/solver/search.ts';
import {
  createNumberSource,
  createSolverSpace,
  getSearchVerdict,
  listRowRules,
  playSimpleGame,
  runJob,
} from '../support/solver.js';

const nextNumber = createNumberSource('search reductions');

/** A greedy player's game, whose late positions are small enough for a search without reductions. */
const listLatePositions = (rules) => playSimpleGame(deal(nextNumber(), rules), rules).filter(({ stock }) => stock.length <= 17);

test('a backward search with every reduction agrees with independent searches without any, under mixed toggles', () => {
  const counts = { winnable: 0, unwinnable: 0 };
  // Rules without pruning share one reduction, so a smaller sample of them is enough.
  for (const rules of listRowRules().filter((each) => nextNumber() % (supportsPruning(each) ? 2 : 12) === 0)) {
    const positions = listLatePositions(rules);
    if (!positions.length) continue;
    const space = createSolverSpace(positions[0], rules);
    const search = createSearch(space, { capacityBits: 14, repetitionWeight: 1, shouldPrune: true });
    for (const position of positions.toReversed()) {
      const result = runJob(search(space.packPosition(position)));
      const expected = result !== 'full' && getSearchVerdict(position, rules, { capacityBits: 13 });
      if (!expected) break;
      assert.equal(
        result === 'exhausted' ? 'unwinnable' : 'winnable',
        expected,
        `${formatPosition(position)} under ${JSON.stringify(rules)}`,
      );
      counts[expected]++;
      if (expected === 'winnable') break;
    }
  }
  assert.ok(counts.winnable > 5 && counts.unwinnable > 100, JSON.stringify(counts));
});

test('partial-order reduction lets a run return to the card that it turned up', () => {
  const rules = rulesFor('spiderette');
  const position = parsePosition('(JC TC) KC QC / AC / (9C 8C) 7C 6C 5C 4C 3C 2C; foundations: KD KH KS', rules);
  assert.equal(getSearchVerdict(position, rules, { capacityBits: 12, shouldPrune: true }), 'winnable');
});
