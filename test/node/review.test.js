import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, parseLine, parsePosition, play, rulesFor } from '../../src/engine/index.ts';
import { Adviser } from '../../src/solver/adviser.ts';
import { solve } from '../../src/solver/index.ts';
import { reviewGame } from '../../src/solver/review.ts';
import { describeReview } from '../../src/text/describe-review.ts';
import { createTranslator } from '../../src/text/translate.ts';
import { followHints, listPositions, NO_TIMEOUT, useStepClock } from '../support/solver.js';

const t = createTranslator('en');

/** Plays `line`, and then fair hints to the end. */
async function playGame(dealNumber, line, rules) {
  const start = deal(dealNumber, rules);
  const opening = parseLine(line, start, rules);
  const { hints } = await followHints(new Adviser(rules), listPositions(start, opening, rules).at(-1), { fair: true });
  const moves = [...opening, ...hints.map(({ move }) => move)];
  return { positions: listPositions(start, moves, rules), moves };
}

for (const [variant, dealNumber, line] of [
  ['spiderette', 5, '3-6 3-4 5-2 3-5 7-3'],
  ['spidike', 6, ''],
]) {
  for (const fair of [false, true]) {
    test(`the review of ${variant} ${dealNumber} shows the move that a hint then gives, with fair ${fair}`, async (context) => {
      useStepClock(context, 0.005);
      const rules = rulesFor(variant);
      const { positions, moves } = await playGame(dealNumber, line, rules);
      const adviser = new Adviser(rules);
      const { turningPoint } = await reviewGame(adviser, positions, moves, { fair });
      const { index, better, hint, foreseeable } = turningPoint;
      const findHint = async (options) => (await adviser.findHint(positions[index], positions.slice(0, index), options)).hint;
      assert.equal(hint === null, fair && !foreseeable);
      if (hint) assert.deepEqual(await findHint({ fair }), hint);
      assert.deepEqual((await findHint()).move, better);
      assert.equal((await solve(play(positions[index], better, rules), rules, NO_TIMEOUT)).verdict, 'winnable');
    });
  }
}

const spidike = rulesFor('spidike');
const position = parsePosition('8S / 9D; stock: 2C', spidike);
const hint = { move: { type: 'move', from: 0, to: 1, count: 1 } };
const BETTER = 'Better: Move the 8 of spades onto the 9 of diamonds.';
const LOST = 'The game could not be won after dealing from the stock.';

for (const [point, nextVerdict, expected] of [
  [
    { hint, foreseeable: true },
    'unwinnable',
    `You gave the win away by dealing from the stock. ${BETTER} The visible cards called for that.`,
  ],
  [{ hint, isBadLuck: true }, 'unwinnable', `${LOST} ${BETTER} The visible cards did not point to it: bad luck.`],
  [{ hint: null, isBadLuck: true }, 'unwinnable', `${LOST} It was a sound move on the visible cards: bad luck.`],
  [{ hint }, 'unwinnable', `${LOST} ${BETTER}`],
  [{ hint, foreseeable: true }, 'unknown', `No win was found after dealing from the stock. ${BETTER}`],
]) {
  test(`describes a turning point as: ${expected}`, () => {
    const review = { verdicts: ['winnable', nextVerdict], turningPoint: { index: 0, played: { type: 'deal' }, ...point } };
    assert.equal(describeReview(t, review, 0, position, spidike), expected);
  });
}

test('describes the other positions by their verdicts', () => {
  const describeStart = (verdicts, start = position) => describeReview(t, { verdicts }, 0, start, spidike);
  assert.equal(describeStart([undefined]), t('verdict-pending'));
  assert.equal(describeStart(['winnable']), t('verdict-winnable'));
  assert.equal(describeStart(['unwinnable']), t('neverWinnable'));
  assert.equal(describeStart(['winnable'], parsePosition('-', spidike)), t('winnableThroughout'));
});

test('the review of a Spider game finds its last win where each search is slow and no loss can be proven', async (context) => {
  const WIN_MS = 100;
  const LAST_WIN = 3;
  let now = 0;
  context.mock.method(performance, 'now', () => now);
  const rules = rulesFor('spider');
  const positions = Array.from({ length: 80 }, (_, index) => ({ index }));
  const adviser = {
    rules,
    async solve({ index }, { timeMs }) {
      const isWon = index <= LAST_WIN && timeMs >= WIN_MS;
      now += isWon ? WIN_MS : timeMs;
      return { verdict: isWon ? 'winnable' : 'unknown' };
    },
    createIncrementalSolver: () =>
      function* () {
        for (; ; now++) yield;
      },
    findHint: async () => ({ hint: null }),
  };
  const { verdicts } = await reviewGame(adviser, positions, positions.slice(1));
  assert.equal(verdicts.lastIndexOf('winnable'), LAST_WIN);
  assert.ok(now < 5000, `${now} ms`);
});

test('the review of a Klondike game proves one loss, however many positions follow it', async (context) => {
  const LOSS_MS = 1000;
  const SLOW_WIN_MS = 500;
  const [LAST_QUICK_WIN, LAST_WIN] = [39, 40];
  let now = 0;
  context.mock.method(performance, 'now', () => now);
  const positions = Array.from({ length: 200 }, (_, index) => ({ index }));
  const adviser = {
    rules: rulesFor('klondike'),
    async solve({ index }, { timeMs }) {
      const neededMs = index <= LAST_QUICK_WIN ? 1 : index <= LAST_WIN ? SLOW_WIN_MS : LOSS_MS;
      now += Math.min(neededMs, timeMs);
      return { verdict: timeMs < neededMs ? 'unknown' : index <= LAST_WIN ? 'winnable' : 'unwinnable' };
    },
    findHint: async () => ({ hint: null }),
  };
  const { verdicts } = await reviewGame(adviser, positions, positions.slice(1));
  assert.deepEqual(
    verdicts,
    positions.map(({ index }) => (index <= LAST_WIN ? 'winnable' : 'unwinnable')),
  );
});

test('the review of Klondike 440044 proves it lost from the start', async (context) => {
  useStepClock(context, 0.005);
  const rules = rulesFor('klondike');
  const { positions, moves } = await playGame(440044, '', rules);
  const { verdicts } = await reviewGame(new Adviser(rules), positions, moves);
  assert.ok(moves.length > 100);
  assert.deepEqual(new Set(verdicts), new Set(['unwinnable']));
});
