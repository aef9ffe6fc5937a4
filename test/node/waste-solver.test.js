import assert from 'node:assert/strict';
import { test } from 'node:test';
import alea from 'seedrandom/lib/alea.js';
import { deal, formatMove, formatPosition, parsePosition, play, rulesFor, status } from '../../src/engine/index.ts';
import { listReachableWasteCards } from '../../src/engine/waste.ts';
import { solve } from '../../src/solver/index.ts';
import { createLossProofJob } from '../../src/solver/waste/relaxation.ts';
import { fitsSlotLayout, SlotLayout } from '../../src/solver/waste/slot-layout.ts';
import { SlotSpace } from '../../src/solver/waste/slot-space.ts';
import { createSolveJob } from '../../src/solver/waste/solve.ts';
import { countDeals, UNREACHABLE } from '../../src/solver/waste/stock.ts';
import { limitSteps } from '../../src/util/scheduler.ts';
import { NO_TIMEOUT, runJob } from '../support/solver.js';
import {
  checkAgainstBruteForce,
  checkSlotReductions,
  searchSpace,
  solveByBruteForce,
  WASTE_RULES,
} from '../support/waste-solver.js';

const drawOne = rulesFor('klondike');
const drawThree = rulesFor('klondike', { stockMode: 'draw-3' });

const replayLine = (start, moves, rules) => moves.reduce((position, move) => play(position, move, rules), start);

test('verdicts agree with brute force on small positions under mixed toggles', () => {
  const random = alea('mixed toggles');
  const counts = checkAgainstBruteForce(
    WASTE_RULES.filter(() => random() < 0.2),
    random,
  );
  assert.ok(counts.winnable > 40 && counts.unwinnable > 40, JSON.stringify(counts));
});

test("the reductions of Klondike's search change no verdict", () => {
  const counts = checkSlotReductions(alea('reductions'), 150);
  assert.ok(counts.winnable > 40 && counts.unwinnable > 40, JSON.stringify(counts));
});

test('counts the deals to each card of the stock as the engine makes them', () => {
  const cards = ['2C', '3C', '4C', '5C', '6C', '7C', '8C'];
  for (const [rules, drawCount] of [
    [drawOne, 1],
    [drawThree, 3],
  ]) {
    for (let wasteLength = 0; wasteLength <= cards.length; wasteLength++) {
      const start = { ...parsePosition('KS', rules), waste: cards.slice(0, wasteLength), stock: cards.slice(wasteLength) };
      for (const [index, card] of cards.entries()) {
        let expected = listReachableWasteCards(start, rules).includes(card) ? 0 : UNREACHABLE;
        for (let position = start; expected >= 0 && position.waste.at(-1) !== card; expected++)
          position = play(position, { type: 'deal' }, rules);
        assert.equal(countDeals(index + 1, wasteLength, cards.length, drawCount), expected);
      }
    }
  }
});

for (const [text, rules] of [
  ['(QH) JS / (QC QS TS) KH / (KS KC) JC; waste: KD; foundations: TC QD JH 9S', drawThree],
  ['KC QH / (TD) TC / (JC QS 6D) 8D / (9D) KH QC JH; stock: 7D KS KD; waste: JD QD; foundations: 9C 5D TH JS', drawOne],
  ['(KS QH) JC TH / (6C KD KH) QS / 8C; stock: TC JH KC; waste: 7C 9C QC; foundations: 5C QD 9H JS', drawOne],
]) {
  test(`wins ${text} only by taking a card back`, async () => {
    const position = parsePosition(text, rules);
    assert.equal(status(replayLine(position, (await solve(position, rules, NO_TIMEOUT)).moves, rules), rules), 'won');
    assert.equal(solveByBruteForce(position, { ...rules, foundationReturn: false }, 10_000), 'unwinnable');
  });
}

test('collects a card early if the other card of its pair has to take its place', () => {
  const text = 'KD QC JH / (6C QH) TC 9D / (TD 8C 8D KS 7C QS) QD JC; stock: KC; waste: JS JD KH 9C; foundations: 5C 7D TH TS';
  const position = parsePosition(text, drawOne);
  assert.equal(searchSpace(new SlotSpace(new SlotLayout(position), drawOne), position, drawOne), 'winnable');
});

test('wins a partial deck, and a column whose face-up cards are out of order', async () => {
  for (const text of ['(AS) 2S / 3H; stock: 2H AH', 'JS QH / QS KS / KH / -; foundations: KC KD JH TS']) {
    const position = parsePosition(text, drawOne);
    assert.equal(fitsSlotLayout(position, drawOne), false);
    assert.equal(status(replayLine(position, (await solve(position, drawOne, NO_TIMEOUT)).moves, drawOne), drawOne), 'won');
  }
});

test('proves by a relaxed game a loss that has millions of states', () => {
  for (const rules of [drawOne, drawThree]) {
    assert.equal(runJob(createLossProofJob(deal(74, rules), rules)), true);
    assert.equal(runJob(limitSteps(createSolveJob(deal(74, rules), rules), 10_000))?.verdict, 'unwinnable');
  }
});

test('finds short lines, which never turn the stock through a position twice', () => {
  for (const rules of [drawOne, drawThree]) {
    const lengths = [];
    for (let number = 101; lengths.length < 15; number++) {
      const start = deal(number, rules);
      const { moves } = runJob(limitSteps(createSolveJob(start, rules), 3000)) ?? {};
      if (!moves) continue;
      let position = start;
      const keys = moves.map((move) => formatPosition((position = play(position, move, rules))));
      assert.equal(status(position, rules), 'won');
      assert.equal(new Set(keys).size, keys.length, `deal ${number}`);
      lengths.push(moves.length);
    }
    assert.ok(lengths.sort((a, b) => a - b)[7] < 150, lengths.join());
  }
});

test('finishes a game with every card face up in few passes through the stock', async () => {
  const position = parsePosition('KS QH JC / KH QC / KD / -; stock: QD JS JD JH KC QS; foundations: TC TD TH TS', drawOne);
  const { moves } = await solve(position, drawOne, NO_TIMEOUT);
  assert.ok(moves.filter(({ type }) => type === 'deal').length <= 7, moves.map(formatMove).join(' '));
});

for (const [variant, toggles] of [
  ['klondike', { autoCollect: true }],
  ['klondike', { emptyColumn: 'any', foundationReturn: false }],
  ['klondike', { build: 'any-suit', groupMove: 'same-suit', suits: 2 }],
  ['klondike', { layout: 'spider' }],
  ['spiderette', { stockMode: 'draw-3' }],
]) {
  test(`wins one of three deals of ${variant} under ${JSON.stringify(toggles)}`, () => {
    const rules = rulesFor(variant, toggles);
    const isWon = (start) => {
      const { moves = [] } = runJob(limitSteps(createSolveJob(start, rules), 20_000)) ?? {};
      return status(replayLine(start, moves, rules), rules) === 'won';
    };
    assert.ok([1, 2, 3].some((number) => isWon(deal(number, rules))));
  });
}

test('knows that no run of one suit can be built in alternate colours', async () => {
  const rules = rulesFor('klondike', { goal: 'runs' });
  assert.deepEqual(await solve(deal(1, rules), rules, NO_TIMEOUT), { verdict: 'unwinnable' });
});
