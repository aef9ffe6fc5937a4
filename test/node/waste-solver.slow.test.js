import assert from 'node:assert/strict';
import { test } from 'node:test';
import alea from 'seedrandom/lib/alea.js';
import { rulesFor } from '../../src/engine/index.ts';
import { checkHintsInDeal } from '../support/solver.js';
import { checkAgainstBruteForce, checkSlotReductions, WASTE_RULES } from '../support/waste-solver.js';

test('verdicts agree with brute force on small positions under every combination of toggles', () => {
  const counts = checkAgainstBruteForce(WASTE_RULES, alea('all toggles'));
  assert.ok(counts.winnable > 200 && counts.unwinnable > 200, JSON.stringify(counts));
});

test("the reductions of Klondike's search change no verdict in 1,500 positions", () => {
  const counts = checkSlotReductions(alea('more reductions'), 1500);
  assert.ok(counts.winnable > 400 && counts.unwinnable > 400, JSON.stringify(counts));
});

test('no hint is false in 40 Klondike deals', async () => {
  const kinds = new Set();
  for (let number = 1; number <= 40; number++) {
    const rules = rulesFor('klondike', { stockMode: number % 2 ? 'draw-1' : 'draw-3' });
    for (const kind of await checkHintsInDeal(number, rules, { fair: number % 5 > 0 })) kinds.add(kind);
  }
  assert.ok(['leads to', 'takes a card out of the waste', 'later turns up a card'].every((kind) => kinds.has(kind)));
});
