import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatMove, parseLine, parsePosition, rulesFor } from '../../src/engine/index.ts';
import { Adviser } from '../../src/solver/adviser.ts';
import { createExplanationJob } from '../../src/solver/reason.ts';
import { createSimplifyJob } from '../../src/solver/simplify.ts';
import { maskUnseenCards } from '../../src/solver/visible.ts';
import { describeAdvice } from '../../src/text/move-phrases.ts';
import { describeHint } from '../../src/text/describe-hint.ts';
import { es } from '../../src/text/locales/es.ts';
import { fr } from '../../src/text/locales/fr.ts';
import { pt } from '../../src/text/locales/pt.ts';
import { createTranslator } from '../../src/text/translate.ts';
import { checkHintedGame } from '../support/reasons.js';
import { checkHintsInDeal, checkHintsInSeededDeals, followHints, listPositions, runJob } from '../support/solver.js';

const t = createTranslator('en');
const spiderette = rulesFor('spiderette');
const spidike = rulesFor('spidike');
const twoSuits = rulesFor('spiderette', { suits: 2 });

function parseGame(text, line, rules) {
  const position = parsePosition(text, rules);
  return { position, moves: parseLine(line, position, rules) };
}

test('no hint is false in 25 deals under mixed toggles', async () => {
  assert.ok((await checkHintsInSeededDeals('some hints', 25)).has('later turns up a card'));
});

for (const [variant, dealNumber] of [
  ['spidike', 2],
  ['spiderette', 1],
  ['spiderette', 2],
  ['spidike', 3299002284],
]) {
  test(`hints in ${variant} ${dealNumber} are true, complete their plans and undo no move for nothing`, async () => {
    assert.ok((await checkHintsInDeal(dealNumber, rulesFor(variant), { fair: false })).includes('turns up a card'));
  });
}

test('fair hints follow a long plan to its deal, even where a shorter plan would move a whole column to a gap', async () => {
  const rules = rulesFor('will-o-the-wisp', { goal: 'foundations', autoCollect: false });
  const columns =
    '8D 7D 6D 5C JD TD KS / KC QC / KH QH JH TH 9H 8H / KD QD JC TC 9S 8S 7S 6S / QS JS TS 5S 4D / - / 9D 8C 7C 6C 5D';
  const start = parsePosition(`${columns}; stock: 3D 9C 7H; foundations: 4C 2D 6H 4S`, rules);
  const { positions } = await followHints(new Adviser(rules), start, { fair: true });
  assert.deepEqual(positions.at(-1).stock, []);
});

test('the checker rejects a gain that was legal already', () => {
  const { position, moves } = parseGame('KC 8S / 9H / (5D) 2C / 3H', '1-2 3-4', spiderette);
  const hints = [
    { move: moves[0], plan: moves },
    { move: moves[1], plan: moves.slice(1) },
  ];
  const text = 'That clears the way for the 2 of clubs to go onto the 3 of hearts, which turns up a card.';
  assert.throws(() => checkHintedGame(position, hints, [text, 'It turns up a card.'], spiderette), /hearts, which .* is false/);
});

for (const [text, line, expected, planLength = 1, rules = spiderette] of [
  ['KC 8S / 9H / (5D) 2C / 3H', '1-2 3-4', 'It puts cards in order. Tidy up before you turn up a card.'],
  ['KC 8D / 9S / AS / 2C', '1-2 3-4', 'It puts cards in order.'],
  ['9H 3C / 4D / (2C) 8S', '1-2 3-1', 'That frees the 9 of hearts for the 8 of spades, which turns up a card.', 2],
  ['9H 3C / 4D / (2C) 8S / 9D', '1-2 3-1', 'It puts cards in order. Tidy up before you turn up a card.'],
  [
    '(2C) 8S 7H / 8D / KC 9S',
    '1-2 1-3',
    'That clears the way for the 8 of spades to go onto the 9 of spades, which turns up a card.',
    2,
  ],
  ['8H 7S / 8D; stock: 2S 3S', '1-2 deal', 'It uncovers the 8 of hearts. It prepares for the next round from the stock.'],
  ['9S 8S / -; stock: 2C 2D', '1-2 deal', 'It fills a gap, so that the stock can deal.'],
  ['AS 7H / 8S', '1-2', 'It frees an Ace.', 1, spidike],
  [
    'AS 8H 7S / 8D / KC 9S',
    '1-2 1-3',
    'That clears the way for the 8 of hearts to go onto the 9 of spades, which frees an Ace.',
    2,
    spidike,
  ],
  [
    '5C KS QH / KD / -; stock: 2C',
    '1-2 1-3 deal',
    'That clears the way for the King of spades to go onto the empty column, so that the stock can deal.',
    2,
    { ...spiderette, emptyColumn: 'king' },
  ],
  ['AS 7H / 8S', '1-2', 'It puts cards in order.'],
  ['(AS) 7H / 8S', '1-2', 'It turns up a card.', 1, spidike],
  ['5C KH / -; stock: 9C', '1-2 deal', 'It uncovers the 5 of clubs. It prepares for the next round from the stock.', 1, spidike],
]) {
  test(`the reason for ${line} in ${text} is: ${expected}`, () => {
    const { position, moves } = parseGame(text, line, rules);
    const positions = listPositions(position, moves, rules);
    const hints = moves.map((move, index) => ({
      move,
      ...runJob(createExplanationJob(maskUnseenCards(positions[index], rules), moves.slice(index), rules)),
    }));
    const texts = hints.map((hint, index) => describeHint(t, hint, positions[index], rules));
    assert.equal(texts[0], `${describeAdvice(t, moves[0], position, rules)} ${expected}`);
    assert.deepEqual(hints[0].plan, moves.slice(0, planLength));
    assert.doesNotThrow(() => checkHintedGame(position, hints, texts, rules));
  });
}

for (const [text, line, expected] of [
  ['KH QH / KC / (2C) 7S / 8D', '1-2 3-4', '1-2 3-4'],
  ['KH QH / KC / (2C) 7S / 8D', '1-2 2-1 3-4', '3-4'],
  ['KH QH / KC / KD / (2C) 7S / 8D', '1-2 2-3 4-5', '1-3 4-5'],
  ['9H 8D 7S / 8H / 9C; stock: 2C', '1-2 1-3 2-3 deal', '1-2 1-3 2-3 deal'],
]) {
  test(`simplifies ${line} in ${text} to ${expected}`, () => {
    const { position, moves } = parseGame(text, line, spiderette);
    assert.equal(
      runJob(createSimplifyJob(position, moves, spiderette))
        .map(formatMove)
        .join(' '),
      expected,
    );
  });
}

for (const [strings, text, line, rules, expected] of [
  [
    {},
    '8S 7S / 9H / 9H / 8S',
    '1-3x2',
    twoSuits,
    'Move the 8 of spades and 1 more in column 1 onto the 9 of hearts in column 3.',
  ],
  [{}, '8S / 9H / (9H 8S) KS', '1-2', twoSuits, 'Move the 8 of spades onto the 9 of hearts.'],
  [fr, 'JS / QH', '1-2', spiderette, 'Déplacez le Valet de pique vers la Dame de cœur.'],
  [fr, 'AS', '1-f', { ...spidike, autoCollect: false }, 'Déplacez l’As de pique vers les Fondations.'],
  [es, 'TS / JH', '1-2', spiderette, 'Pon el 10 de picas sobre la Jota de corazones.'],
  [pt, 'QS / KH', '1-2', spiderette, 'Mova a Dama de espadas para o Rei de copas.'],
]) {
  test(`describes ${line} in ${text} as: ${expected}`, () => {
    const { position, moves } = parseGame(text, line, rules);
    assert.equal(describeAdvice(createTranslator('en', strings), moves[0], position, rules), expected);
  });
}
