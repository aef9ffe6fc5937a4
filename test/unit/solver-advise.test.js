import { expect } from '@open-wc/testing';
import * as fc from 'fast-check';
import alea from 'seedrandom/lib/alea.js';
import { deal, formatMove, formatPosition, parsePosition, play, rulesFor, status, VARIANTS } from '../../src/engine/index.ts';
import { createPlanJob, createFairGameJob } from '../../src/solver/fair-player.ts';
import { advise, solve } from '../../src/solver/index.ts';
import { getVisiblePosition } from '../../src/solver/visible.ts';
import { anyGame, SEEDED } from '../support/arbitrary.js';
import { shuffleHiddenCards, hasRevealedCard } from '../support/reasons.js';
import { runJob, listRowRules } from '../support/solver.js';

const spiderette = rulesFor('spiderette');

async function formatAdvice(text, rules = spiderette) {
  const advice = await advise(parsePosition(text, rules), rules);
  return advice && `${advice.moves.map(formatMove).join(' ')}: ${advice.isLater ? 'later ' : ''}${advice.reason}`;
}

describe('advise', () => {
  it('gives the same answer for any order of the unseen cards', async () => {
    const random = alea('unseen');
    const property = fc.asyncProperty(anyGame, async ({ position, rules }) => {
      expect(await advise(shuffleHiddenCards(position, random, rules), rules)).to.deep.equal(await advise(position, rules));
    });
    await fc.assert(property, SEEDED);
  });

  it('gives legal moves that stop at the first unseen card or the win, and start with the plan of its reason', async () => {
    const property = fc.asyncProperty(anyGame, async ({ position, rules }) => {
      const advice = await advise(position, rules);
      if (!advice) return;
      expect(advice.moves.slice(0, advice.plan.length)).to.deep.equal(advice.plan);
      let current = position;
      for (const [index, move] of advice.moves.entries()) {
        const next = play(current, move, rules);
        expect(hasRevealedCard(current, next, rules) || status(next, rules) === 'won').to.equal(
          index === advice.moves.length - 1,
        );
        current = next;
      }
    });
    await fc.assert(property, SEEDED);
  });

  it('never repeats a position when replanning after every move, under all toggles', () => {
    let longPlanCount = 0;
    // The fair player returns no card from a foundation.
    const ruleSets = listRowRules('layout').filter(({ foundationReturn }) => !foundationReturn);
    for (const [number, rules] of ruleSets.entries()) {
      const seen = new Set();
      let position = deal(number, rules);
      for (;;) {
        const key = formatPosition(position);
        expect(seen.has(key), `${key} under ${JSON.stringify(rules)}`).to.be.false;
        seen.add(key);
        // Only a truncated search could change its plan.
        const { moves } = runJob(createPlanJob(getVisiblePosition(position), rules, { capacityBits: 9 }));
        if (!moves.length) break;
        if (moves.length > 8) longPlanCount++;
        position = play(position, moves[0], rules);
      }
    }
    expect(longPlanCount).to.be.above(50);
  });

  for (const [variant, rules] of Object.entries(VARIANTS).filter(([, { stockMode }]) => stockMode === 'row')) {
    it(`wins a game of ${variant}, also when collecting manually`, () => {
      for (const each of [rules, { ...rules, autoCollect: false }]) {
        const isWon = (number) => status(runJob(createFairGameJob(deal(number, each), each)), each) === 'won';
        expect([...Array(40).keys()].some(isWon)).to.be.true;
      }
    });
  }

  const spidike = rulesFor('spidike');
  const cases = [
    ['(2C) 7S / 8H / 8S; stock: KD', '1-3: reveals'],
    ['(2C) 8S 7H / 8D / KC 9S', '1-2 1-3: later reveals'],
    ['KC 8H 7S / KD 8D; stock: 2C', 'deal: deals'],
    ['9S 8S / -; stock: 2C 2D', '1-2 deal: fills-gap'],
    ['KC 8H 7S / KD 8S; stock: 2C', '1-2 deal: joins-suit'],
    ['KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S / AS', '2-1: collects'],
    ['AS 2S / 3S', '1-2: frees-ace', spidike],
    ['AS', '1-f: collects', { ...spidike, autoCollect: false }],
    ['KC 8H 7S / KD 8D', null],
    ['- / -', null],
  ];
  for (const [text, expected, rules] of cases) {
    it(`answers ${text} with ${expected}`, async () => {
      expect(await formatAdvice(text, rules)).to.equal(expected);
    });
  }

  it('gives null once aborted', async () => {
    expect(await advise(deal(3, spiderette), spiderette, { signal: AbortSignal.abort() })).to.be.null;
  });
});

describe('input to the solver', () => {
  const position = deal(3, spiderette);
  const twoAces = { columns: [{ cards: ['AS', 'AS'], hidden: 0 }], stock: [], foundations: [] };
  const cases = [
    ['a variant name for the rules', [position, 'spiderette'], 'badRules'],
    ['no rules', [position], 'badRules'],
    ['notation for the position', [formatPosition(position), spiderette], 'badPosition'],
    ['no position', [null, spiderette], 'badPosition'],
    ['a card twice', [twoAces, spiderette], 'extraCard'],
  ];
  for (const [name, solverFunction] of Object.entries({ solve, advise })) {
    for (const [label, input, code] of cases) {
      it(`${name} rejects ${label}`, async () => {
        expect(await solverFunction(...input).catch((error) => error)).to.include({ name: 'SpideretteError', code });
      });
    }

    it(`${name} takes null for its options`, async () => {
      expect((await solverFunction(position, spiderette, null)).moves).not.to.be.empty;
    });
  }

  it('collects from a position built in code before it searches', async () => {
    const oneAce = { columns: [{ cards: ['AS'], hidden: 0 }], stock: [], foundations: [] };
    expect(await solve(oneAce, rulesFor('spidike'))).to.deep.equal({ verdict: 'winnable', moves: [] });
  });

  it('turns up the free card of a position built in code', async () => {
    const columns = [
      { cards: ['2C', '7S'], hidden: 2 },
      { cards: ['8S'], hidden: 0 },
    ];
    const { moves } = await advise({ columns, stock: [], foundations: [] }, spiderette);
    expect(moves.map(formatMove)).to.deep.equal(['1-2']);
  });
});
