import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkNarrowEndgames, checkSmallEndgames, RULE_SETS } from '../support/endgame.js';

for (const [kind, ruleSets] of Object.entries(RULE_SETS)) {
  test(`the ${kind} test agrees with brute force on more small positions`, () => {
    assert.ok(checkSmallEndgames(ruleSets, 1, 3000).proven > 300);
  });

  test(`the ${kind} test proves no winnable position lost next to the winning lines of 600 deals`, () => {
    assert.ok(checkNarrowEndgames(ruleSets, 1, 600).proven > 200);
  });
}
