// Under any toggles, a task that a line of legal moves completes is accepted, and never reported as impossible.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { readConfig } from '../../src/attributes/config.ts';
import { createDeck } from '../../src/engine/deck.ts';
import { formatMove, legalMoves, parsePosition, status } from '../../src/engine/index.ts';
import { computeOutcome } from '../../src/engine/play.ts';
import { hasWaste } from '../../src/engine/rules.ts';
import { checkLesson } from '../../src/lessons/check.ts';
import { evaluateTask } from '../../src/lessons/judge.ts';
import { runToCompletion } from '../../src/lessons/search.ts';
import { anyRules } from '../support/arbitrary.js';

/** Three columns of low cards, so that twins meet and foundations start. */
function createPosition(rules, pickIndex) {
  const hasFoundation = rules.goal === 'foundations';
  const deck = createDeck(rules).filter((card) => /^[A234]/.test(card));
  if (hasFoundation) for (const card of ['AS', '2S']) deck.splice(deck.indexOf(card), 1);
  const draw = () => deck.splice(pickIndex(deck.length), 1)[0];
  const waste = hasWaste(rules) ? `; waste: ${draw()} ${draw()}` : '';
  return `(${draw()}) ${draw()} / ${draw()} / ${draw()}; stock: ${draw()} ${draw()}${waste}${hasFoundation ? '; foundations: 2S' : ''}`;
}

test('a task that a legal line completes is done by that line, and gets no warning', async () => {
  const seenMoves = new Set();
  const property = fc.property(anyRules, fc.array(fc.noBias(fc.nat()), { minLength: 16, maxLength: 16 }), (rules, numbers) => {
    const stream = numbers.values();
    const pickIndex = (length) => stream.next().value % length;
    const position = createPosition(rules, pickIndex);
    let current = parsePosition(position, rules);
    const moves = [];
    const goals = new Set();
    for (let options; moves.length < 4 && (options = legalMoves(current, rules)).length;) {
      const move = options[pickIndex(options.length)];
      const outcome = computeOutcome(current, move, rules);
      moves.push(move);
      current = outcome.position;
      seenMoves.add(formatMove(move)[0]);
      if (outcome.revealed.length) goals.add('reveal');
      if (outcome.collected.length && moves.every(({ type }) => type !== 'return')) goals.add('collect');
      if (status(current, rules) === 'won') goals.add('win');
    }
    fc.pre(moves.length > 0);

    for (const task of [moves.map(formatMove).join(' '), ...goals]) {
      const config = readConfig({ ...rules, position, task: `${task} in ${moves.length}` });
      const context = `${task} on ${position}`;
      assert.deepEqual(runToCompletion(checkLesson(config)), [], context);
      const { start, task: parsedTask } = config.lesson;
      const statuses = moves.map((_, index) => evaluateTask(parsedTask, start, moves.slice(0, index + 1), rules).status);
      assert.ok(statuses.at(-1) === 'done' && !statuses.includes('failed'), `${context}: ${statuses}`);
    }
  });
  await fc.assert(property, { seed: 25, numRuns: 150, endOnFailure: true });
  assert.deepEqual([...seenMoves].sort(), ['1', '2', '3', 'd', 'f', 'w']);
});
