import { expect } from '@open-wc/testing';
import { readConfig } from '../../src/attributes/config.ts';
import { formatMove, parseLine, play, refusal } from '../../src/engine/index.ts';
import { findAnswer } from '../../src/lessons/answer.ts';
import { findMove } from '../../src/lessons/card-move.ts';
import { checkLesson } from '../../src/lessons/check.ts';
import { evaluateTask } from '../../src/lessons/judge.ts';
import { runToCompletion } from '../../src/lessons/search.ts';
import { matchesWrongMove, resolveButtonMove } from '../../src/lessons/written-move.ts';

const KLONDIKE = { variant: 'klondike' };
const TWO_DECKS = { variant: 'klondike', layout: 'spider' };
const TEN_COLUMNS = '8S / 9S / KC / KC / KD / KD / KH / KH / 9S / 8S';

/** A board's lesson after the reader has played `line`. */
function createLessonState(inputs, line = '') {
  const { lesson, highlight, ruleSet } = readConfig(inputs);
  const { rules } = ruleSet;
  const played = parseLine(line, lesson.start, rules);
  const position = played.reduce((before, move) => play(before, move, rules), lesson.start);
  return { lesson, highlight, rules, played, position };
}

describe('a task', () => {
  it('has a canonical text', () => {
    for (const [task, text] of [
      ['1 \u2013 2', '1-2x2'],
      ['1-2, then 3-1 OR Reveal within 2 moves', '1-2x2 3-1 or reveal in 2'],
      ['DEAL', 'deal'],
    ])
      expect(createLessonState({ position: '8S 7S / 9D / KC', task }).lesson.task.text).to.equal(text);
  });

  for (const [position, task, line, verdict, more] of [
    ['9S / 8H / 9D / 8C', '2-1', '2-1', 'done'],
    ['9S / 8H / 9D / 8C', '2-1', '2-3 4-2 2-1', 'open wrong'],
    ['9S / 8H / 9D / 8C', '2-1', '2-3 3-1', 'done'],
    ['9S / 8H / 9D / 8C', '2-1', '2-3', 'open wrong'],
    ['9S / 8H / TD', '2-1', '1-3 2-3', 'done'],
    ['8S / 9S / TC', '2-3', '1-2 2-3x2', 'done'],
    ['8S / 9S / TC', '2-3x2', '1-2 2-3', 'done'],
    ['8H 5H / 9S / 6C', '1-2', '1-3', 'open'],
    ['8H 5H / 9S / 6C', '1-2', '1-3 1-2', 'done'],
    ['5C 8S / - / -', '1-2', '1-3', 'done'],
    ['9S / 8S / 9S / 8S', '2-1', '4-1', 'open wrong', { suits: 1 }],
    ['9S / 8S / 9S / 8S', '2-1', '2-3', 'open wrong', { suits: 1 }],
    ['9S / 8S / 9S / 8S', '2-1', '2-3 3-1', 'done', { suits: 1 }],
    ['9S / 8H / 5D / 4C', '2-1 4-3', '2-1', 'open'],
    ['9S / 8H / 5D / 4C', '2-1 4-3', '2-1 4-3', 'done'],
    ['9S / 8H / 5D / 4C', '2-1 4-3', '4-3', 'open wrong'],
    ['9S / 8H / 9D', '2-1 or 2-3', '2-3', 'done'],
    ['(2C) 8H 5H / 9S / 6C', 'reveal in 2', '1-3 1-2', 'done'],
    ['(2C) 8H 5H / 9S / 6C / 6D', 'reveal in 2', '1-3 3-4 1-2', 'failed wrong'],
    ['(2C) 8H / 9S / KD 8C', 'reveal', '3-2', 'failed wrong'],
    ['8H / 9S', 'reveal', '1-2', 'open'],
    ['8H / -', 'empty', '1-2', 'open'],
    ['8H / 9S; stock: 2C', 'deal', 'deal', 'done'],
    ['2S AS / 9D', '1-f 1-f', '1-f 1-f', 'done', { variant: 'spidike', autoCollect: false }],
    ['8H 5H / 9S / 6C / 8D', '1-2', '1-3 1-2', 'done', { moves: '1-3 1-2' }],
    [TEN_COLUMNS, '10-2', '10-2', 'done', { variant: 'spider' }],
    [TEN_COLUMNS, '10-2', '1-2', 'open wrong', { variant: 'spider' }],
    [TEN_COLUMNS, '10-2', '10-9 9-2', 'done', { variant: 'spider' }],
    ['9S / 9C; stock: 8D; waste: 8H', 'w-1', 'w-1', 'done', KLONDIKE],
    ['9S / 9C; stock: 8D; waste: 8H', 'w-1', 'w-2 2-1', 'done', KLONDIKE],
    ['9S / 9C; stock: 8D; waste: 8H', 'w-1', 'deal', 'open wrong', KLONDIKE],
    ['9S / 9C; stock: 8D; waste: 8H', 'w-1', 'deal w-1', 'open', KLONDIKE],
    ['9S / 9C; stock: 8D; waste: 8H', 'w-1', 'deal deal deal w-1', 'done', KLONDIKE],
    ['9S; stock: 8H; waste: 8H 2C', 'deal w-1', 'deal deal deal w-1', 'failed wrong', TWO_DECKS],
    ['9S / 3D; stock: 8H; waste: 8H 2C', 'deal w-1', 'w-2 deal w-1', 'done', TWO_DECKS],
    ['9S; waste: 2C AH', 'w-f', 'w-f', 'done', KLONDIKE],
    ['9S; waste: 2C', 'deal', 'deal', 'done', KLONDIKE],
    ['4S / 4C; foundations: 3H', 'f-1', 'f3H-1', 'done', KLONDIKE],
    ['4S / 4C; foundations: 3H', 'f3H-1', 'f3H-2', 'open wrong', KLONDIKE],
    ['4S / 4C; foundations: 3H', 'f3H-1', 'f3H-2 2-1', 'done', KLONDIKE],
    ['4S / 3H; foundations: 2H', '2-1', '2-f f3H-1', 'done', KLONDIKE],
    ['4S / (AC) 2S; foundations: 3H', 'collect', 'f3H-1 1-f', 'open', KLONDIKE],
    ['4S / (AC) 2S; foundations: 3H', 'collect', 'f3H-1 2-1 2-f', 'done', KLONDIKE],
  ]) {
    it(`${task} on ${position} is ${verdict} after ${line}`, () => {
      const { lesson, played, rules } = createLessonState({ position, task, ...more }, line);
      const { status, isWrong, doneAt } = evaluateTask(lesson.task, lesson.start, played, rules);
      expect(isWrong ? `${status} wrong` : status).to.equal(verdict);
      expect(doneAt).to.equal(status === 'done' ? played.length : undefined);
    });
  }

  const solveTask = (inputs, line) => {
    const { lesson, played, rules } = createLessonState(inputs, line);
    const { verdict, moves } = runToCompletion(findAnswer(lesson.task, lesson.start, played, rules));
    return moves?.map(formatMove).join(' ') ?? verdict;
  };

  it('has a shortest answer, from the current position', () => {
    const inputs = { position: '(2C) 8H 5H / 9S / 6C', task: 'reveal' };
    expect(solveTask(inputs)).to.equal('1-3 1-2');
    expect(solveTask(inputs, '1-3')).to.equal('1-2');
    expect(solveTask({ ...inputs, task: 'reveal in 1' })).to.equal('impossible');
  });

  it('is answered or proven impossible although the stock cycles', () => {
    const inputs = { variant: 'klondike', position: '9S / KD; stock: 2C 8H 5D 4D', task: 'w-1' };
    expect(solveTask(inputs)).to.equal('deal deal w-1');
    expect(solveTask(inputs, 'deal deal deal')).to.equal('deal deal deal deal w-1');
    expect(solveTask({ ...inputs, stockMode: 'draw-3' })).to.equal('impossible');
  });

  it('rejects a return that could mean two cards', () => {
    const inputs = { variant: 'klondike', position: '4S; foundations: 3D 3H' };
    for (const attribute of ['task', 'highlight', 'moves'])
      expect(() => readConfig({ ...inputs, [attribute]: 'f-1' })).to.throw('f3D-1, f3H-1');
  });

  it('is answered by the solver when the search limit is exceeded', () => {
    const inputs = { variant: 'spidike', deal: '2027-01-03', task: 'win' };
    const { lesson, played, rules } = createLessonState(inputs, solveTask(inputs));
    expect(evaluateTask(lesson.task, lesson.start, played, rules).status).to.equal('done');
    expect(solveTask({ ...inputs, task: 'win in 12' })).to.equal('unknown');
  });

  it('matches a wrong move by its cards', () => {
    const inputs = { position: '9S / 8H / 9D / 8C', task: '2-1' };
    const matches = (line) => {
      const { lesson, played, rules } = createLessonState(inputs, line);
      const before = createLessonState(inputs, played.slice(0, -1).map(formatMove).join(' ')).position;
      return matchesWrongMove('4-1', lesson, before, played.at(-1), rules);
    };
    expect(['4-1', '4-3', '4-3 3-1', '4-3 2-4 4-1'].map(matches)).to.deep.equal([true, false, true, false]);
  });
});

describe('a prose button', () => {
  for (const [written, line, button, result, more] of [
    ['9S / 8H / 9D', '', '2-1', '2-1'],
    ['9S / 8H / 9D', '2-1', '2-1', 'done'],
    ['9S / 8H / 9D', '2-3', '2-1', '3-1'],
    ['9S / 8H / KD', '2-1', '2-3', 'wrong-rank'],
    ['8S 7S / 8H 7C / 9D', '', '2-3x2', 'mixed-suits'],
    ['(KC) 8H 7C / - / 9D', '1-2', '1-2', 'done'],
    ['(KC) 8H 7C / - / 9D', '1-2', '1-3', '1-3'],
    ['(KC) 8H 7C / - / 9D', '1-2 1-3', '1-3', 'done'],
    ['(KC) 8H 7C / - / 9D', '1-2 1-3', '2-3', '2-3'],
    ['(KC) 8H 7C / - / 9D', '', '1-3', 'not-a-run', { moves: '1-2 1-3', position: '(KC) 8H 2C / - / 9D' }],
    ['(AS) 8H / 9D', '1-2', '1-2', 'done', { variant: 'spidike' }],
    ['5C AS / 9D', '1-f', '1-f', 'done', { variant: 'spidike', autoCollect: false }],
    ['8S / 2D; stock: 3C 4C 5C', 'deal', 'deal', 'deal'],
    ['8S / 9D', '', '1-5', 'no-column'],
    ['9S; stock: 8D; waste: 8H', 'w-1', 'w-1', 'done', KLONDIKE],
    ['9S; stock: 8D; waste: 8H', 'deal', 'w-1', 'waste-top', KLONDIKE],
    ['2S; foundations: AH', '', 'f-1', 'fAH-1', KLONDIKE],
    ['2S; foundations: AH', 'fAH-1', 'f-1', 'done', KLONDIKE],
    ['2S; foundations: AH', 'fAH-1 1-f', 'f-1', 'fAH-1', KLONDIKE],
  ]) {
    it(`${button} on ${written} after "${line}" gives ${result}`, () => {
      const { lesson, position, played, rules } = createLessonState({ position: written, ...more }, line);
      const { move, isDone } = resolveButtonMove(button, lesson, position, rules, played);
      expect(isDone ? 'done' : (refusal(position, move, rules) ?? formatMove(move))).to.equal(result);
    });
  }
});

describe('an arrow', () => {
  it('follows its cards until the move is made', () => {
    const resolveArrowAfter = (line) => {
      const { highlight, position, rules } = createLessonState({ position: '9S / 8H / 9D', highlight: '2 - 1' }, line);
      const move = findMove(highlight.arrows[0], position, rules);
      return move && formatMove(move);
    };
    expect(['', '2-3', '2-1'].map(resolveArrowAfter)).to.deep.equal(['2-1', '3-1', undefined]);
  });

  for (const [highlight, line, expected] of [
    ['w-1', '', 'w-1'],
    ['w-1', 'deal', undefined],
    ['w-1', 'deal deal', undefined],
    ['w-1', 'deal deal deal', 'w-1'],
    ['w-1', 'w-1', undefined],
    ['w-f', '', 'w-f'],
    ['f-2', '', 'f3H-2'],
    ['f3H-2', 'f3H-2', undefined],
    ['deal', 'deal', undefined],
  ]) {
    it(`${highlight} is ${expected} after "${line}" with a waste`, () => {
      const position = '9S / 4S; stock: 8D; waste: 8H; foundations: 3H';
      const state = createLessonState({ ...KLONDIKE, position, highlight }, line);
      const move = findMove(state.highlight.arrows[0], state.position, state.rules);
      expect(move && formatMove(move)).to.equal(expected);
    });
  }

  it('reaches column 10, and needs a waste to point at one', () => {
    const { highlight } = createLessonState({ variant: 'spider', position: TEN_COLUMNS, highlight: '10 10-2' });
    expect([highlight.piles, formatMove(highlight.arrows[0].move)]).to.deep.equal([[9], '10-2']);
    expect(createLessonState({ ...KLONDIKE, position: '9S', highlight: 'Waste' }).highlight.piles).to.deep.equal(['waste']);
    for (const text of ['waste', 'w-1']) expect(() => readConfig({ position: '9S', highlight: text })).to.throw('no waste');
  });

  it('from the stock disappears once its round is dealt', () => {
    const inputs = { position: '9S / 2H; stock: 4C 5C 6C', highlight: 'deal' };
    const resolveArrow = ({ highlight, position, rules }) => findMove(highlight.arrows[0], position, rules);
    expect([createLessonState(inputs), createLessonState(inputs, 'deal')].map(resolveArrow)).to.deep.equal([
      { type: 'deal' },
      undefined,
    ]);
  });
});

describe('checkLesson', () => {
  const listWarnings = (inputs, content) =>
    runToCompletion(checkLesson(readConfig(inputs), content)).map(({ attribute, reason }) => `${attribute}: ${reason.message}`);

  it('reports nothing for a valid lesson', () => {
    const inputs = { position: '(2C) 8H / 9S / 9D; stock: 3C', moves: '1-2', task: '1-2', highlight: '2C 1-2 stock 3' };
    expect(listWarnings(inputs, { captionCount: 2, captionHighlights: ['1-2', '2C'], wrongMoves: ['1-3', null] })).to.deep.equal(
      [],
    );
  });

  it('counts an empty stock that can be turned over as present', () => {
    const inputs = { ...KLONDIKE, position: '9S; waste: 8H 2C', task: 'deal', highlight: 'stock waste 2C deal' };
    expect(listWarnings(inputs)).to.deep.equal([]);
  });

  for (const [inputs, content, warning] of [
    [{ task: 'w-1' }, {}, /^task: .*has no waste/],
    [{ task: 'f-1' }, {}, /^task: .*do not come back/],
    [{ ...KLONDIKE, task: 'f-1' }, {}, /^task: "f-1" .*any series/],
    [{ ...KLONDIKE, task: 'w-1', position: '9S; stock: 2C 3C' }, {}, /^task: "w-1" .*any series/],
    [{ ...KLONDIKE, task: 'w-1', position: '9S; waste: 8C' }, {}, /^task: .*Red goes only on black/],
    [{ ...KLONDIKE, task: 'w-1 in 2', position: '9S; stock: 2C 8H' }, {}, /^task: .*takes 3 moves/],
    [{ ...KLONDIKE, task: 'collect', position: '4S; foundations: 3H' }, {}, /^task: "collect" .*are missing/],
    [{ ...KLONDIKE, task: 'deal', position: '4S; waste: 9C; foundations: 3D 3H' }, { wrongMoves: ['f-1'] }, /more than one card/],
    [{ ...KLONDIKE, highlight: 'waste' }, {}, /^highlight: "waste"/],
    [{ ...KLONDIKE, highlight: '8H', still: true, position: '9S; waste: 8H 2C' }, {}, /^highlight: "8H"/],
    [{ task: 'reveal', position: '8H / 9S' }, {}, /^task: .*no card lies face down/],
    [{ task: 'win' }, {}, /^task: .*are missing/],
    [{ task: 'deal' }, {}, /^task: .*stock is used up/],
    [{ task: 'reveal in 1' }, {}, /^task: .*takes 2 moves/],
    [{ task: '1-2', position: '2C 8H / KS' }, {}, /^task: .*one rank higher/],
    [{ task: 'empty', position: '2C 8H / 4C KS' }, {}, /^task: .*any series/],
    [{ task: '1-f', variant: 'spidike', position: 'AS / 9D' }, {}, /^task: .*already left/],
    [{ highlight: 'KD' }, {}, /^highlight: "KD"/],
    [{ highlight: 'stock' }, {}, /^highlight: "stock"/],
    [{ highlight: '2C', still: true }, {}, /^highlight: "2C"/],
    [{ moves: '1-3' }, { captionCount: 3 }, /^captions: Captions: 3. Moves: 1/],
    [{ moves: '1-3' }, { captionCount: 1, captionHighlights: ['9X'] }, /^data-highlight: Caption 1: "9X"/],
    [{ moves: '1-3' }, { captionCount: 1, captionHighlights: ['2C'] }, /^data-highlight: Caption 1: "2C"/],
    [{ task: 'reveal' }, { wrongMoves: ['soon'] }, /^data-move: "soon"/],
    [{ task: 'reveal' }, { wrongMoves: ['1-7'] }, /^data-move: .*no such column/],
  ]) {
    it(`warns ${warning}`, () => {
      const found = listWarnings({ position: '(2C) 8H 5H / 9S / 6C', ...inputs }, content);
      expect(found).to.have.length(1);
      expect(found[0]).to.match(warning);
    });
  }
});
