import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, formatPosition, parsePosition, play, rulesFor, status } from '../../src/engine/index.ts';
import { createFairGameJob, createPlanJob } from '../../src/solver/fair-player.ts';
import { getVisiblePosition } from '../../src/solver/visible.ts';
import { createNumberSource, listRowRules, runJob } from '../support/solver.js';

const oneSuit = rulesFor('spider', { suits: 1 });
const KING_TO_TWO = 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S';

const planMoves = (position, rules, options) => runJob(createPlanJob(getVisiblePosition(position), rules, options));

test('replanning after every move never repeats a position with two decks', () => {
  const nextNumber = createNumberSource('two decks');
  const ruleSets = listRowRules().filter(({ layout }) => layout === 'spider');
  const sample = Array.from({ length: 5 }, () => ruleSets[nextNumber() % ruleSets.length]);
  let longPlanCount = 0;
  for (const rules of [oneSuit, rulesFor('spider', { suits: 2 }), ...sample]) {
    const seen = new Set();
    for (let position = deal(nextNumber(), rules); ;) {
      const key = formatPosition(position);
      assert.ok(!seen.has(key), `${key} under ${JSON.stringify(rules)}`);
      seen.add(key);
      const { moves } = planMoves(position, rules, { capacityBits: 9 });
      if (!moves.length) break;
      if (moves.length > 8) longPlanCount++;
      position = play(position, moves[0], rules);
    }
  }
  assert.ok(longPlanCount > 10, `${longPlanCount} long plans`);
});

test('fills eight gaps so that the stock can deal', () => {
  const position = parsePosition(`${KING_TO_TWO} / ${KING_TO_TWO}${' / -'.repeat(8)}; stock: AS AS`, oneSuit);
  const { moves, isComplete } = planMoves(position, oneSuit);
  assert.ok(isComplete);
  assert.deepEqual(moves.at(-1), { type: 'deal' });
});

test('does not collect a run that would leave too few cards for the stock to deal', () => {
  const position = parsePosition(`${KING_TO_TWO} / (9S) 7S AS / KS / - / -; stock: QS JS TS`, oneSuit);
  const { moves } = planMoves(position, oneSuit);
  const end = moves.reduce((current, move) => play(current, move, oneSuit), position);
  assert.equal(status(end, oneSuit), 'playing');
  assert.deepEqual(end.foundations, []);
});

test('finishes the last run among many gaps', () => {
  const position = parsePosition('4S / KS QS JS TS / 9S / 3S / 7S / AS / 5S / 2S / 6S / 8S', oneSuit);
  assert.equal(status(runJob(createFairGameJob(position, oneSuit)), oneSuit), 'won');
});
