import { expect } from '@open-wc/testing';
import { deal, formatMove, parseLine, parsePosition, rulesFor } from '../../src/engine/index.ts';
import { Adviser } from '../../src/solver/adviser.ts';
import { solve } from '../../src/solver/index.ts';
import { reviewGame } from '../../src/solver/review.ts';
import { listPositions, NO_TIMEOUT } from '../support/solver.js';

const rules = rulesFor('spidike');

const createGame = (start, moves) => ({ positions: listPositions(start, moves, rules), moves });

function parseGame(text, line) {
  const start = parsePosition(text, rules);
  return createGame(start, line ? parseLine(line, start, rules) : []);
}

const runReview = ({ positions, moves }, adviser = new Adviser(rules), options) => reviewGame(adviser, positions, moves, options);
const formatVerdicts = ({ verdicts }) =>
  verdicts.map((verdict) => ({ winnable: 'W', unwinnable: 'L', unknown: '?' })[verdict]).join('');
const formatTurningPoint = (point) => ({ ...point, played: formatMove(point.played), better: formatMove(point.better) });

/** An adviser that counts its searches, never times out, and cannot decide the `undecidable` positions. */
class CountingAdviser extends Adviser {
  searchCount = 0;

  constructor(undecidable = []) {
    super(rules);
    this.undecidable = undecidable;
  }

  async solve(position) {
    this.searchCount++;
    return this.undecidable.includes(position) ? { verdict: 'unknown' } : super.solve(position, NO_TIMEOUT);
  }

  createIncrementalSolver(origin) {
    const { undecidable } = this;
    const createJob = super.createIncrementalSolver(origin);
    return function* (position) {
      return undecidable.includes(position) ? undefined : yield* createJob(position);
    };
  }
}

// The Queen of clubs can alternate between two Kings. Dealing buries the only way to a gap under a King.
const REVERSIBLE_POSITION = '(JH) QS / (JS) KS / (QD) KD QC / (JC) KC; stock: KH QH; foundations: TC JD TH TS';
const createLostGame = (repeatCount) => parseGame(REVERSIBLE_POSITION, `${'3-4 4-3 '.repeat(repeatCount)}deal 2-1 3-4`);

describe('reviewGame', () => {
  it('finds no turning point in a game that was won', async () => {
    const start = deal(3, rules);
    const game = createGame(start, (await solve(start, rules, NO_TIMEOUT)).moves);
    expect(await runReview(game)).to.deep.equal({ verdicts: game.positions.map(() => 'winnable'), turningPoint: null });
  });

  it('finds none in a game that was lost from the start, or that has no moves', async () => {
    expect(await runReview(parseGame('(2S) 5H / 6H / 6S', '1-2'))).to.deep.equal({
      verdicts: ['unwinnable', 'unwinnable'],
      turningPoint: null,
    });
    expect(await runReview(parseGame(REVERSIBLE_POSITION))).to.deep.equal({ verdicts: ['winnable'], turningPoint: null });
  });

  it('identifies the move that lost, and the one that the visible cards called for', async () => {
    const game = createLostGame(1);
    const result = await runReview(game);
    expect(formatVerdicts(result)).to.equal('WWWLLL');
    expect(formatTurningPoint(result.turningPoint)).to.include({ index: 2, played: 'deal', foreseeable: true });
    const { hint } = await new Adviser(rules).findHint(game.positions[2], game.positions.slice(0, 2), { fair: true });
    expect(result.turningPoint).to.deep.include({ better: hint.move, hint, isBadLuck: false });
  });

  it('needs few searches for 5,000 moves', async () => {
    const adviser = new CountingAdviser();
    const result = await runReview(createLostGame(2498), adviser);
    expect(formatVerdicts(result)).to.equal(`${'W'.repeat(4997)}LLL`);
    expect(adviser.searchCount).to.be.below(20);
  });

  it('leaves unknown what is not proved, and proves what lies on either side', async () => {
    const game = createLostGame(4);
    const result = await runReview(game, new CountingAdviser(game.positions.slice(5, 10)));
    expect(formatVerdicts(result)).to.equal('WWWWW?????LL');
    expect(result.turningPoint.index).to.equal(4);
  });

  it('searches backward through the positions that bisection leaves undecided', async () => {
    const adviser = new Adviser(rules);
    adviser.solve = async () => ({ verdict: 'unknown' });
    const game = createLostGame(4);
    expect(formatVerdicts(await runReview(game, adviser))).to.equal('WWWWWWWWWLLL');
    expect(adviser.proofs.getSolution(game.positions[9])).to.deep.equal({ verdict: 'unwinnable' });
  });

  it('reports verdicts as they are proven, and never changes one', async () => {
    const reports = [];
    const { verdicts } = await runReview(createLostGame(4), undefined, { onVerdicts: (each) => reports.push(each) });
    expect(reports[0]).to.include(undefined).and.have.length(verdicts.length);
    expect(reports.at(-1)).to.deep.equal(verdicts);
    for (const report of reports) expect(report.map((verdict, index) => verdict ?? verdicts[index])).to.deep.equal(verdicts);
  });

  it('claims and reports nothing once aborted', async () => {
    const options = { signal: AbortSignal.abort(), onVerdicts: () => expect.fail('A report came.') };
    const result = await runReview(createLostGame(1), undefined, options);
    expect([formatVerdicts(result), result.turningPoint]).to.deep.equal(['??????', null]);
  });
});
