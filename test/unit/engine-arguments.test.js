import { expect } from '@open-wc/testing';
import * as engine from '../../src/engine/index.ts';

const { rulesFor, SpideretteError } = engine;
const rules = rulesFor('spidike');
const position = engine.parsePosition('8S / 9D', rules);
const move = { type: 'move', from: 0, to: 1, count: 1 };
const createColumn = (cards, hidden = 0) => ({ cards, hidden });
const createPosition = (...columns) => ({ columns, stock: [], foundations: [] });

const WRONG_TYPES = [undefined, null, 'spidike', 7, 7n, [], {}];
const INVALID_VALUES = new Map([
  [rules, [...WRONG_TYPES, { ...rules, suits: 3 }, { ...rules, autoCollect: 'false' }]],
  [
    position,
    [
      ...WRONG_TYPES,
      createPosition(),
      createPosition(createColumn(['8s'])),
      createPosition(createColumn(['8S'], 2)),
      createPosition(['8S']),
      { columns: position.columns },
    ],
  ],
  [move, [...WRONG_TYPES, { type: 'bogus' }, { ...move, count: undefined }, { ...move, from: '0' }, { type: 'collect' }]],
]);

describe('the public engine', () => {
  for (const [name, ...validArguments] of [
    ['deal', 1, rules],
    ['formatMove', move],
    ['formatPosition', position],
    ['legalMoves', position, rules],
    ['parseLine', '1-2', position, rules],
    ['parseMove', '1-2', position, rules],
    ['parsePosition', '8S', rules],
    ['play', position, move, rules],
    ['refusal', position, move, rules],
    ['status', position, rules],
  ]) {
    it(`${name} rejects invalid rules, positions and moves`, () => {
      engine[name](...validArguments);
      validArguments.forEach((argument, index) => {
        for (const invalid of INVALID_VALUES.get(argument) ?? [])
          expect(() => engine[name](...validArguments.with(index, invalid))).to.throw(SpideretteError, 'is not a');
      });
    });
  }

  it('checks a position against the deck', () => {
    expect(() => engine.status(createPosition(createColumn(['8S', '8S'])), rules)).to.throw('more often');
  });

  it('turns up and collects a hand-built position first', () => {
    expect(engine.status(createPosition(createColumn(['AS'])), rules)).to.equal('won');
    expect(engine.legalMoves(createPosition(createColumn(['8S'], 1), createColumn(['9D'])), rules)).to.deep.equal([move]);
  });
});
