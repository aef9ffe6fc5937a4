import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parsePosition, rulesFor } from '../../src/engine/index.ts';
import { checkBackwardProofs, checkNarrowWins, checkSmallPositions, isProvenLost } from '../support/shape-proof.js';
import { getSearchVerdict } from '../support/solver.js';

test('the shape prover proves only losses, and nearly all of them, on small positions under all toggles', () => {
  const counts = checkSmallPositions('small shapes');
  assert.ok(counts.winnable > 10 && counts.proven > 10 && counts.proven >= 0.9 * counts.unwinnable, JSON.stringify(counts));
});

test('a search without reductions wins no position that a reused shape prover proves lost', () => {
  assert.ok(checkBackwardProofs('backward shapes', 4) > 1);
});

test('the shape prover proves no position near a winning line lost', () => {
  assert.ok(checkNarrowWins('narrow wins', 10) > 3);
});

test('the shape prover proves a loss that fills an exact search of the same capacity', () => {
  const rules = rulesFor('will-o-the-wisp');
  const position = parsePosition(
    'AD 2D 2C 8C / - / (QC) 7D JD 7S 3C / (8S AS) KC QS JH TC 9C AC 5D 4D / JC TD 9S 4H 4C 3S TH 9D 8H / 6C 6S 3H 2H AH 7H 6H / ' +
      '(QD 5S) 8D 7C 6D 5C 4S 3D JS TS 9H KD KH QH; stock: KS 2S 5H',
    rules,
  );
  assert.equal(getSearchVerdict(position, rules, { capacityBits: 15, shouldPrune: true }), undefined);
  assert.equal(isProvenLost(position, rules, { capacityBits: 15 }), true);
  assert.equal(isProvenLost(position, rules, { capacityBits: 11 }), false);
});
