import assert from 'node:assert/strict';
import { test } from 'node:test';
import alea from 'seedrandom/lib/alea.js';
import { deal, formatPosition, parseLine, parsePosition, rulesFor, status } from '../../src/engine/index.ts';
import { listLegalMoves } from '../../src/engine/moves.ts';
import { playMove } from '../../src/engine/play.ts';
import { listCardsInPlay } from '../../src/engine/position.ts';
import { createDeadEndJob } from '../../src/solver/dead-end.ts';
import { hasRevealedCard, shuffleHiddenCards } from '../support/reasons.js';
import { createNumberSource, listPositions, listRulesWithFixedToggle, playSimpleGame, runJob } from '../support/solver.js';

const isDeadEnd = (position, rules) => runJob(createDeadEndJob(position, rules));

/** Tries every legal move, with no symmetry reduction. Returns undefined beyond `limit` positions. */
function isDeadEndByBruteForce(start, rules, limit) {
  const positions = new Map([[formatPosition(start), start]]);
  for (const position of positions.values()) {
    for (const move of listLegalMoves(position, rules)) {
      const next = playMove(position, move, rules);
      const hasUsedStock = next.stock.length + next.waste.length < start.stock.length + start.waste.length;
      if (hasRevealedCard(start, next, rules) || hasUsedStock || listCardsInPlay(next).length < listCardsInPlay(start).length)
        return false;
      positions.set(formatPosition(next), next);
    }
    if (positions.size > limit) return undefined;
  }
  return status(start, rules) !== 'won';
}

test('agrees with brute force under mixed toggles, whatever the unseen cards', () => {
  const random = alea('dead ends');
  const nextNumber = createNumberSource('deals');
  const counts = { true: 0, false: 0 };
  for (const rules of listRulesWithFixedToggle().filter(() => random() < 1 / 12)) {
    for (const position of playSimpleGame(deal(nextNumber(), rules), rules).slice(-3)) {
      const expected = isDeadEndByBruteForce(position, rules, 200);
      if (expected === undefined) continue;
      counts[expected]++;
      const label = `${formatPosition(position)} under ${JSON.stringify(rules)}`;
      assert.equal(isDeadEnd(position, rules), expected, label);
      assert.equal(isDeadEnd(shuffleHiddenCards(position, random, rules), rules), expected, label);
    }
  }
  assert.ok(counts.true > 100 && counts.false > 100, JSON.stringify(counts));
});

test('finds the dead end in Spiderette deal 4, where moves are still legal', () => {
  const rules = rulesFor('spiderette');
  const start = deal(4, rules);
  const line = '7-2 5-7 6-5 1-4 2-1x2 deal 2-6 6-5x2 5-7x3 deal 1-2 1-5 4-7 6-2 deal 4-5 7-5 6-1 deal 2-1 2-1 3-5';
  const positions = listPositions(start, parseLine(line, start, rules), rules);
  assert.equal(status(positions.at(-1), rules), 'playing');
  assert.equal(isDeadEnd(positions.at(-1), rules), true);
  assert.ok(positions.every((position) => !position.stock.length || !isDeadEnd(position, rules)));
});

for (const [text, toggles, expected] of [
  ['- / -', {}, false],
  ['KC 8H 7S / KD 8D', {}, true],
  ['KC 8H 7S / KD 8D; stock: 2C', {}, false],
  ['9S 8S / -; stock: 2C', {}, false],
  ['9S 8S / -; stock: 2C', { emptyColumn: 'king' }, true],
  ['(2C) 8S 7H / 8D / KC 9S', {}, false],
  ['(2C) 9S / 5D; stock: 8H 3C', { stockMode: 'draw-1' }, false],
  ['(2C) 9S / 5D; stock: 8H 3C', { stockMode: 'draw-3' }, true],
  ['(2C) 9S / 5D; stock: 3C; waste: 8H', { stockMode: 'draw-3' }, false],
  ['KC 9S 8H / QD 9C; stock: 8D', { stockMode: 'draw-1', build: 'alternate-color' }, false],
  ['(5C) 2S / 4C; foundations: 3H', rulesFor('klondike'), false],
  ['(5C) 9S / 4C; stock: KD; foundations: 3H', rulesFor('klondike'), true],
  ['AS', { goal: 'foundations', autoCollect: false }, false],
]) {
  test(`returns ${expected} for ${text} under ${JSON.stringify(toggles)}`, () => {
    const rules = rulesFor('spiderette', toggles);
    assert.equal(isDeadEnd(parsePosition(text, rules), rules), expected);
  });
}

test('returns false when the budget runs out', () => {
  const rules = rulesFor('spiderette');
  assert.equal(
    isDeadEnd(parsePosition('9S 8S 7S 6S / 9H 8H 7H 6H / 9D 8D 7D 6D / 9C 8C 7C 6C / - / - / -', rules), rules),
    false,
  );
});
