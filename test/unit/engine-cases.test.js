import { expect } from '@open-wc/testing';
import {
  deal,
  formatMove,
  formatPosition,
  legalMoves,
  parseLine,
  parseMove,
  parsePosition,
  play,
  rulesFor,
  status,
} from '../../src/engine/index.ts';
import deals from '../cases/deals.json';
import games from '../cases/games.json';
import klondikeWins from '../cases/klondike-wins.json';
import positions from '../cases/positions.json';

const formatLegalMoves = (position, rules) => legalMoves(position, rules).map(formatMove);
const countSequences = (position, rules, depth) =>
  depth
    ? legalMoves(position, rules).reduce((sum, move) => sum + countSequences(play(position, move, rules), rules, depth - 1), 0)
    : 1;

describe('worked cases', () => {
  for (const testCase of deals) {
    it(`deals ${testCase.variant} ${JSON.stringify(testCase.toggles)} ${testCase.deal}`, () => {
      const rules = rulesFor(testCase.variant, testCase.toggles);
      const position = deal(testCase.deal, rules);
      expect(formatPosition(position)).to.equal(testCase.position);
      expect(formatLegalMoves(position, rules)).to.have.members(testCase.legalMoves);
      expect(countSequences(position, rules, 5)).to.equal(testCase.sequencesAtDepth5);
    });
  }

  for (const testCase of games) {
    it(`plays ${testCase.variant} ${JSON.stringify(testCase.toggles)} ${testCase.deal}`, () => {
      const rules = rulesFor(testCase.variant, testCase.toggles);
      const end = testCase.moves
        .split(' ')
        .reduce((position, text) => play(position, parseMove(text, position, rules), rules), deal(testCase.deal, rules));
      expect(formatPosition(end)).to.equal(testCase.position);
      expect(status(end, rules)).to.equal(testCase.status);
    });
  }

  for (const testCase of klondikeWins) {
    it(`replays another solver's win of ${JSON.stringify(testCase.toggles)} ${testCase.deal}`, () => {
      const rules = rulesFor(testCase.variant, testCase.toggles);
      const start = deal(testCase.deal, rules);
      const end = parseLine(testCase.moves, start, rules).reduce((position, move) => play(position, move, rules), start);
      expect(status(end, rules)).to.equal('won');
    });
  }

  for (const testCase of positions) {
    it(testCase.what, () => {
      const rules = rulesFor(testCase.variant);
      const position = parsePosition(testCase.position, rules);
      expect(status(position, rules)).to.equal(testCase.status);
      expect(formatLegalMoves(position, rules)).to.have.members(testCase.legalMoves);
      if (testCase.move)
        expect(formatPosition(play(position, parseMove(testCase.move, position, rules), rules))).to.equal(testCase.after);
    });
  }
});
