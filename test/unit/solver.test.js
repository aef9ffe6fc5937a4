import { expect } from '@open-wc/testing';
import alea from 'seedrandom/lib/alea.js';
import { deal, formatPosition, parsePosition, play, rulesFor, status, VARIANTS } from '../../src/engine/index.ts';
import { solve } from '../../src/solver/index.ts';
import unwinnable from '../cases/unwinnable.json';
import { generateSmallPosition, solveByBruteForce } from '../support/small-positions.js';
import { NO_TIMEOUT, listRowRules, getSearchVerdict } from '../support/solver.js';

/** A Spiderette deal that takes the solver many slices, and that it cannot decide. */
const HARD_DEAL = 100033;

const spiderette = rulesFor('spiderette');

const isWinningLine = (position, moves, rules) => {
  const end = moves.reduce((current, move) => play(current, move, rules), position);
  return status(end, rules) === 'won';
};

describe('solve', () => {
  it('agrees with brute force on small positions under all toggles', async () => {
    const random = alea('small positions');
    const counts = { winnable: 0, unwinnable: 0 };
    for (const rules of listRowRules().filter(({ layout }) => layout !== 'even')) {
      const position = generateSmallPosition(rules, random);
      const expected = solveByBruteForce(position, rules, 1000);
      if (!expected) continue;
      counts[expected]++;
      const label = `${formatPosition(position)} under ${JSON.stringify(rules)}`;
      const { verdict, moves } = await solve(position, rules, NO_TIMEOUT);
      expect(verdict, label).to.equal(expected);
      if (moves) expect(isWinningLine(position, moves, rules), label).to.be.true;
      // `solve` itself prunes only on positions too big for brute force.
      expect(getSearchVerdict(position, rules, { capacityBits: 15, shouldPrune: true }), label).to.equal(expected);
    }
    expect(counts.winnable).to.be.above(100);
    expect(counts.unwinnable).to.be.above(100);
  });

  it('returns a card from a foundation when the win needs that', async () => {
    const text = '(TS) JS / KC; foundations: QC QH 9S';
    const rules = rulesFor('spidike', { autoCollect: false });
    expect(await solve(parsePosition(text, rules), rules, NO_TIMEOUT)).to.deep.equal({ verdict: 'unwinnable' });
    const { moves } = await solve(parsePosition(text, rules), { ...rules, foundationReturn: true }, NO_TIMEOUT);
    expect(moves[0]).to.deep.equal({ type: 'return', card: 'QH', to: 1 });
  });

  it('proves a loss when too few cards are left for the stock to deal, however many arrangements they have', async () => {
    const rules = rulesFor('spider', { suits: 1 });
    const position = parsePosition('9S 8S 7S 6S 5S 4S 3S 2S AS / - / - / - / - / - / - / - / - / -; stock: KS QS JS TS', rules);
    expect(await solve(position, rules, NO_TIMEOUT)).to.deep.equal({ verdict: 'unwinnable' });
  });

  for (const { variant, deal: number } of unwinnable) {
    it(`proves that ${variant} ${number} cannot be won`, async () => {
      const rules = rulesFor(variant);
      expect(await solve(deal(number, rules), rules, NO_TIMEOUT)).to.deep.equal({ verdict: 'unwinnable' });
    });
  }

  const rowVariants = Object.keys(VARIANTS).filter((name) => VARIANTS[name].stockMode === 'row');
  const toggled = [{}, { suits: 2 }, { suits: 1 }, { autoCollect: false }];
  for (const [variant, toggles] of rowVariants.flatMap((name) => toggled.map((each) => [name, each]))) {
    it(`wins ${variant} ${JSON.stringify(toggles)} with a line that has no redundant move`, async () => {
      const rules = rulesFor(variant, toggles);
      const position = deal(3, rules);
      const { verdict, moves } = await solve(position, rules, NO_TIMEOUT);
      expect(verdict).to.equal('winnable');
      expect(isWinningLine(position, moves, rules)).to.be.true;
      const isRedundantMove = (_, index) => {
        try {
          return isWinningLine(position, moves.toSpliced(index, 1), rules);
        } catch {
          return false;
        }
      };
      expect(moves.filter(isRedundantMove)).to.be.empty;
    });
  }

  it('gives an empty line for a game that is won', async () => {
    expect(await solve(parsePosition('- / -', spiderette), spiderette)).to.deep.equal({ verdict: 'winnable', moves: [] });
  });

  it('deals a long stock onto one column', async () => {
    const position = parsePosition('KS; stock: QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS', spiderette);
    expect((await solve(position, spiderette, NO_TIMEOUT)).moves).to.deep.equal(Array(12).fill({ type: 'deal' }));
  });

  it('gives the same answers when several run at once', async () => {
    const positions = [3, 1006, 5].map((number) => deal(number, spiderette));
    const sequential = [];
    for (const position of positions) sequential.push(await solve(position, spiderette, NO_TIMEOUT));
    expect(await Promise.all(positions.map((position) => solve(position, spiderette, NO_TIMEOUT)))).to.deep.equal(sequential);
  });

  it('lets a timer run, and stops when that aborts it', async () => {
    const controller = new AbortController();
    let settled = false;
    const pendingSolution = solve(deal(HARD_DEAL, spiderette), spiderette, { ...NO_TIMEOUT, signal: controller.signal });
    pendingSolution.then(() => (settled = true));
    await new Promise((resolve) => setTimeout(resolve, 20));
    expect(settled).to.be.false;
    controller.abort();
    expect(await pendingSolution).to.deep.equal({ verdict: 'unknown' });
  });

  it('does not start once aborted', async () => {
    expect(await solve(deal(3, spiderette), spiderette, { signal: AbortSignal.abort() })).to.deep.equal({ verdict: 'unknown' });
  });

  for (const timeMs of [0, -1, NaN, 'soon']) {
    it(`times out when timeMs is ${timeMs}`, async () => {
      expect(await solve(deal(HARD_DEAL, spiderette), spiderette, { timeMs })).to.deep.equal({ verdict: 'unknown' });
    });
  }
});
