import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, rulesFor } from '../../src/engine/index.ts';
import { createFairShareFrontier, createRoundRobinFrontier } from '../../src/solver/frontier.ts';
import { DEAL, MOVE_BITS, MOVE_MASK, packMove } from '../../src/solver/packed.ts';
import { createNumberSource, createSolverSpace } from '../support/solver.js';

const rules = rulesFor('spiderette');
const space = createSolverSpace(deal(1, rules), rules);
const CAPACITY = 4096;
const MOVE = packMove(0, 1, 0);

const packLink = (id, move) => (id << MOVE_BITS) | move;

function pushLinks(frontier, round, move, count) {
  for (let id = 1; id <= count; id++) frontier.pushLink(round, id, packLink(id, move));
}

/** Plays `turnCount` turns, each with the work of its move, and returns how often each move was served. */
function countTurns(frontier, workByMove, turnCount) {
  const counts = { [DEAL]: 0, [MOVE]: 0 };
  frontier.endTurn(0);
  for (let turn = 0; turn < turnCount; turn++) {
    const move = frontier.popLink() & MOVE_MASK;
    counts[move]++;
    frontier.endTurn(workByMove[move]);
  }
  return counts;
}

for (const createFrontier of [createRoundRobinFrontier, createFairShareFrontier]) {
  test(`${createFrontier.name} returns each link once`, () => {
    const nextNumber = createNumberSource('frontier');
    const frontier = createFrontier(space, CAPACITY);
    const links = Array.from({ length: 1000 }, (_, index) => packLink(index + 1, nextNumber() % 2 ? DEAL : MOVE));
    for (const link of links) frontier.pushLink(nextNumber() % (space.rounds.length + 1), nextNumber() % 500, link);
    const served = [];
    for (let turn = 0; turn < 5 * links.length; turn++) {
      served.push(frontier.popLink());
      frontier.endTurn(nextNumber() % 100);
    }
    assert.deepEqual(
      served.filter(Boolean).sort((first, second) => first - second),
      links,
    );
    assert.equal(frontier.getFreeCapacity(), CAPACITY);
  });
}

test('the fair-share frontier divides work, so costly deals do not slow the moves of their round', () => {
  const frontier = createFairShareFrontier(space, CAPACITY);
  pushLinks(frontier, 1, DEAL, 1000);
  pushLinks(frontier, 1, MOVE, 1000);
  assert.deepEqual(countTurns(frontier, { [DEAL]: 50, [MOVE]: 1 }, 505), { [DEAL]: 5, [MOVE]: 500 });
});

test('a queue of the fair-share frontier earns no turns while it is empty', () => {
  const frontier = createFairShareFrontier(space, CAPACITY);
  pushLinks(frontier, 1, MOVE, 1000);
  countTurns(frontier, { [MOVE]: 1 }, 500);
  pushLinks(frontier, 1, DEAL, 1000);
  assert.deepEqual(countTurns(frontier, { [DEAL]: 1, [MOVE]: 1 }, 300), { [DEAL]: 100, [MOVE]: 200 });
});
