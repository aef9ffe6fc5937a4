import assert from 'node:assert/strict';
import { test } from 'node:test';
import alea from 'seedrandom/lib/alea.js';
import { legalMoves, play, rulesFor } from '../../src/engine/index.ts';
import { createLayerSpace } from '../../src/solver/layer-space.ts';
import { createLayerPool } from '../../src/solver/layers.ts';
import { createLabel, dealRandomly, findWinningPositions, pickItem } from '../support/loss-proofs.js';
import { createSolverSpace } from '../support/solver.js';

const DEAL_COUNT = 30;
const WALK_LENGTH = 150;

const getStacksKey = ({ stacks }) => String(stacks.map(({ id }) => id).sort());

test('a closed state has each arrangement on a random walk of reversible moves', () => {
  const rules = rulesFor('spiderette');
  const random = alea('closed layers');
  const { loadState, closeState } = createLayerSpace(createLayerPool(() => {}));
  let stepCount = 0;
  for (let index = 0; index < DEAL_COUNT; index++) {
    const start = dealRandomly(rules, random);
    const space = createSolverSpace(start, rules);
    const loadPosition = (position) => loadState(space.packPosition(position).stacks);
    const endgames = (findWinningPositions(start, rules) ?? []).filter(
      ({ stock, foundations }) => !stock.length && !foundations.length,
    );
    for (const origin of endgames.filter((_, moveCount) => moveCount % 4 === 0)) {
      const closed = closeState(loadPosition(origin));
      let position = origin;
      for (let attempt = 0; attempt < WALK_LENGTH; attempt++) {
        const next = play(position, pickItem(legalMoves(position, rules), random), rules);
        const state = loadPosition(next);
        if (next.foundations.length || getStacksKey(state) !== getStacksKey(closed)) continue;
        const isCovered = state.layers.every(({ arrangements }, rank) =>
          closed.layers[rank].arrangements.includes(arrangements[0]),
        );
        if (!isCovered) assert.fail(`${createLabel(origin, rules)} reaches ${createLabel(next, rules)}`);
        position = next;
        stepCount++;
      }
    }
  }
  assert.ok(stepCount > 10_000, String(stepCount));
});
