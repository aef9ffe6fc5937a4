// After an edit, each move and arrow of a draft means the same cards, or the editor reports it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { listSteps, toEmbed, withKind, withTexts } from '../../integrations/editor/model/draft.ts';
import { insertStep, removeStep, startFromStep } from '../../integrations/editor/model/line.ts';
import { ReferenceTracker } from '../../integrations/editor/model/references.ts';
import { applySetupEdit, flipCard, getCardAt, placeCard, removeCard, shiftCard } from '../../integrations/editor/model/setup.ts';
import { readConfig } from '../../src/attributes/config.ts';
import * as authoring from '../../src/authoring/index.ts';
import { formatMove, legalMoves, play, rulesFor } from '../../src/engine/index.ts';
import { computeOutcome } from '../../src/engine/play.ts';
import { locateMovedCard } from '../../src/lessons/card-location.ts';
import { parseHighlight } from '../../src/lessons/highlight.ts';
import { listInterpretations } from '../../src/lessons/written-move.ts';
import { parseWrittenMove } from '../../src/engine/move-notation.ts';

const { findFatalProblem, formatSetup, getPositionAtStep, listUnrevealedCounts, readPlayableLine, readSetup } = authoring;
const RULES = rulesFor('spiderette');

const createDraft = (attributes, prose) => ({ kind: 'demo', attributes, captions: [], wrong: [], ...prose });
const removeColumn = (index) => (setup) => ({ ...setup, columns: setup.columns.toSpliced(index, 1) });

function editCards(draft, edit) {
  const counts = listUnrevealedCounts(
    draft.attributes,
    draft.wrong.map(({ move }) => move),
  );
  const { rules } = authoring.readRuleSet(draft.attributes);
  const setup = applySetupEdit(readSetup(draft.attributes), (each) => edit(each, rules), counts, rules);
  return withTexts(draft, { position: formatSetup(setup) });
}

function describeMove({ move, written }) {
  if (!written || move.type === 'deal') return formatMove(move);
  const target = move.type === 'collect' ? 'its foundation' : (written.columns[move.to].cards.at(-1) ?? 'a gap');
  return `${locateMovedCard(move, written).card} on ${target}`;
}

/** The cards of each reference, as the live board reads them. Steps are keyed by their captions. */
function readMeanings(draft) {
  const { lesson, highlight, ruleSet } = readConfig(draft.attributes);
  const { rules } = ruleSet;
  const steps = lesson.line.map(({ move, position }, index) => {
    const { text, highlight: arrow = '' } = draft.captions[index + 1] ?? {};
    const written = getPositionAtStep(lesson, index);
    const { revealed } = computeOutcome(written, move, rules);
    const arrows = parseHighlight(arrow, position, rules).arrows.map(describeMove);
    return [text, { move: describeMove({ move, written }), arrows, revealed }];
  });
  const interpret = (text) => listInterpretations(parseWrittenMove(text), lesson, rules)[0] ?? { move: parseWrittenMove(text) };
  return {
    steps: Object.fromEntries(steps.filter(([text]) => text)),
    task: lesson.task?.alternatives.flat().map((objective) => (objective === 'deal' ? objective : describeMove(objective))),
    arrows: highlight.arrows.map(describeMove),
    wrong: draft.wrong.map(({ move }) => describeMove(interpret(move))),
  };
}

test('removing a column keeps the right and the wrong answer', () => {
  const draft = createDraft(
    { position: '(?) 8H / KC / 9S / 9H / 9D', task: '1-4', highlight: '1-4 5' },
    { wrong: [{ move: '1-5', text: 'No.' }] },
  );
  const tracker = new ReferenceTracker();
  const { attributes, wrong } = tracker.followEdit(draft, editCards(draft, removeColumn(1)));
  assert.deepEqual([attributes.task, attributes.highlight, wrong[0].move, tracker.broken], ['1-3', '1-3 4', '1-4', []]);
});

test('a "?" that the line turns up keeps its card, whichever card is added elsewhere', () => {
  const draft = createDraft({ position: '(? ?) 8H / 9S / KC', moves: '1-2' });
  const readRevealedCard = ({ attributes }) => readPlayableLine(attributes).line[0].position.columns[0].cards.at(-1);
  const expected = readRevealedCard(draft);
  for (const card of authoring.listDeckCards(RULES).filter((each) => !['8H', '9S', expected].includes(each)))
    assert.equal(readRevealedCard(editCards(draft, (setup) => placeCard(setup, 2, card, RULES))), expected, card);

  // The card itself cannot be in both columns.
  const tracker = new ReferenceTracker();
  tracker.followEdit(
    draft,
    editCards(draft, (setup) => placeCard(setup, 2, expected, RULES)),
  );
  assert.deepEqual(
    tracker.broken.map(({ attribute }) => attribute),
    ['captions'],
  );
});

test('a broken move is reported until its cards are back, wherever they are', () => {
  const tracker = new ReferenceTracker();
  let draft = createDraft({ position: '8H / 9S / 9H', task: '1-3' });
  const edit = (position) => (draft = tracker.followEdit(draft, withTexts(draft, { position })));
  for (const position of ['8H / 9S / 9D', '8H / 9S / 9D 2C']) {
    edit(position);
    assert.equal(tracker.broken[0].attribute, 'task');
  }
  edit('9H / 9S /');
  edit('9H / 9S / 8H');
  assert.deepEqual([draft.attributes.task, tracker.broken], ['3-1', []]);
});

/** A draft whose line, task, arrows and wrong move are random legal moves. Undefined if no move is legal. */
function createRandomDraft(attributes, pick) {
  const { start, rules } = readPlayableLine(attributes);
  const pickMove = (from) => pick(legalMoves(from, rules));
  if (!pickMove(start)) return undefined;
  const playLine = (length, from = start) => {
    const move = length && pickMove(from);
    const next = move && play(from, move, rules);
    return move ? [{ text: formatMove(move), arrow: pickMove(next) }, ...playLine(length - 1, next)] : [];
  };
  const formatLine = (line) => line.map(({ text }) => text).join(' ');
  const line = playLine(3);
  return createDraft(
    { ...attributes, moves: formatLine(line), task: formatLine(playLine(2)), highlight: formatLine(playLine(1)) },
    {
      captions: [{ text: '' }, ...line.map(({ arrow }, index) => ({ text: `${index}`, highlight: arrow && formatMove(arrow) }))],
      wrong: [{ move: formatLine(playLine(1)), text: 'No.' }],
    },
  );
}

/** A random edit, as a function from a draft to the edited draft and its line shift. `card` may be added to a pile. */
function pickEdit(sample, card, pick) {
  const line = readPlayableLine(sample.attributes);
  const { rules } = line;
  const column = pick([...line.start.columns.keys()]);
  const pile = pick([column, column, ...(line.start.waste.length ? ['waste', 'stock'] : [])]);
  const location = { pile, index: pick([0, 1]) };
  const target = pick([...line.start.columns.keys()]);
  const moveCard = (setup, draftRules) => {
    const moved = getCardAt(setup, location);
    return moved ? placeCard(removeCard(setup, location), target, moved, draftRules) : setup;
  };
  const step = pick([...line.line.keys()]) + 1;
  const inserted = formatMove(pick(legalMoves(getPositionAtStep(line, step - 1), rules)));
  return pick([
    (draft) => [editCards(draft, removeColumn(column))],
    (draft) => [editCards(draft, (setup, draftRules) => placeCard(setup, pile, card, draftRules))],
    (draft) => [editCards(draft, (setup) => removeCard(setup, location))],
    (draft) => [editCards(draft, moveCard)],
    (draft) => [editCards(draft, (setup) => shiftCard(setup, location, 1))],
    (draft) => [editCards(draft, (setup) => flipCard(setup, column, 0, rules))],
    (draft) => [withTexts(draft, { step: String(step) })],
    (draft) => [removeStep(draft, step), { step, count: -1 }],
    (draft) => [insertStep(draft, step - 1, inserted), { step, count: 1 }],
    (draft) => [startFromStep(draft, readPlayableLine(draft.attributes), step), { step: 0, count: -step }],
  ]);
}

/** `result` is undefined if the editor reports a problem. */
function followEdit(draft, edit) {
  const [edited, shift] = edit(draft);
  const tracker = new ReferenceTracker();
  const result = tracker.followEdit(draft, edited, shift);
  return { edited, result: tracker.broken.length || findFatalProblem(toEmbed(result)) ? undefined : result };
}

/** Runs `check` with shuffled cards of `deck` and a seeded picker. It returns whether the edit was rewritten or reported. */
async function assertForRandomEdits(deck, check) {
  const counts = { rewritten: 0, reported: 0, unchanged: 0 };
  const property = fc.property(
    fc.shuffledSubarray(deck, { minLength: deck.length }),
    fc.array(fc.noBias(fc.nat()), { minLength: 60, maxLength: 60 }),
    ([...cards], numbers) => {
      const stream = numbers.values();
      const { edited, result } = check(cards, (items) => items[stream.next().value % items.length]);
      if (!result) counts.reported++;
      else counts[JSON.stringify(result) === JSON.stringify(edited) ? 'unchanged' : 'rewritten']++;
    },
  );
  await fc.assert(property, { seed: 23, numRuns: 400, endOnFailure: true });
  assert.ok(counts.rewritten > 15 && counts.reported > 15, JSON.stringify(counts));
}

const createDeck = (ranks, suits) => [...ranks].flatMap((rank) => [...suits].map((suit) => rank + suit));

for (const [variant, deck, formatSections] of [
  ['spiderette', createDeck('6789T', 'SHD'), () => ''],
  ['klondike', createDeck('4567', 'SHDC'), (draw) => `; stock: ${draw(2)}; waste: ${draw(2)}; foundations: 3H 3S`],
]) {
  test(`after a random edit in ${variant}, every move and arrow means the same cards, or is reported`, async () => {
    await assertForRandomEdits(deck, (cards, pick) => {
      const draw = (count) => cards.splice(0, count).join(' ');
      const columns = Array.from({ length: 5 }, () => pick(['(?) ', '']) + draw(1));
      const position = `${columns.join(' / ')} / ${pick(['-', 'KC'])}${formatSections(draw)}`;
      const draft = createRandomDraft({ variant, position }, pick);
      fc.pre(!!draft);
      const { edited, result } = followEdit(draft, pickEdit(draft, pick([...deck, '2C', 'JC', '5C', '?']), pick));
      if (!result) return {};

      const { steps: expectedSteps, ...expected } = readMeanings(draft);
      const { steps, ...actual } = readMeanings(result);
      assert.deepEqual(actual, expected);
      assert.equal(listSteps(result).length, listSteps(edited).length);
      for (const [caption, { revealed, ...meaning }] of Object.entries(steps)) {
        const { revealed: expectedRevealed, ...others } = expectedSteps[caption];
        assert.deepEqual(meaning, others);
        assert.deepEqual(revealed.slice(0, expectedRevealed.length), expectedRevealed);
      }
      return { edited, result };
    });
  });
}

// Suits do not matter under these rules, so the same table in four suits tells which twin each move means.
test('after a random edit among twins, every move means the same copy of its card, or is reported', async () => {
  const toSpades = (draft) => withTexts(draft, { suits: '1', position: draft.attributes.position.replace(/(?<=\w)[CDH]/g, 'S') });
  const listMoves = ({ attributes: { moves, task, highlight }, captions, wrong }) => [moves, task, highlight, captions, wrong];
  await assertForRandomEdits(createDeck('6789', 'SHDC'), (cards, pick) => {
    // Each column has a deepest card of its own, since an edit to one of two equal columns cannot be told from its result.
    const columns = [...'A234JQK'].map((rank) => `(${rank}S) ${cards.splice(0, pick([1, 2])).join(' ')}`);
    const position = `${columns.join(' / ')} / - / 5S / TS`;
    // Nor can the result tell which of two adjacent twins was moved.
    fc.pre(!/(\d)\w \1/.test(position));
    const draft = createRandomDraft({ variant: 'spider', 'group-move': 'any-suit', position }, pick);
    const edit = pickEdit(draft, 'QS', pick);
    const outcome = followEdit(toSpades(draft), edit);
    const expected = followEdit(draft, edit).result;
    if (outcome.result)
      assert.deepEqual(
        listMoves(outcome.result),
        expected && listMoves(expected),
        JSON.stringify([draft.attributes, edit(draft)[0].attributes, listMoves(draft)]),
      );
    return outcome;
  });
});

test('a waste, a second deck and ten columns stay editable under rules that lack them', () => {
  for (const position of ['(?) 8S; stock: ? 2C; waste: 4H 8C', '8S / 8S / - / - / - / - / - / - / - / 9D'])
    assert.equal(formatSetup(readSetup({ position })), position);
  const setup = readSetup({ variant: 'klondike', position: '8S; waste: 4H; stock: ? 2C' });
  assert.equal(formatSetup(setup), '8S; stock: ? 2C; waste: 4H');
});

test('a demo never publishes as a full game', () => {
  for (const attributes of [{ deal: '7' }, { deal: 'daily' }, {}, { still: 'false', moves: ' ' }])
    assert.ok(readConfig(toEmbed(createDraft(attributes)).attributes).lesson, JSON.stringify(attributes));
  const { attributes } = toEmbed(createDraft({ deal: '7' }));
  assert.deepEqual(readPlayableLine(attributes).start, readPlayableLine({ deal: '7' }).start);
});

test("a game does not keep a demo's arrows and controls, which return with the demo", () => {
  const demo = createDraft({ position: '8S / 9D', highlight: '1-2', controls: 'reset', theme: 'dark' });
  const game = withKind(demo, 'game');
  assert.deepEqual(toEmbed(game).attributes, { theme: 'dark' });
  assert.deepEqual(withKind(game, 'demo').attributes, demo.attributes);
});
