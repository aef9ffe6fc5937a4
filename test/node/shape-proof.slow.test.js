import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkBackwardProofs, checkNarrowWins, checkSmallPositions } from '../support/shape-proof.js';

test('the shape prover agrees with brute force on more small positions', () => {
  for (let seed = 0; seed < 5; seed++) assert.ok(checkSmallPositions(seed).proven > 10);
});

test('a search without reductions wins no position that a reused shape prover proves lost, in 100 games', () => {
  assert.ok(checkBackwardProofs(1, 100) > 50);
});

test('the shape prover proves no position near 100 winning lines lost', () => {
  assert.ok(checkNarrowWins(1, 100) > 40);
});
