import assert from 'node:assert/strict';
import { test } from 'node:test';
import alea from 'seedrandom/lib/alea.js';
import { deal, formatMove, formatPosition, parseLine, parsePosition, play, rulesFor, status } from '../../src/engine/index.ts';
import { Adviser } from '../../src/solver/adviser.ts';
import { createDeadEndJob } from '../../src/solver/dead-end.ts';
import { findDeal } from '../../src/solver/find-deal.ts';
import { advise, solve } from '../../src/solver/index.ts';
import { createExplanationJob } from '../../src/solver/reason.ts';
import { reviewGame } from '../../src/solver/review.ts';
import { maskUnseenCards } from '../../src/solver/visible.ts';
import { describeHint } from '../../src/text/describe-hint.ts';
import { createTranslator } from '../../src/text/translate.ts';
import { checkHintedGame, shuffleHiddenCards } from '../support/reasons.js';
import { checkHintsInDeal, createNumberSource, followHints, listPositions, NO_TIMEOUT, runJob } from '../support/solver.js';

const t = createTranslator('en');
const drawOne = rulesFor('klondike');
const drawThree = rulesFor('klondike', { stockMode: 'draw-3' });
const rowStock = rulesFor('klondike', { stockMode: 'row' });

for (const [text, line, expected, rules = drawOne] of [
  [
    '(2C) 9S; stock: 3D 8H',
    'deal deal w-1',
    'Deal from the stock. That leads to the 8 of hearts, which can go onto the 9 of spades.',
  ],
  [
    'KS; waste: AH 5C',
    'deal deal w-f',
    'Turn the waste back into the stock. That leads to the Ace of hearts, which can go onto the Foundations.',
  ],
  [
    'KS; stock: 5C 6C AH',
    'deal',
    'Deal from the stock. That leads to the Ace of hearts, which can go onto the Foundations.',
    { ...drawThree, autoCollect: true },
  ],
  ['9S; waste: 8H', 'w-1', 'Move the 8 of hearts from the waste onto the 9 of spades. It takes a card out of the waste.'],
  [
    '9S / (2C) 7C; waste: 8H',
    'w-1 2-1',
    'Move the 8 of hearts from the waste onto the 9 of spades. That clears the way for the 7 of clubs to go onto the 8 of hearts, which turns up a card.',
  ],
  ...[drawOne, rowStock].map((rules) => [
    '5S / (9C) 3C; foundations: 4H',
    'f4H-1 2-1',
    'Move the 4 of hearts from its foundation onto the 5 of spades. That clears the way for the 3 of clubs to go onto the 4 of hearts, which turns up a card.',
    rules,
  ]),
  [
    '5S; foundations: 4H',
    'f4H-1',
    'Move the 4 of hearts from its foundation onto the 5 of spades. It brings a card back into play.',
  ],
  [
    'KS / KH / JS; waste: QH; foundations: QS',
    'w-2 1-f 3-2',
    'Move the Queen of hearts from the waste onto the King of hearts. It takes a card out of the waste.',
    { ...drawOne, suits: 2, build: 'any-suit' },
  ],
  ['9H 8D / 9S', '1-2', 'Move the 8 of diamonds onto the 9 of spades. It puts cards in order.', rowStock],
]) {
  test(`the hint for ${line} in ${text} under ${rules.stockMode} is: ${expected}`, () => {
    const start = parsePosition(text, rules);
    const moves = parseLine(line, start, rules);
    const positions = listPositions(start, moves, rules);
    const hints = moves.map((move, index) => ({
      move,
      ...runJob(createExplanationJob(maskUnseenCards(positions[index], rules), moves.slice(index), rules)),
    }));
    const texts = hints.map((hint, index) => describeHint(t, hint, positions[index], rules));
    assert.equal(texts[0], expected);
    assert.doesNotThrow(() => checkHintedGame(start, hints, texts, rules));
  });
}

test('the checker rejects a pass through the stock for nothing', () => {
  const start = parsePosition('9S; waste: 8H', drawOne);
  const plan = parseLine('deal deal w-1', start, drawOne);
  const hints = plan.map((move, index) => ({ move, plan: plan.slice(index) }));
  const text = 'That leads to the 8 of hearts, which can go onto the 9 of spades.';
  assert.throws(() => checkHintedGame(start, hints, [text], drawOne), /is false/);
});

test('the fair player takes a card back where nothing else turns one up', async () => {
  const position = parsePosition('5S / (9C) 3C; foundations: 4H', drawOne);
  assert.deepEqual((await advise(position, drawOne)).moves.map(formatMove), ['f4H-1', '2-1']);
});

for (const rules of [drawOne, drawThree]) {
  test(`hints under ${rules.stockMode} are true, fair or not`, async () => {
    for (const fair of [true, false]) assert.ok((await checkHintsInDeal(2, rules, { fair })).includes('leads to'));
  });

  test(`advice under ${rules.stockMode} ignores the face-down cards, and ends when asked after every move`, async () => {
    const random = alea('advice');
    const seenKeys = new Set();
    for (let position = deal(5, rules), advice; (advice = await advise(position, rules)) && seenKeys.size < 60;) {
      if (seenKeys.size % 10 === 0) assert.deepEqual(await advise(shuffleHiddenCards(position, random, rules), rules), advice);
      position = play(position, advice.moves[0], rules);
      assert.ok(!seenKeys.has(formatPosition(position)));
      seenKeys.add(formatPosition(position));
    }
    assert.ok(seenKeys.size > 20);
  });

  test(`hints under ${rules.stockMode} keep a proven win while the board collects safe cards`, async () => {
    const { dealNumber } = await findDeal('winnable', rules, createNumberSource('follow-ups'));
    const start = deal(dealNumber, rules);
    const adviser = new Adviser(rules);
    await adviser.solve(start, NO_TIMEOUT);
    // From here on only the first proof is available.
    adviser.solve = async (position) => adviser.proofs.getSolution(position) ?? { verdict: 'unknown' };
    const { positions, hints } = await followHints(adviser, start, { collectsSafeCards: true });
    assert.equal(status(positions.at(-1), rules), 'won');
    assert.ok(hints.filter(({ move }) => move.type === 'collect').length < 52);
  });
}

test('fair hints in a lost game end at a dead end', async () => {
  const { positions } = await followHints(new Adviser(drawThree), deal(71, drawThree), { fair: true });
  assert.equal(runJob(createDeadEndJob(positions.at(-1), drawThree)), true);
});

test('a review finds the move that lost a game with draw three, with safe collections between its positions', async () => {
  const start = deal(2, drawThree);
  const { positions, hints } = await followHints(new Adviser(drawThree), start, { fair: true, collectsSafeCards: true });
  const moves = hints.map(({ move }) => move);
  const { verdicts, turningPoint } = await reviewGame(new Adviser(drawThree), positions, moves);
  const { index, better } = turningPoint;
  assert.deepEqual(verdicts.slice(index, index + 2), ['winnable', 'unwinnable']);
  assert.equal((await solve(play(positions[index], better, drawThree), drawThree, NO_TIMEOUT)).verdict, 'winnable');
});
