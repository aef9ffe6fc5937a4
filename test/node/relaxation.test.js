import assert from 'node:assert/strict';
import { test } from 'node:test';
import alea from 'seedrandom/lib/alea.js';
import { legalMoves, play, rulesFor } from '../../src/engine/index.ts';
import { createRelaxationSearch } from '../../src/solver/relaxation-search.ts';
import { createLabel, dealRandomly, pickItem } from '../support/loss-proofs.js';
import { createSolverSpace } from '../support/solver.js';

const DEAL_COUNT = 300;
const PLAYOUTS_PER_DEAL = 8;
/** Searches with more states may have reached their limit. */
const MAX_STATE_COUNT = 900;

/** Plays at random until at most one stock round is left. */
function playToLastRound(start, rules, random) {
  let position = start;
  for (let moves; position.stock.length > position.columns.length && (moves = legalMoves(position, rules)).length;)
    position = play(position, pickItem(moves, random), rules);
  return position;
}

// The reductions depend on the order in which moves are tried, so one that skips too much gives two verdicts.
for (const [variant, toggles] of [['spiderette'], ['spidike'], ['spidike', { emptyColumn: 'any' }]]) {
  test(`the relaxation's verdict does not depend on the order of the columns, in ${variant} ${JSON.stringify(toggles ?? {})}`, () => {
    const rules = rulesFor(variant, { ...toggles, dealOnEmpty: true });
    const random = alea('column order');
    const counts = { true: 0, false: 0 };
    for (let index = 0; index < DEAL_COUNT; index++) {
      const start = dealRandomly(rules, random);
      const space = createSolverSpace(start, rules);
      const [forward, backward] = [createRelaxationSearch(space, 12), createRelaxationSearch(space, 12)];
      for (let playout = 0; playout < PLAYOUTS_PER_DEAL; playout++) {
        const position = playToLastRound(start, rules, random);
        const { stacks, round } = space.packPosition(position);
        const verdicts = [forward.proveLoss(stacks, round), backward.proveLoss(stacks.toReversed(), round)];
        if (Math.max(forward.getStateCount(), backward.getStateCount()) > MAX_STATE_COUNT) continue;
        assert.equal(verdicts[0], verdicts[1], createLabel(position, rules));
        counts[verdicts[0]]++;
      }
    }
    assert.ok(counts.true > 100 && counts.false > 100, JSON.stringify(counts));
  });
}
