import { expect } from '@open-wc/testing';
import * as fc from 'fast-check';
import { listCardsUpTo } from '../../src/engine/cards.ts';
import { createDeck } from '../../src/engine/deck.ts';
import {
  deal,
  formatMove,
  formatPosition,
  legalMoves,
  parseMove,
  parsePosition,
  play,
  rulesFor,
  SpideretteError,
  status,
} from '../../src/engine/index.ts';
import { anyGame, SEEDED } from '../support/arbitrary.js';

const createRange = (length) => Array.from({ length }, (_, index) => index);
const SOURCES = [...createRange(11), 'waste'];
const EVERY_MOVE = [
  { type: 'deal' },
  ...SOURCES.map((from) => ({ type: 'collect', from })),
  ...createDeck(rulesFor('klondike')).flatMap((card) => createRange(11).map((to) => ({ type: 'return', card, to }))),
  ...SOURCES.flatMap((from) =>
    createRange(11).flatMap((to) => createRange(14).map((count) => ({ type: 'move', from, to, count: count + 1 }))),
  ),
];

function getErrorCode(position, move, rules) {
  try {
    play(position, move, rules);
  } catch (error) {
    if (error instanceof SpideretteError) return error.code;
    throw error;
  }
}

describe('rules', () => {
  it('preserves every card of the deck', async () => {
    await fc.assert(
      fc.property(anyGame, ({ rules, positions }) => {
        const deck = createDeck(rules).sort().join();
        for (const { columns, stock, waste, foundations } of positions) {
          expect(
            [...columns.flatMap((column) => column.cards), ...stock, ...waste, ...foundations.flatMap(listCardsUpTo)]
              .sort()
              .join(),
          ).to.equal(deck);
        }
      }),
      SEEDED,
    );
  });

  it('plays exactly the legal moves, and does not mutate the position', async () => {
    await fc.assert(
      fc.property(anyGame, ({ rules, position }) => {
        const before = JSON.stringify(position);
        const accepted = EVERY_MOVE.filter((move) => !getErrorCode(position, move, rules));
        expect(accepted.map(formatMove)).to.have.members(legalMoves(position, rules).map(formatMove));
        expect(JSON.stringify(position)).to.equal(before);
      }),
      { ...SEEDED, numRuns: 40 },
    );
  });

  for (const [reason, variant, text, move] of [
    ['no-column', 'spiderette', '8S / 9D', '1-3'],
    ['same-column', 'spiderette', '8S / 9D', '1-1'],
    ['no-cards', 'spiderette', '- / 9D', '1-2'],
    ['face-down', 'spiderette', '(8S) 7S / 9D', '1-2x2'],
    ['not-a-run', 'baby-spiderette', '8S 2S / 9D', '1-2x2'],
    ['mixed-suits', 'spiderette', '8S 7H / 9D', '1-2x2'],
    ['wrong-rank', 'spiderette', 'KS / AD', '1-2'],
    ['king-only', 'spidike', 'QS / -', '1-2'],
    ['stock-empty', 'spiderette', '8S / 9D', 'deal'],
    ['empty-column', 'spiderette', '8S 7S / -; stock: 2C', 'deal'],
    ['incomplete-run', 'spiderette', '2S AS', '1-f'],
    ['not-next', 'spidike', '2S', '1-f'],
    ['wrong-color', 'klondike', '8S / 9C', '1-2'],
    ['wrong-color', 'klondike', '8S 7H / 9C', '1-2'],
    ['not-a-run', 'klondike', '8S 7C / 9D', '1-2x2'],
    ['no-waste', 'spidike', '8S', 'w-1'],
    ['waste-empty', 'klondike', '8S; stock: 7H', 'w-1'],
    ['waste-top', 'klondike', '8S; waste: 7H 6C', 'w-1x2'],
    ['not-next', 'klondike', '8S; waste: 2H', 'w-f'],
    ['stock-empty', 'klondike', '8S', 'deal'],
    ['no-return', 'spidike', '4S; foundations: 3H', 'f3H-1'],
    ['not-foundation-top', 'klondike', '3S; foundations: 3H', 'f2H-1'],
    ['wrong-color', 'klondike', '4D; foundations: 9C 3H', 'f-1'],
  ]) {
    it(`refuses ${move} in ${text} as ${reason}`, () => {
      const rules = rulesFor(variant);
      const position = parsePosition(text, rules);
      expect(getErrorCode(position, parseMove(move, position, rules), rules)).to.equal(reason);
    });
  }

  it('is stuck with a waste exactly when no number of deals allows another move or collects', async () => {
    const hasOtherMove = (position, rules) => legalMoves(position, rules).some((move) => move.type !== 'deal');
    let stuckCount = 0;
    await fc.assert(
      fc.property(anyGame, ({ rules, position: start }) => {
        if (rules.stockMode === 'row' || !start.stock.length) return;
        // One column makes stuck positions common.
        let position = play({ ...start, columns: start.columns.slice(-1) }, { type: 'deal' }, rules);
        const actual = status(position, rules);
        const { foundations } = position;
        let isStuck = true;
        for (let deals = 0; deals < 110 && isStuck; deals++) {
          isStuck = !hasOtherMove(position, rules) && `${position.foundations}` === `${foundations}`;
          if (isStuck) position = play(position, { type: 'deal' }, rules);
        }
        stuckCount += isStuck;
        expect(actual).to.equal(isStuck ? 'stuck' : 'playing');
      }),
      SEEDED,
    );
    expect(stuckCount).to.be.above(5);
  });

  it('is not stuck while cards from the foundations can fill the columns', () => {
    const getStatus = (foundationReturn) => {
      const rules = rulesFor('spidike', { emptyColumn: 'any', dealOnEmpty: false, autoCollect: false, foundationReturn });
      return status(parsePosition('8S / -; stock: 2C; foundations: AH', rules), rules);
    };
    expect([getStatus(true), getStatus(false)]).to.deep.equal(['playing', 'stuck']);
  });

  it('plays a position that was built without a waste', () => {
    const position = { columns: [{ cards: ['9D'], hidden: 0 }], stock: ['8C', '4H'], foundations: [] };
    expect(formatPosition(play(position, { type: 'deal' }, rulesFor('klondike')))).to.equal('9D; stock: 4H; waste: 8C');
  });

  it('reads the moves of the waste, the foundations and column 10 as people type them', () => {
    const rules = rulesFor('klondike', { layout: 'spider', build: 'Alternate Colour' });
    const position = parsePosition('JS / 4S / 4H; Waste: 10\u2665; foundations: 3C 3D 3H TD', rules);
    const readMove = (text) => formatMove(parseMove(text, position, rules));
    expect(['W - 1', 'w-F', '10-2', 'F10\u2666\u20131', 'f3h-2', 'f-3'].map(readMove).join(' ')).to.equal(
      'w-1 w-f 10-2 fTD-1 f3H-2 f3C-3',
    );
    expect(() => readMove('f-2')).to.throw('"f-2" could mean more than one card. Write one of: f3D-2, f3H-2.');
    expect(() => parsePosition('8S; waste: 2C', rulesFor('spidike'))).to.throw('This game has no waste.');
  });

  it('leaves collecting to the player without autoCollect', () => {
    const rules = rulesFor('spidike', { autoCollect: false });
    const position = parsePosition('(2H) AH / 5C', rules);
    expect(formatPosition(play(position, { type: 'collect', from: 0 }, rules))).to.equal('2H / 5C; foundations: AH');
  });

  it('names an unknown variant, toggle, value or deal', () => {
    expect(() => rulesFor('freecell')).to.throw('"freecell" is not one of: spiderette');
    expect(() => rulesFor('spidike', { colour: 1 })).to.throw('"colour"');
    expect(() => rulesFor('spidike', { suits: 3 })).to.throw('4, 2, 1');
    expect(() => rulesFor('spidike', { suits: -1 })).to.throw('4, 2, 1');
    for (const number of [-1, 1.5, 1.234, 2 ** 32, NaN])
      expect(() => deal(number, rulesFor('spidike'))).to.throw('not a deal number');
  });
});
