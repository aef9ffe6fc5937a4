import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, formatMove, formatPosition } from '../../src/engine/index.ts';
import { listLegalMoves } from '../../src/engine/moves.ts';
import { playMove } from '../../src/engine/play.ts';
import { createMoveGenerator } from '../../src/solver/move-ordering.ts';
import { packEngineMove, unpackMove } from '../../src/solver/packed.ts';
import { copyState } from '../../src/solver/search-space.ts';
import { createNumberSource, createSolverSpace, listRowRules } from '../support/solver.js';

const MOVES_PER_GAME = 40;

const describeState = ({ stacks, round }) => `${stacks.map(({ id }) => id)} ${round}`;

test('packed moves and their results agree with the engine in random games, under all toggles', () => {
  const nextNumber = createNumberSource('search space');
  const playedKinds = new Set();
  for (const rules of listRowRules()) {
    let position = deal(nextNumber(), rules);
    const space = createSolverSpace(position, rules);
    const state = copyState(space.start);
    let generatedMoves;
    const generateMoves = createMoveGenerator(space, { repetitionWeight: 1 }, (round, cost, move) => generatedMoves.push(move));
    for (let legalMoves, count = 0; count < MOVES_PER_GAME && (legalMoves = listLegalMoves(position, rules)).length; count++) {
      const label = `${formatPosition(position)} under ${JSON.stringify(rules)}`;
      generatedMoves = [];
      generateMoves(state, 0, 0);
      // Without a stock, the generator omits equivalent moves to gaps.
      if (position.stock.length || position.columns.every(({ cards }) => cards.length)) {
        const actual = generatedMoves.map((move) => formatMove(unpackMove(move, position)));
        assert.deepEqual(actual.sort(), legalMoves.map(formatMove).sort(), label);
      }
      const move = legalMoves[nextNumber() % legalMoves.length];
      assert.ok(space.applyMove(state, packEngineMove(move, position)), label);
      position = playMove(position, move, rules);
      assert.equal(describeState(state), describeState(space.packPosition(position)), label);
      playedKinds.add(move.to === 9 ? `${move.type} to the last column` : move.type);
    }
  }
  assert.deepEqual([...playedKinds].sort(), [
    'collect',
    'deal',
    'move',
    'move to the last column',
    'return',
    'return to the last column',
  ]);
});
