// Small positions with a waste, and an oracle for them that shares only the engine with the solver.
import assert from 'node:assert/strict';
import { createCard, getRank } from '../../src/engine/cards.ts';
import { getDeckSuits } from '../../src/engine/deck.ts';
import { isWon, listLegalMoves } from '../../src/engine/moves.ts';
import { applyAutomaticMoves, playMove } from '../../src/engine/play.ts';
import { formatPosition } from '../../src/engine/format-position.ts';
import { sortFoundations } from '../../src/engine/position.ts';
import { hasWaste, rulesFor } from '../../src/engine/rules.ts';
import { CardSpace } from '../../src/solver/waste/card-space.ts';
import { LineBuilder } from '../../src/solver/waste/line-builder.ts';
import { createSearchJob } from '../../src/solver/waste/search.ts';
import { fitsSlotLayout, SlotLayout } from '../../src/solver/waste/slot-layout.ts';
import { SlotSpace } from '../../src/solver/waste/slot-space.ts';
import { createSolveJob } from '../../src/solver/waste/solve.ts';
import { listRulesWithFixedToggle, runJob } from './solver.js';

/** Every combination of the toggles that affect play with a waste. */
export const WASTE_RULES = listRulesWithFixedToggle('dealOnEmpty').filter((rules) => hasWaste(rules) && rules.layout !== 'even');

const SEARCH_SETTINGS = { capacityBits: 14, beamWidth: 1, lengthWeight: 0 };

const pickIndex = (random, length) => Math.floor(random() * length);

/** The cards in play and the foundations, for about `cardCount` cards. Under `runs` they are one set of Ace to King. */
function chooseCards(rules, random, cardCount) {
  const suits = getDeckSuits(rules);
  const heights = suits.map(() => 13);
  if (rules.goal === 'runs') heights[0] = 0;
  else for (let count = 0; count < cardCount; count++) heights[pickIndex(random, suits.length)]--;
  const listRemaining = (suit, index) =>
    Array.from({ length: 13 - heights[index] }, (_, offset) => createCard(13 - offset, suit));
  const foundations = suits.flatMap((suit, index) => (heights[index] > 0 ? createCard(heights[index], suit) : []));
  return { cards: suits.flatMap(listRemaining), foundations: sortFoundations(foundations) };
}

/** A random position of the whole deck, in which about `cardCount` cards are not collected. Lower cards tend to lie deeper. */
export function createSmallPosition(rules, random, cardCount, columnCount) {
  const { cards, foundations } = chooseCards(rules, random, cardCount);
  const sortKeys = cards.map((card) => ({ card, key: getRank(card) + 12 * random() }));
  const piles = Array.from({ length: columnCount + 2 }, () => []);
  for (const { card } of sortKeys.sort((a, b) => a.key - b.key)) piles[pickIndex(random, piles.length)].push(card);
  const [waste, stock, ...columnCards] = piles;
  const columns = columnCards.map((each) => ({ cards: each, hidden: Math.max(0, each.length - 1) }));
  let { position } = applyAutomaticMoves({ columns, stock, waste, foundations }, rules);
  for (let moveCount = pickIndex(random, cardCount >> 1); moveCount > 0; moveCount--) {
    const moves = listLegalMoves(position, rules).filter(({ type }) => type !== 'collect');
    if (moves.length) position = playMove(position, moves[pickIndex(random, moves.length)], rules);
  }
  return position;
}

/** Tries every legal move, with no reduction. Returns undefined beyond `positionLimit` positions. */
export function solveByBruteForce(start, rules, positionLimit) {
  const seenKeys = new Set([formatPosition(start)]);
  for (const stack = [start]; stack.length;) {
    const position = stack.pop();
    if (isWon(position)) return 'winnable';
    // Collections go on the stack last, so that they are tried first.
    const moves = listLegalMoves(position, rules).sort((a, b) => Number(a.type === 'collect') - Number(b.type === 'collect'));
    for (const next of moves.map((move) => playMove(position, move, rules))) {
      const key = formatPosition(next);
      if (!seenKeys.has(key)) stack.push(next);
      seenKeys.add(key);
    }
    if (seenKeys.size > positionLimit) return undefined;
  }
  return 'unwinnable';
}

/** The verdict of one search of `space`, or undefined if it reaches its capacity. The engine replays a winning line. */
export function searchSpace(space, start, rules, capacityBits = SEARCH_SETTINGS.capacityBits) {
  const line = runJob(createSearchJob(space, { ...SEARCH_SETTINGS, capacityBits }));
  if (line === 'full') return undefined;
  if (line === 'exhausted') return 'unwinnable';
  const builder = new LineBuilder(start, rules);
  for (const move of line) space.playMove(builder, move);
  return isWon(builder.position) ? 'winnable' : 'a line that does not win';
}

const formatCase = (position, rules) => `${formatPosition(position)} under ${JSON.stringify(rules)}`;

/** Compares the solver with brute force on one small position for each of `ruleSets`. Returns how often each verdict occurred. */
export function checkAgainstBruteForce(ruleSets, random) {
  const counts = { winnable: 0, unwinnable: 0 };
  for (const rules of ruleSets) {
    const position = createSmallPosition(rules, random, 11, 2 + pickIndex(random, 2));
    const expected = solveByBruteForce(position, rules, 400);
    if (!expected) continue;
    counts[expected]++;
    const verdicts = [
      runJob(createSolveJob(position, rules)).verdict,
      searchSpace(new CardSpace(position, rules), position, rules),
    ];
    assert.deepEqual(verdicts, [expected, expected], formatCase(position, rules));
  }
  return counts;
}

/**
 * Compares the search of slots with the search of cards, which defers no move, on `positionCount` Klondike positions that are
 * too large for brute force. A won position must also be won with a column spread out.
 */
export function checkSlotReductions(random, positionCount) {
  const counts = { winnable: 0, unwinnable: 0 };
  for (let index = 0; index < positionCount; index++) {
    const rules = rulesFor('klondike', { stockMode: index % 2 ? 'draw-1' : 'draw-3', foundationReturn: index % 8 > 1 });
    const position = createSmallPosition(rules, random, 14 + pickIndex(random, 20), 3 + pickIndex(random, 3));
    const expected = fitsSlotLayout(position, rules) && searchSpace(new CardSpace(position, rules), position, rules, 13);
    if (!expected) continue;
    counts[expected]++;
    for (const countsDeals of [false, true]) {
      const space = new SlotSpace(new SlotLayout(position), rules, { countsDeals });
      assert.equal(searchSpace(space, position, rules, countsDeals ? 16 : 14), expected, formatCase(position, rules));
    }
    if (expected === 'unwinnable') continue;
    const relaxedSpace = new SlotSpace(new SlotLayout(position, [pickIndex(random, 3)]), rules);
    assert.notEqual(runJob(createSearchJob(relaxedSpace, SEARCH_SETTINGS)), 'exhausted', formatCase(position, rules));
  }
  return counts;
}
