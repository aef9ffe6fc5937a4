import assert from 'node:assert/strict';
import { test } from 'node:test';
import alea from 'seedrandom/lib/alea.js';
import { createDeck } from '../../src/engine/deck.ts';
import { formatMove, formatPosition, parseMove, parsePosition, rulesFor } from '../../src/engine/index.ts';
import { isWon, listLegalMoves } from '../../src/engine/moves.ts';
import { playMove } from '../../src/engine/play.ts';
import { findSafeCollection } from '../../src/engine/safe-collect.ts';
import { createGame } from '../../src/game/game.ts';
import { GameStore } from '../../src/game/store.ts';

function findCollection(text, toggles) {
  const rules = rulesFor('klondike', toggles);
  const move = findSafeCollection(parsePosition(text, rules), rules, new Set());
  return move && formatMove(move);
}

test('a card is spare once nothing can need it', () => {
  assert.equal(findCollection('9S / 2H; foundations: AH'), '2-f');
  assert.equal(findCollection('3H; foundations: 2C 2H AS'), undefined);
  assert.equal(findCollection('3H; foundations: 2C 2H 2S'), '1-f');
  // The 4 of spades could come back onto it, to take the 3 of diamonds.
  assert.equal(findCollection('5H; foundations: 4C 2D 4H 4S'), undefined);
  assert.equal(findCollection('5H; foundations: 4C 2D 4H 4S', { foundationReturn: false }), '1-f');
  assert.equal(findCollection('9S; waste: AH'), 'w-f');
  assert.equal(findCollection('9S; waste: AH', { stockMode: 'draw-3' }), undefined);
  assert.equal(findCollection('AH', { stockMode: 'row' }), undefined);
});

test('a card that the player has taken back stays', () => {
  const rules = rulesFor('klondike');
  const start = parsePosition('3S / 9D; stock: KC; foundations: 2H', rules);
  const store = new GameStore();
  store.start(createGame({ variant: 'klondike', rules }, start), { cause: 'dealt' });
  for (const text of ['f2H-1', 'deal']) assert.ok(store.move(parseMove(text, start, rules), 'player', true));
  assert.equal(formatPosition(store.game.history.at(-1).position), '3S 2H / 9D; waste: KC; foundations: AH');
});

/** Brute force. Undefined if the search is too large. */
function isWinnable(start, rules) {
  const positions = new Map([[formatPosition(start), start]]);
  for (const position of positions.values()) {
    if (isWon(position)) return true;
    if (positions.size > 400) return undefined;
    for (const move of listLegalMoves(position, rules)) {
      const next = playMove(position, move, rules);
      positions.set(formatPosition(next), next);
    }
  }
  return false;
}

test('a safe collection never costs the win', () => {
  const random = alea('safe collection');
  const choose = (...values) => values[Math.floor(random() * values.length)];
  const counts = { true: 0, false: 0 };
  for (let run = 0; run < 1500; run++) {
    const rules = rulesFor('klondike', {
      suits: choose(4, 4, 2),
      build: choose('any-suit', 'alternate-color'),
      stockMode: choose('draw-1', 'draw-3'),
      foundationReturn: choose(true, false),
    });
    const cards = createDeck(rules)
      .filter((card) => /[A2-4]/.test(card[0]) && random() < 0.9)
      .map((card) => [random(), card])
      .sort(([a], [b]) => a - b)
      .map(([, card]) => card);
    const columns = [0, 3, 6].map((first) => `(${cards.slice(first, first + 2).join(' ')}) ${cards[first + 2]}`);
    let position = parsePosition(`${columns.join(' / ')}; stock: ${cards.slice(9).join(' ')}`, rules);
    for (let step = Math.floor(random() * 30); step > 0 && !isWon(position); step--) {
      const moves = listLegalMoves(position, rules);
      if (moves.length) position = playMove(position, moves.find(({ type }) => type === 'collect') ?? choose(...moves), rules);
    }
    const move = findSafeCollection(position, rules, new Set());
    if (!move) continue;
    const [before, after] = [position, playMove(position, move, rules)].map((each) => isWinnable(each, rules));
    if (before === undefined || after === undefined) continue;
    counts[before]++;
    assert.equal(after, before, `${formatMove(move)} in ${formatPosition(position)} under ${JSON.stringify(rules)}`);
  }
  assert.ok(counts.true > 20 && counts.false > 20, JSON.stringify(counts));
});
