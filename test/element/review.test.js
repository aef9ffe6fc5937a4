import { expect } from '@open-wc/testing';
import {
  findButton,
  expectDrawn,
  queryShadow,
  queryShadowAll,
  createStorageName,
  mountGame,
  playMoves,
  getNoticeText,
  getText,
  waitForCondition,
  getWinningLine,
} from '../support/board.js';
import { advanceClock, installClock } from '../support/clock.js';
import { chooseMenuItem, clickButton, pressKeys } from '../support/input.js';

const LOSING_MOVES = ['deal', '7-6', '7-5', 'deal', 'deal', 'deal'];
const getCommentary = (game) => getText(queryShadow(game, '[part=review] p'));
const getRenderedCards = (game) => queryShadowAll(game, '[data-card]').map(({ dataset }) => dataset.card);

async function mountLostGame(attributes = '') {
  const game = await mountGame(`${attributes} variant="spidike" deal="2"`, { width: 320 });
  playMoves(game, LOSING_MOVES);
  return game;
}

describe('the review', () => {
  it('gives each verdict, and a better move that the solver confirms', async () => {
    const game = await mountLostGame();
    const { verdicts, turningPoint } = await game.review();
    const { index, played, better } = turningPoint;
    expect(verdicts).to.deep.equal([0, ...LOSING_MOVES].map((_, count) => (count <= index ? 'winnable' : 'unwinnable')));
    expect([played, queryShadow(game, '[part=review]')]).to.deep.equal([LOSING_MOVES[index], null]);
    while (game.state.moves.length > index) game.undo();
    playMoves(game, [better]);
    expect((await game.solve()).verdict).to.equal('winnable');
  });

  it('identifies the losing move, changes no state, and resumes from there as an undo', async () => {
    installClock();
    const game = await mountLostGame(`storage="${createStorageName()}"`);
    await chooseMenuItem(game, 'Review');
    await waitForCondition(() => getCommentary(game));
    const [state, events, saves] = [game.state, game.eventLog.length, JSON.stringify(localStorage)];
    await waitForCondition(() => getCommentary(game).includes('You gave the win away by'));
    expect(getCommentary(game)).to.match(/^Move (\d) of 6\. .* Better: (Move the|Deal) .* visible cards/);
    const index = Number(getCommentary(game)[5]);
    expect(queryShadowAll(game, '.strip span').map(getText)).to.deep.equal(['Winnable', 'Lost']);
    expect(queryShadowAll(game, '[part=arrow]')).to.have.length(1);

    await pressKeys('Home', 'u', '7', '6', 'Home');
    expect(getCommentary(game)).to.equal('Move 0 of 6. The game could still be won.');
    expect(getRenderedCards(game)).to.include('3H').and.to.have.length.below(10);
    await pressKeys('End', 'ArrowLeft');
    expect(queryShadow(game, '[type=range]').ariaValueText).to.equal('Move 5 of 6.');
    await advanceClock(1000);
    expect([game.state, game.eventLog.length, JSON.stringify(localStorage)]).to.deep.equal([state, events, saves]);

    await clickButton(game, 'Go to the turning point');
    await clickButton(game, 'Play on from here');
    expect([game.state.moves, game.state.undos, game.getEvents('move').at(-1).kind]).to.deep.equal([
      LOSING_MOVES.slice(0, index),
      6 - index,
      'undo',
    ]);
    await expectDrawn(game);
  });

  it('agrees with the next hint, and keeps its arrow and sentence after "Play on from here"', async () => {
    const game = await mountLostGame();
    await chooseMenuItem(game, 'Review');
    await waitForCondition(() => getCommentary(game)?.includes('Better: '));
    const sentence = getCommentary(game).replace(/^Move \d+ of \d+\. /, '');
    const getArrow = () => queryShadow(game, '[part=arrow]');
    await clickButton(game, 'Play on from here');
    await waitForCondition(() => getNoticeText(game) === sentence);
    expect([!!getArrow(), game.state.hints]).to.deep.equal([true, 0]);
    await game.hint();
    expect(sentence).to.include(`Better: ${/^.*?\./.exec(game.getEvents('hint')[0].message)[0]}`);
  });

  it('plays on when the arrowed move is played, and refuses any other', async () => {
    const game = await mountLostGame();
    const { index, better } = (await game.review()).turningPoint;
    await chooseMenuItem(game, 'Review');
    await waitForCondition(() => getCommentary(game)?.includes('Better: '));
    const toKeys = (move) => (move === 'deal' ? ['Space'] : [move[0], move[2]]);
    await pressKeys(...toKeys(LOSING_MOVES[index]));
    expect([getCommentary(game), game.state.moves.length]).to.deep.equal([
      `Move ${index} of 6. Only the arrowed move can be played during a review.`,
      6,
    ]);
    await pressKeys(...toKeys(better));
    expect([game.state.moves, getCommentary(game)]).to.deep.equal([[...LOSING_MOVES.slice(0, index), better], undefined]);
    await expectDrawn(game);
  });

  it('is offered after a win, and closes back to the win panel with no second win', async () => {
    const game = await mountGame('variant="spidike" deal="2"');
    playMoves(game, getWinningLine('spidike'));
    await clickButton(game, 'Review');
    await waitForCondition(() => getCommentary(game)?.includes('all the way'));
    await pressKeys('ArrowLeft', 'ArrowLeft', 'Escape');
    await waitForCondition(() => findButton(game, 'Share'));
    expect([game.getEvents('win').length, queryShadow(game, '.confetti')]).to.deep.equal([1, null]);
    await expectDrawn(game);
  });

  it('reports no turning point in a deal that could never be won', async () => {
    const game = await mountGame('deal="1006"');
    game.move('deal');
    await chooseMenuItem(game, 'Review');
    await waitForCondition(() => getCommentary(game)?.includes('could not be won from the start'));
    expect(await game.review()).to.deep.equal({ verdicts: ['unwinnable', 'unwinnable'], turningPoint: null });
  });

  it('ends when the page moves or deals, or the board is moved', async () => {
    const game = await mountLostGame();
    for (const interrupt of [() => game.undo(), () => game.parentElement.append(game), () => game.newGame(3)]) {
      await chooseMenuItem(game, 'Review');
      await waitForCondition(() => getCommentary(game));
      await interrupt();
      await waitForCondition(() => !getCommentary(game));
      await expectDrawn(game);
    }
  });
});
