import { expect } from '@open-wc/testing';
import alea from 'seedrandom/lib/alea.js';
import { deal, formatMove, formatPosition, parseMove, parsePosition, play, rulesFor, status } from '../../src/engine/index.ts';
import { isFullyRevealed } from '../../src/engine/position.ts';
import { Adviser } from '../../src/solver/adviser.ts';
import { advise } from '../../src/solver/index.ts';
import { shuffleHiddenCards } from '../support/reasons.js';
import { followHints, NO_TIMEOUT } from '../support/solver.js';

/** With this, only an answer from its cache can be other than unknown. */
const NO_SEARCH = { signal: AbortSignal.abort() };
const LOST_DEAL = 1006;

const rules = rulesFor('spiderette');
const parse = (text) => parsePosition(text, rules);

async function findHintMove(position, earlier = [], options) {
  const { hint } = await new Adviser(rules).findHint(position, earlier, options);
  return hint && formatMove(hint.move);
}

async function followWithoutRepeat(adviser, start, options) {
  const game = await followHints(adviser, start, options);
  expect(new Set(game.positions.map(formatPosition)).size, 'distinct positions').to.equal(game.positions.length);
  return game;
}

describe('Adviser', () => {
  it('answers from its cache all along a winning line', async () => {
    const adviser = new Adviser(rules);
    let position = deal(3, rules);
    expect(await adviser.solve(position, NO_SEARCH)).to.deep.equal({ verdict: 'unknown' });
    const { moves } = await adviser.solve(position, NO_TIMEOUT);
    for (const [index, move] of moves.entries()) {
      expect(await adviser.solve(position, NO_SEARCH)).to.deep.equal({ verdict: 'winnable', moves: moves.slice(index) });
      position = play(position, move, rules);
    }
    expect(status(position, rules)).to.equal('won');
  });

  it('caches a loss', async () => {
    const adviser = new Adviser(rules);
    await adviser.solve(deal(LOST_DEAL, rules), NO_TIMEOUT);
    expect(await adviser.solve(deal(LOST_DEAL, rules), NO_SEARCH)).to.deep.equal({ verdict: 'unwinnable' });
  });

  for (const variant of ['spiderette', 'spidike']) {
    it(`wins ${variant} by its hints, which peek only at unseen cards`, async () => {
      const adviser = new Adviser(rulesFor(variant));
      const start = deal(3, adviser.rules);
      await adviser.solve(start, NO_TIMEOUT);
      const { positions, answers } = await followWithoutRepeat(adviser, start);
      expect(status(positions.at(-1), adviser.rules)).to.equal('won');
      expect(answers.filter(({ isLost }) => isLost)).to.be.empty;
      for (const [index, { hint }] of answers.entries()) {
        if (isFullyRevealed(positions[index], rules)) expect(hint.peeked).to.be.false;
        if (hint.reason === 'keeps-win') expect(hint.peeked || isFullyRevealed(positions[index], rules)).to.be.true;
      }
    });
  }

  it('peeks exactly when its hint differs from the fair one', async () => {
    const adviser = new Adviser(rules);
    await adviser.solve(deal(3, rules), NO_TIMEOUT);
    const { positions, answers } = await followWithoutRepeat(adviser, deal(3, rules));
    const peeks = [];
    for (const [index, position] of positions.entries()) {
      if (isFullyRevealed(position, rules)) break;
      const { hint } = answers[index];
      const fair = await adviser.findHint(position, positions.slice(0, index), { fair: true });
      expect(hint.peeked).to.equal(JSON.stringify(fair.hint) !== JSON.stringify({ ...hint, peeked: false }));
      peeks.push(hint.peeked);
    }
    expect(peeks).to.include(true).and.include(false);
  });

  it('says that a game is lost, and still gives the fair move', async () => {
    const position = parse('(2C) 7S / 8S; stock: KD');
    const { moves } = await advise(position, rules);
    const hint = { move: moves[0], reason: 'reveals', isLater: false, plan: moves, peeked: false };
    expect(await new Adviser(rules).findHint(position, [])).to.deep.equal({ hint, isLost: true });
  });

  it('knows that what follows a lost position is lost', async () => {
    const adviser = new Adviser(rules);
    const start = deal(LOST_DEAL, rules);
    await adviser.solve(start, NO_TIMEOUT);
    const next = play(start, { type: 'deal' }, rules);
    await adviser.findHint(next, [start], NO_SEARCH);
    expect(await adviser.solve(next, NO_SEARCH)).to.deep.equal({ verdict: 'unwinnable' });
  });

  it('under fair, plays a lost deal to the end of the stock, without reporting the loss or reading unseen cards', async () => {
    const random = alea('fair hints');
    const adviser = new Adviser(rules);
    await adviser.solve(deal(LOST_DEAL, rules), NO_TIMEOUT);
    adviser.solve = () => expect.fail('The solver was asked.');
    const { positions, answers } = await followWithoutRepeat(adviser, deal(LOST_DEAL, rules), { fair: true });
    expect(positions.at(-1).stock).to.be.empty;
    expect(answers.filter(({ hint, isLost }) => isLost || hint?.peeked)).to.be.empty;
    for (const [index, position] of positions.slice(0, -1).entries()) {
      expect(
        await adviser.findHint(shuffleHiddenCards(position, random, rules), positions.slice(0, index), { fair: true }),
      ).to.deep.equal(answers[index]);
    }
  });

  it('under fair, reports no loss even with every card face up', async () => {
    expect(await new Adviser(rules).findHint(parse('KC / KD'), [], { fair: true })).to.deep.equal({ hint: null, isLost: false });
  });

  it('gives no hint and no verdict once aborted', async () => {
    const adviser = new Adviser(rules);
    await adviser.solve(deal(LOST_DEAL, rules), NO_TIMEOUT);
    expect(await adviser.findHint(deal(LOST_DEAL, rules), [], NO_SEARCH)).to.deep.equal({ hint: null, isLost: false });
  });

  describe('with no proven win', () => {
    it('gives null when only reversible moves are left', async () => {
      expect(await findHintMove(parse('KC 8H 7S / KD 8D'))).to.be.null;
    });

    it('splits a run to fill the gaps, then deals', async () => {
      const { positions } = await followWithoutRepeat(new Adviser(rules), parse('9S 8S 7S / - / -; stock: 2C 2D 2H'));
      expect(positions[2].columns.map((column) => column.cards.length)).to.deep.equal([1, 1, 1]);
      expect(positions[3].stock).to.be.empty;
    });

    it('does not lead back to an earlier position', async () => {
      const joined = parse('(2C) KC 8S 7S / KD 8D');
      const split = play(joined, parseMove('1-2', joined, rules), rules);
      expect(await findHintMove(split)).to.equal('2-1');
      expect(await findHintMove(split, [joined])).to.be.null;
    });
  });
});
