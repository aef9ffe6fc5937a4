// Each sentence of the rules is restated here as a predicate on cards, and compared with its demo and with the engine.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { readConfig } from '../../src/attributes/config.ts';
import { getRank, getSuit, isRed } from '../../src/engine/cards.ts';
import { dealTableau, shuffleDeck } from '../../src/engine/deal.ts';
import { getStatus } from '../../src/engine/moves.ts';
import { playMove } from '../../src/engine/play.ts';
import { TOGGLE_NAMES, VARIANT_NAMES, VARIANTS } from '../../src/engine/rules.ts';
import { createDiagramTranslator } from '../../src/diagram/text-alternative.ts';
import { createRulebook } from '../../src/rulebook/rulebook.ts';
import { anyRules, SEEDED } from '../support/arbitrary.js';

const t = createDiagramTranslator({});
const getVariant = (variant) => ({ variant, rules: VARIANTS[variant] });
const RULE_SETS = [
  ...VARIANT_NAMES.map(getVariant),
  ...(await fc.sample(fc.record({ variant: fc.constantFrom(...VARIANT_NAMES), rules: anyRules }), SEEDED)),
];

/** A demo's steps as the board reads them from its attributes. */
function readDemo({ inputs, captions }) {
  const { lesson, ruleSet } = readConfig(inputs);
  assert.equal(captions.length, lesson.line.length);
  const steps = lesson.line.map(({ move, refusal, position }, index) => {
    const before = lesson.line[index - 1]?.position ?? lesson.start;
    const source = move.from === 'waste' ? before.waste : before.columns[move.from]?.cards;
    assert.equal(captions[index].startsWith('Not allowed'), !!refusal);
    return {
      move,
      before,
      after: position,
      isAllowed: !refusal,
      cards: source?.slice(-(move.count ?? 1)),
      target: before.columns[move.to]?.cards.at(-1),
    };
  });
  return { steps, start: lesson.start, end: steps.at(-1).after, rules: ruleSet.rules };
}

const isOneLower = (card, under) => getRank(card) + 1 === getRank(under);
const isOtherColor = (card, under) => isOneLower(card, under) && isRed(card) !== isRed(under);
const isSameSuit = (card, under) => isOneLower(card, under) && getSuit(card) === getSuit(under);
const isChain = (cards, isLinked) => cards.slice(1).every((card, index) => isLinked(card, cards[index]));
const countCollected = ({ foundations }) => foundations.reduce((sum, top) => sum + getRank(top), 0);
const hasEmptyColumn = ({ columns }) => columns.some(({ cards }) => !cards.length);
const selectMoves = ({ steps }, type) => steps.filter(({ move }) => move.type === type);

/** Asserts that `steps` is not empty, and that exactly those that satisfy `isExpected` are allowed. */
function assertAllowedIf(steps, isExpected) {
  assert.ok(steps.length);
  assert.deepEqual(
    steps.map(({ isAllowed }) => isAllowed),
    steps.map(isExpected),
  );
}

const checkLayout = (sizes) => (demo) => {
  assert.deepEqual(
    demo.start.columns.map(({ cards }) => cards.length),
    sizes,
  );
  assert.equal(shuffleDeck(0, demo.rules).length, sizes.length === 10 ? 104 : 52);
};
const checkSuits = (suits) => (demo) => {
  for (const cards of [shuffleDeck(0, demo.rules), demo.start.columns.flatMap((column) => column.cards)])
    assert.equal([...new Set(cards.map(getSuit))].sort().join(''), suits);
};
const checkBuild = (fits) => (demo) => assertAllowedIf(demo.steps, ({ cards, target }) => fits(cards[0], target));
const checkGroup = (isLinked) => (demo) =>
  assertAllowedIf(
    demo.steps.filter(({ cards }) => cards.length > 1),
    ({ cards }) => isChain(cards, isLinked),
  );
const checkDraw = (count) => (demo) => {
  const draws = selectMoves(demo, 'deal').filter(({ before }) => before.stock.length);
  assert.ok(draws.length);
  for (const { before, after } of draws) assert.deepEqual(after.waste, [...before.waste, ...before.stock.slice(0, count)]);
  assertAllowedIf(
    selectMoves(demo, 'move'),
    ({ cards }) => cards.length === 1 && (demo.rules.suits > 1 || demo.rules.build === 'any-suit'),
  );
};

/** Whether the demo's collections happen by the player's moves, and each takes what the sentence says. */
const checkCollection = (isManual, canCollect) => (demo) => {
  const collections = demo.steps.filter(({ before, after }) => countCollected(after) > countCollected(before));
  assert.ok(collections.length);
  for (const { move } of collections) assert.equal(move.type === 'collect', isManual);
  assertAllowedIf(selectMoves(demo, 'collect'), ({ before, move }) => canCollect(before.columns[move.from].cards, before));
  assert.ok(!demo.end.columns.some(({ cards }) => cards.length && canCollect(cards, demo.end)));
};
const endsInFullRun = (cards) => cards.length >= 13 && isChain(cards.slice(-13), isSameSuit);
const endsInNextCard = (cards, { foundations }) =>
  getRank(cards.at(-1)) === 1 || foundations.some((top) => isSameSuit(top, cards.at(-1)));

function checkWin(demo, count) {
  assert.equal(shuffleDeck(0, demo.rules).length, 13 * count);
  assert.equal(getStatus(demo.end, demo.rules), 'won');
  assert.equal(countCollected(demo.end), 13 * count);
}

/** Deals the whole stock of a real deal, and returns how many cards each column gains in each round. */
function listRounds(rules) {
  const rounds = [];
  for (let position = dealTableau(1, rules); position.stock.length;) {
    const next = playMove(position, { type: 'deal' }, { ...rules, autoCollect: false });
    rounds.push(next.columns.map(({ cards }, index) => cards.length - position.columns[index].cards.length));
    position = next;
  }
  return rounds;
}

/** Each check receives the demo, and the numbers that its pattern captures. */
const CLAIMS = [
  [/The game starts with seven columns of 1 to 7 cards\./, checkLayout([1, 2, 3, 4, 5, 6, 7])],
  [/The game starts with seven columns of 3 cards each\./, checkLayout([3, 3, 3, 3, 3, 3, 3])],
  [/The game uses two decks, .* four of 6 cards and six of 5\./, checkLayout([6, 6, 6, 6, 5, 5, 5, 5, 5, 5])],
  [
    /Only the last card of each is face up, .* uncover it\./,
    ({ start, steps }) => {
      for (const { cards, hidden } of start.columns) assert.equal(hidden, cards.length - 1);
      assertAllowedIf(steps, ({ cards }) => cards.length === 1);
      for (const { move, before, after } of steps.filter(({ isAllowed }) => isAllowed))
        assert.ok(after.columns[move.from].hidden < before.columns[move.from].hidden);
    },
  ],
  [/The cards come in all four suits\./, checkSuits('CDHS')],
  [/Every card is a heart or a spade\./, checkSuits('HS')],
  [/Every card is a spade\./, checkSuits('S')],
  [/Move .* onto any card one rank higher, .* The suit does not matter\./, checkBuild(isOneLower)],
  [/Move .* one rank higher and of the other colour, .*\./, checkBuild(isOtherColor)],
  [/A card goes only .* no card can go on another\./, checkBuild(() => false)],
  [/Several .* in order and are all of one suit\./, checkGroup(isSameSuit)],
  [/Several .* in order, whatever their suits\./, checkGroup(isOneLower)],
  [/Several .* in order, with red and black taking turns\./, checkGroup(isOtherColor)],
  [/Under these rules, cards move only one at a time\./, checkGroup(() => false)],
  [/Any card can fill .*\./, (demo) => assertAllowedIf(demo.steps, ({ cards, target }) => !target && isChain(cards, isOneLower))],
  [
    /Only a King can fill .*\./,
    (demo) => assertAllowedIf(demo.steps, ({ cards, target }) => !target && getRank(cards[0]) === 13),
  ],
  [/The (\d+) cards left over are the stock\./, ({ rules }, count) => assert.equal(dealTableau(1, rules).stock.length, count)],
  [
    /When you choose, it deals one card face up onto each column, (\d+) times in all(?:; .* only (\d+) cards, .* on the left)?\./,
    (demo, count, rest = Infinity) => {
      const rounds = listRounds(demo.rules);
      assert.equal(rounds.length, count);
      rounds.forEach((gains, round) =>
        gains.forEach((gain, index) => assert.equal(gain, Number(round < count - 1 || index < rest))),
      );
      assertAllowedIf(demo.steps, ({ before }) => before.stock.length > 0);
    },
  ],
  [/Turn them one at a time .* you may play\./, checkDraw(1)],
  [/Turn them three at a time .* you may play\./, checkDraw(3)],
  [
    /You may go through the stock as often as you like\./,
    ({ steps }) => assert.deepEqual([steps.at(-1).before.stock, steps.at(-1).after.stock], [[], steps.at(-1).before.waste]),
  ],
  [/You may use the stock even .* empty\./, (demo) => assertAllowedIf(demo.steps, ({ before }) => hasEmptyColumn(before))],
  [
    /The stock does not deal while a column is empty, .*\./,
    (demo) => assertAllowedIf(selectMoves(demo, 'deal'), ({ before }) => !hasEmptyColumn(before)),
  ],
  [/When a column ends .* removed for you\./, checkCollection(false, endsInFullRun)],
  [/When a column ends .* you may move the run off the table\./, checkCollection(true, endsInFullRun)],
  [/Each Ace .* moved there for you\./, checkCollection(false, endsInNextCard)],
  [/Each Ace .* when you choose\./, checkCollection(true, endsInNextCard)],
  [/You may move the top card .* fits\./, (demo) => assertAllowedIf(selectMoves(demo, 'return'), () => true)],
  [/A card that has been collected cannot .*\./, (demo) => assertAllowedIf(selectMoves(demo, 'return'), () => false)],
  [
    /You win .* Under these rules a card never goes on its own suit, .*\./,
    (demo) => assertAllowedIf(demo.steps, ({ cards, target }) => !isSameSuit(cards[0], target)),
  ],
  [/You win by clearing the table: build (\d+) full runs, .*\./, checkWin],
  [/You win by moving every card to the (\d+) foundations, .*\./, checkWin],
];

/** Checks each sentence of a case, and returns the patterns that it has used. */
function checkCase({ text, demo }, rules) {
  const played = readDemo(demo);
  assert.deepEqual(played.rules, rules);
  let unchecked = text;
  const used = CLAIMS.filter(([pattern, check]) => {
    const match = pattern.exec(unchecked);
    if (match) check(played, ...match.slice(1).map((digits) => digits && Number(digits)));
    unchecked = unchecked.replace(pattern, '');
    return match;
  });
  assert.equal(unchecked.trim(), '');
  return used;
}

test('each demo plays as its text says, alone and in a comparison', () => {
  const usedClaims = new Set();
  for (const [sampleIndex, ruleSet] of RULE_SETS.entries()) {
    const other = getVariant(VARIANT_NAMES[(sampleIndex + 1) % VARIANT_NAMES.length]);
    for (const { rule, cases } of [...createRulebook(t, ruleSet).steps, ...createRulebook(t, ruleSet, other).steps]) {
      cases.forEach((each, index) => {
        try {
          for (const claim of checkCase(each, [ruleSet, other][index].rules)) usedClaims.add(claim);
        } catch (cause) {
          throw new Error(`Step ${rule} does not play as its text says: ${JSON.stringify(each)}`, { cause });
        }
      });
    }
  }
  assert.deepEqual(
    CLAIMS.filter((claim) => !usedClaims.has(claim)),
    [],
  );
});

test('a variant has its steps in order, and each with a move that is allowed', () => {
  const listRules = (variant) => createRulebook(t, getVariant(variant)).steps.map(({ rule }) => rule);
  const opening = ['layout', 'build', 'groupMove', 'emptyColumn', 'stockMode'];
  assert.deepEqual(listRules('spiderette'), [...opening, 'dealOnEmpty', 'autoCollect', 'goal']);
  assert.deepEqual(listRules('klondike'), [...opening, 'autoCollect', 'foundationReturn', 'goal']);
  for (const variant of VARIANT_NAMES) {
    for (const { rule, cases } of createRulebook(t, getVariant(variant)).steps) {
      const hasAllowedMove = readDemo(cases[0].demo).steps.some(({ isAllowed }) => isAllowed);
      assert.ok(hasAllowedMove || rule === 'foundationReturn', `${variant} ${rule}`);
    }
  }
});

test('a comparison of two variants has a step for each toggle that differs, on the same cards where one position fits both', () => {
  for (const [first, second] of VARIANT_NAMES.flatMap((a) => VARIANT_NAMES.map((b) => [a, b].map(getVariant)))) {
    const { steps, note } = createRulebook(t, first, second);
    const differing = TOGGLE_NAMES.filter((name) => first.rules[name] !== second.rules[name]);
    assert.deepEqual(steps.map(({ rule }) => rule).sort(), differing.sort());
    assert.equal(!!note, !differing.length);
    for (const { rule, cases } of steps) {
      assert.notEqual(cases[0].text, cases[1].text);
      const dependsOnGoal = rule === 'goal' || (rule === 'autoCollect' && differing.includes('goal'));
      if (!dependsOnGoal) assert.equal(cases[0].demo.inputs.position, cases[1].demo.inputs.position);
    }
  }
});

test('a comparison leaves out a toggle that has no effect', () => {
  const { steps } = createRulebook(
    t,
    { variant: 'klondike', rules: { ...VARIANTS.klondike, dealOnEmpty: false } },
    getVariant('klondike'),
  );
  assert.deepEqual(steps, []);
});

test('no language leaves a placeholder, a key or English in a step', () => {
  const listTexts = (translate, ruleSet) =>
    createRulebook(translate, ruleSet).steps.flatMap(({ heading, cases: [{ text, demo }] }) => [heading, text, ...demo.captions]);
  for (const ruleSet of RULE_SETS.slice(0, 12)) {
    const english = listTexts(t, ruleSet);
    for (const lang of ['de', 'es', 'fr', 'ja', 'pt']) {
      listTexts(createDiagramTranslator({ lang }), ruleSet).forEach((text, index) => {
        assert.doesNotMatch(text, /[{}]|rule-|undefined|^$/);
        assert.notEqual(text, english[index]);
      });
    }
  }
});
