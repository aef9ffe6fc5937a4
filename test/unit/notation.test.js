import { expect } from '@open-wc/testing';
import * as fc from 'fast-check';
import {
  formatMove,
  formatPosition,
  legalMoves,
  parseDealNumber,
  parseLine,
  parseMove,
  parsePosition,
  rulesFor,
  SpideretteError,
} from '../../src/engine/index.ts';
import { de } from '../../src/text/locales/de.ts';
import { en } from '../../src/text/locales/en.ts';
import { es } from '../../src/text/locales/es.ts';
import { fr } from '../../src/text/locales/fr.ts';
import { ja } from '../../src/text/locales/ja.ts';
import { pt } from '../../src/text/locales/pt.ts';
import { anyGame, anyRules, SEEDED } from '../support/arbitrary.js';

const rules = rulesFor('spidike');
const CANONICAL = '(3H 9C) TS 9S / 9D / -; stock: AS 2H; foundations: 3C AD';

describe('notation', () => {
  it('round-trips positions and moves', async () => {
    await fc.assert(
      fc.property(anyGame, (game) => {
        expect(parsePosition(formatPosition(game.position), game.rules)).to.deep.equal(game.position);
        for (const move of legalMoves(game.position, game.rules))
          expect(parseMove(formatMove(move), game.position, game.rules)).to.deep.equal(move);
      }),
      SEEDED,
    );
  });

  for (const input of [
    '(3h 9c) 10s 9s/9d/-;STOCK:as,2h;Foundations: ad, 3c;',
    '(3\u2665\ufe0f 9\u2663) 10\u2660\ufe0e 9\u2664 / 9\u2666 / \u2013; stock: A\u2660 2\u2764\ufe0f; foundations: 3\u2667 A\u2662',
    '\u201c(3H,\u00a09C) TS 9S /\r\n9D /\n\u2014\nstock: AS 2H\nfoundations: 3C AD\u201d',
    '\ufeff (3H) (9C) TS\t9S / 9D / -; foundation : AD 3C; stock: AS 2H ',
    '\uff083H 9C\uff09 \uff11\uff10S 9S \uff0f 9D / -; stock: AS 2H; foundations: 3C AD',
  ]) {
    it(`parses ${JSON.stringify(input)}`, () => expect(formatPosition(parsePosition(input, rules))).to.equal(CANONICAL));
  }

  for (const [input, quoted] of [
    ['8S 1X / 9D', '"1X"'],
    ['8S (7S) / 9D', '"8S (7S)"'],
    ['(8S 7S / 9D', '"(8S 7S"'],
    ['8S / / 9D', 'Column 2 of "8S / / 9D"'],
    ['8S / 8S', '"8S"'],
    ['2C; foundations: 3C', '"2C"'],
    ['8S; reserve: 2C', '"reserve: 2C"'],
    ['8S; stock: 2C; stock: 3C', '"stock: 3C"'],
    ['2C/3C/4C/5C/6C/7C/8C/9C', '"9C"'],
    ['8S '.repeat(1400), '4000'],
  ]) {
    it(`quotes the invalid token in ${input.slice(0, 30)}`, () =>
      expect(() => parsePosition(input, rules)).to.throw(SpideretteError, quoted));
  }

  it('names a swept run only by its King', () => {
    expect(() => parsePosition('8S; foundations: 3C', rulesFor('spiderette'))).to.throw('"3C"');
  });

  it('turns up and collects as it reads', () => {
    expect(formatPosition(parsePosition('(5C AH) / 2H', rules))).to.equal('5C / -; foundations: 2H');
  });

  it('parses a move without a count as the smallest legal one', () => {
    const position = parsePosition('KS QS JS / KD / -', rules);
    const normalize = (text) => formatMove(parseMove(text, position, rules));
    expect(['1-2', '1 \u2013 3', '1-2X2', '1-2 \u00d7 2', ' DEAL ', '2-F'].map(normalize)).to.deep.equal([
      '1-2x2',
      '1-3x3',
      '1-2x2',
      '1-2x2',
      'deal',
      '2-f',
    ]);
  });

  it('parses a line, and names the step at fault', () => {
    const spiderette = rulesFor('spiderette');
    const position = parsePosition('8S / 9D / 9C', spiderette);
    expect(parseLine('1 - 2,\n2\u20133', position, spiderette).map(formatMove)).to.deep.equal(['1-2', '2-3']);
    expect(() => parseLine('1-2 3-2', position, spiderette)).to.throw(
      'Step 2, "3-2": A card goes only on a card one rank higher.',
    );
    expect(() => parseLine('1-2 '.repeat(5001), position, spiderette)).to.throw('5000');
    expect(parseLine(`1-2 ${'2-3 3-2 '.repeat(2499)}2-3`, position, spiderette)).to.have.length(5000);
  });

  it('parses deal numbers as people write them', () => {
    for (const input of [
      '#20260726',
      '20,260,726',
      '20.260.726',
      '# 20\u00a0260\u202f726',
      '20\u2019260\u2019726',
      '\u201c20260726\u201d',
      '2,02,60,726',
    ]) {
      expect(parseDealNumber(input), input).to.equal(20260726);
    }
    expect(parseDealNumber('0')).to.equal(0);
    for (const input of ['Deal', 'deal 1.5', 'x10', '1.5', '12,34', '-7', '1e3', '0x10', '4294967296', '1,000.000'])
      expect(() => parseDealNumber(input), input).to.throw('not a deal number');
  });

  it('parses a deal number as the bar shows it, in each language', () => {
    for (const strings of [de, en, es, fr, ja, pt])
      expect(parseDealNumber(strings.dealNumber.replace('{number}', 123))).to.equal(123);
    expect(parseDealNumber('deal #1,234')).to.equal(1234);
    expect(() => parseDealNumber(' ')).to.throw('Type a deal number');
  });

  for (const [variant, toggles, position, line, cause] of [
    ['spiderette', {}, '8H 7C / 9D', '1-2', 'all of one suit'],
    ['spidike', {}, 'KH QC / -', '1-2', 'all of one suit'],
    ['spiderette', {}, '8H 2C / 9D', '1-2', 'one rank higher'],
    ['spidike', {}, 'AS / 9D', '1-f', 'already left'],
    ['spiderette', {}, '8S / 9D', '!1-2', 'it is legal'],
    ['spiderette', {}, '8S / 9D', '!1-3', 'no such column'],
    ['spiderette', { suits: 1 }, '9D', '', '"9D" is not in this deck, whose only suits are: S.'],
    ['spidike', {}, '9D; foundations: AC 2C 3C', '', 'top card alone'],
    ['spiderette', {}, '9D; foundations: AC 2C 3C', '', 'use Klondike or Spidike'],
    ['spidike', {}, '2C; foundations: 3C', '', 'in a foundation already'],
    ['spidike', {}, 'foundations: AC 2C 3C', '', 'starts with its columns'],
    ['spiderette', {}, 'stock: 2H', '', 'starts with its columns'],
    ['spiderette', {}, '', '', 'starts with its columns'],
    ['spiderette', {}, '8S ?', '', 'only for a face-down card'],
    ['spiderette', {}, `8S; stock: ${'?'.repeat(52)}`, '', 'more cards than'],
  ]) {
    it(`says "${cause}" for ${position.slice(0, 30)} ${line}`, () => {
      const ownRules = rulesFor(variant, toggles);
      expect(() => parseLine(line, parsePosition(position, ownRules), ownRules)).to.throw(SpideretteError, cause);
    });
  }

  it('leaves refused steps out of a line', () => {
    const position = parsePosition('8S / 9D / KC', rules);
    expect(parseLine('! 1-3, !deal 1-2', position, rules).map(formatMove)).to.deep.equal(['1-2']);
  });

  it('gives ? the same unused cards everywhere, avoiding Aces and adjacent ranks', async () => {
    const normalize = (text) => formatPosition(parsePosition(text, rules));
    expect(normalize('(? ?) 8S; stock: ? ?')).to.equal('(3H QS) 8S; stock: KD KC');
    expect(new Set(parsePosition(`8S; stock: ${'? '.repeat(10)}`, rulesFor('spider')).stock).size).to.equal(10);
    expect(normalize('(??) 8S; stock: \uff1f,?')).to.equal(normalize('(? ?) 8S; stock: ? ?'));
    expect(normalize(`8S; stock: ${'? '.repeat(30)}`)).not.to.match(/[A79][CDHS]/);
    await fc.assert(
      fc.property(anyRules, (generatedRules) => {
        const full = parsePosition(`(? ?) 8S; stock: ${'? '.repeat(49)}`, generatedRules);
        expect(parsePosition(formatPosition(full), generatedRules).stock).to.have.length(49);
      }),
      SEEDED,
    );
  });

  it('gives a value or a clear error for any text', async () => {
    const token = fc.constantFrom(
      ...'( ) ? ! / - ; : , 8S 7s 10h K\u2660 stock foundations x 1 2 3-f deal " #'.split(' '),
      ' ',
      '\n',
    );
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.array(token, { maxLength: 30 }).map((tokens) => tokens.join('')),
      token.map((value) => value.repeat(1300)),
    );
    const start = parsePosition('8S / 9D / -', rules);
    await fc.assert(
      fc.property(text, anyRules, (input, generatedRules) => {
        for (const normalize of [
          () => parsePosition(input, generatedRules),
          () => parseMove(input, start, generatedRules),
          () => parseLine(input, start, generatedRules),
          () => parseDealNumber(input),
        ]) {
          let result;
          try {
            result = normalize();
          } catch (error) {
            expect(error).to.be.instanceOf(SpideretteError);
            expect(error.message.length).to.be.within(10, 250);
            continue;
          }
          expect(result).to.not.equal(undefined);
        }
      }),
      { ...SEEDED, numRuns: 3000 },
    );
  });
});
