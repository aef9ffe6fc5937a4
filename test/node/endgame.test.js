import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parsePosition, rulesFor } from '../../src/engine/index.ts';
import { createPruningTest } from '../../src/solver/pruning.ts';
import { checkNarrowEndgames, checkSmallEndgames, createPositionTest, RULE_SETS } from '../support/endgame.js';
import { createSolverSpace, getSearchVerdict } from '../support/solver.js';

function assertNearlyComplete(counts) {
  assert.ok(counts.winnable > 10 && counts.proven > 10 && counts.proven >= 0.95 * counts.unwinnable, JSON.stringify(counts));
}

function assertProvenOnlyByEndgameTest(text, rules) {
  const position = parsePosition(text, rules);
  const space = createSolverSpace(position, rules);
  assert.equal(createPruningTest(space, 12)(space.start), false);
  assert.equal(createPositionTest(position, rules)(position), true);
  assert.equal(getSearchVerdict(position, rules, { capacityBits: 15, shouldPrune: true }), 'unwinnable');
}

for (const [kind, ruleSets] of Object.entries(RULE_SETS)) {
  test(`the ${kind} test proves only losses, and nearly all of them, on small positions`, () => {
    assertNearlyComplete(checkSmallEndgames(ruleSets, 'small endgames', 1000));
  });

  test(`the ${kind} test proves only losses, and nearly all of them, next to winning lines`, () => {
    assertNearlyComplete(checkNarrowEndgames(ruleSets, 'narrow endgames', 40));
  });
}

test('the matching test proves a loss that the relaxation misses, because a card cannot be both a target and collected', () => {
  assertProvenOnlyByEndgameTest('QC TC KS KC JS JC / QS; foundations: 9C KD KH TS', rulesFor('spidike'));
});

test('the layer test proves a loss that the relaxation misses, because one gap cannot exchange two covered cards', () => {
  assertProvenOnlyByEndgameTest(
    `KC / (7S) KD 3D 2D AS QC JC TC 9H / 6H 5S 4H 3H 2H AH 2C AD / (6D 9D TH) JH QS JS TS 9S 8S 7C 6C 5C 4C / KH QD / 3S /
     (8C 7D 5D 4D 8H) KS QH JD TD 9C 8D 7H 6S 5H 4S 3C 2S AC`,
    rulesFor('spiderette'),
  );
});

const NARROW_WINS = [
  `2C AS 3S 2D AH 9C 8C 7C 6S 5S 4S 3H 2H / 5C KH QS KS / - / QC JC TD 9D 8D 7D 6D 5D 4C 3C 2S AC /
   (6C KD QD) JS TC 5H 4H 8H QH JH TH / (9S 3D AD 7S KC) TS 9H 8S 7H 6H / (JD) 4D`,
  `(3D 5D) 5S 4D 3S 2C AD QS JS TS 9C 8D 7D 6D JD / 5C 8C 7C 2D AS 2H AC 9H 7H / TC 5H TH KD QC JH 4S 3H / 7S 6C 9S 4H /
   (KC) 8S 4C 3C 6H QH 8H / (2S) TD / (9D) KH QD JC KS AH 6S`,
  `5S 4C 3H 2C AD TS 9S 8S 7C JC TD 9C 8C 7D 6D 5C 4S 2H / KH QD JH 8D 7S 5H / AH 6S / 4H / (AS) 9D 8H 7H 6H 5D 4D 2D /
   (TC 3D 3S AC) JD KS QS QH JS TH / (KD QC 3C 2S 9H 6C) KC`,
];

test('with the layer test, a search finds wins that lie behind more lost arrangements than it can hold', () => {
  const rules = rulesFor('spiderette');
  const settings = { capacityBits: 15, shouldPrune: true };
  for (const text of NARROW_WINS) {
    const position = parsePosition(text, rules);
    assert.equal(getSearchVerdict(position, rules, settings), undefined, text);
    for (const endgameDelay of [0, 500])
      assert.equal(getSearchVerdict(position, rules, { ...settings, endgameCacheBits: 16, endgameDelay }), 'winnable', text);
  }
});
