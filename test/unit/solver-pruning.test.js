import { expect } from '@open-wc/testing';
import alea from 'seedrandom/lib/alea.js';
import { deal, formatPosition, legalMoves, parsePosition, play, rulesFor } from '../../src/engine/index.ts';
import { createPruningTest, supportsPruning } from '../../src/solver/pruning.ts';
import { solve } from '../../src/solver/index.ts';
import { listRowRules, getSearchVerdict, createSolverSpace } from '../support/solver.js';

function isPruned(position, rules) {
  const space = createSolverSpace(position, rules);
  return createPruningTest(space, 12)(space.start);
}

/** A short search without pruning. */
const isQuicklyWon = (position, rules) => getSearchVerdict(position, rules, { capacityBits: 12 }) === 'winnable';

describe('createPruningTest', () => {
  it('prunes no winnable position on or near a winning line, under all toggles', async () => {
    const random = alea('dead ends');
    const counts = { onLine: 0, pruned: 0 };
    for (const rules of listRowRules().filter(supportsPruning)) {
      let position = deal(Math.floor(random() * 1e6), rules);
      if (!isQuicklyWon(position, rules)) continue;
      for (const move of (await solve(position, rules, { timeMs: 100_000 })).moves) {
        if (position.stock.length <= position.columns.length) {
          expect(isPruned(position, rules), formatPosition(position)).to.be.false;
          counts.onLine++;
          let deviation = position;
          for (let moves, remaining = 4; remaining-- && (moves = legalMoves(deviation, rules)).length;)
            deviation = play(deviation, moves[Math.floor(random() * moves.length)], rules);
          if (isPruned(deviation, rules)) {
            expect(isQuicklyWon(deviation, rules), formatPosition(deviation)).to.be.false;
            counts.pruned++;
          }
        }
        position = play(position, move, rules);
      }
    }
    expect(counts.onLine).to.be.above(500);
    expect(counts.pruned).to.be.above(20);
  });

  it('counts a card as available if its twin is', () => {
    const rules = rulesFor('spider');
    const createPosition = (column) =>
      parsePosition(`KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S / (QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS) ${column}`, rules);
    expect(isPruned(createPosition('KS AS'), rules)).to.be.false;
    expect(isPruned(createPosition('AS KS'), rules)).to.be.true;
  });

  it('does not use a complete run as targets for other suits', () => {
    const rules = rulesFor('baby-spiderette');
    const hearts = 'KH QH JH / TH 9H 8H 7H 6H 5H 4H 3H 2H AH';
    const createPosition = (spades) => parsePosition(`${hearts} / (${spades}) KS`, rules);
    expect(isPruned(createPosition('QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS'), rules)).to.be.false;
    expect(isPruned(createPosition('QS JS AS 3S 5S 7S 9S 2S 4S 6S 8S TS'), rules)).to.be.true;
  });

  it('detects two cards that block each other', () => {
    const rules = rulesFor('spidike');
    const createPosition = (column) => parsePosition(`(JS) KS QH / ${column}; foundations: TS TH`, rules);
    expect(isPruned(createPosition('(JH KH) QS'), rules)).to.be.true;
    expect(isPruned(createPosition('(JH QS) KH / -'), rules)).to.be.false;
  });
});
