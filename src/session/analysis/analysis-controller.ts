import type { Position } from '../../engine/position.ts';
import { getGameStatus, getPosition, type Game } from '../../game/game.ts';
import { findAnswer } from '../../lessons/answer.ts';
import type { Hint } from '../../solver/adviser.ts';
import type { Solution } from '../../solver/solve.ts';
import { describeHint } from '../../text/describe-hint.ts';
import { createMessage, type Message } from '../../text/message.ts';
import { runInSlices } from '../../util/scheduler.ts';
import { delay } from '../../util/timers.ts';
import type { NoticeAction } from '../feedback/notices.ts';
import type { SessionServices } from '../services.ts';
import { mayUseHiddenCards } from './fairness.ts';
import { mayAutoFinish } from '../../game/game.ts';
import { Playback } from './playback.ts';
import { ReviewController } from './review-controller.ts';
import { loadSolver } from './solver-client.ts';

const VERDICT_TIMEOUT_MS = 4000;
const BISECTION_TIMEOUT_MS = 500;
/** Lets the cards return to the opening position before the answer moves them. */
const ANSWER_DELAY_MS = 500;

const VERDICT_KEYS = { winnable: 'yes', unwinnable: 'no', unknown: 'notSure' } as const;

/** Hints, verdicts, reviews and the playback of solutions. It is loaded and constructed on first use. */
export class AnalysisController {
  readonly playback: Playback;
  readonly review: ReviewController;
  readonly #services: SessionServices;
  /** Repeating a hint does not count as another. */
  readonly #hintedPositions = new WeakSet<Position>();

  constructor(services: SessionServices) {
    this.#services = services;
    this.playback = new Playback(services.store);
    this.review = new ReviewController(services);
  }

  /** Solves the position after `moveCount` moves. The verdict is `unknown` if the position changes in the meantime. */
  async solve(timeMs = VERDICT_TIMEOUT_MS, moveCount?: number): Promise<Solution> {
    const { game, abortSignal } = this.#services.store;
    const solution = game && (await this.#services.solver.solve(game, { timeMs, signal: abortSignal }, moveCount));
    return solution && !abortSignal.aborted ? solution : { verdict: 'unknown' };
  }

  async showHint(): Promise<Hint | null> {
    const { store, solver, notices, settings, hintedMoves, events } = this.#services;
    const { game, abortSignal } = store;
    if (!game || getGameStatus(game) === 'won') return null;
    const options = { fair: settings.values.fairHints, signal: abortSignal };
    const { hint, isLost } = await notices.showProgress(solver.findHint(game, options));
    // A demo with a partial deck can never be won, which is not worth reporting.
    const reportsLoss = isLost && !store.activeGame?.lesson;
    const actions = reportsLoss ? await this.#createUndoActions(game) : [];
    if (abortSignal.aborted) return null;
    // Fair hints may have been switched on during the search.
    if (settings.values.fairHints && !options.fair) return this.showHint();
    if (!hint) {
      notices.show({ text: createMessage(reportsLoss ? 'lost' : 'noHint'), actions, isLoss: reportsLoss });
      return null;
    }
    const text: Message = (t) => `${reportsLoss ? `${t('lost')} ` : ''}${describeHint(t, hint, getPosition(game), game.rules)}`;
    if (!this.#hintedPositions.has(getPosition(game))) store.updateGame({ hints: (store.game ?? game).hints + 1 });
    this.#hintedPositions.add(getPosition(game));
    hintedMoves.value = [...hint.plan];
    notices.show({ text, actions, isLoss: reportsLoss });
    events.emit({ type: 'hint', hint, text });
    return hint;
  }

  /** Shows whether the game can still be won. With `omitsWinnable`, only a negative or unknown verdict is shown. */
  async showVerdict(omitsWinnable = false): Promise<Solution> {
    const { store, notices } = this.#services;
    const { game, abortSignal } = store;
    const solution = await notices.showProgress(this.solve());
    const actions = game && solution.verdict === 'unwinnable' ? await this.#createUndoActions(game) : [];
    if (abortSignal.aborted) return { verdict: 'unknown' };
    if (!omitsWinnable || solution.verdict !== 'winnable')
      notices.show({ text: createMessage(VERDICT_KEYS[solution.verdict]), actions, isLoss: solution.verdict === 'unwinnable' });
    return solution;
  }

  async autoFinish(): Promise<boolean> {
    const { store, solver } = this.#services;
    const { game, abortSignal } = store;
    const moves = game && mayAutoFinish(game) && (await solver.findFinish(game, abortSignal));
    return !!moves && !abortSignal.aborted && this.playback.playMoves(moves, 'finish');
  }

  /** Plays a solution slowly. From its first move on, the game cannot count as a win. */
  async showSolution(): Promise<boolean> {
    const { store } = this.#services;
    const { game } = store;
    if (!game || getGameStatus(game) === 'won' || !mayUseHiddenCards(this.#services)) return false;
    const solution = await this.showVerdict(true);
    if (solution.verdict !== 'winnable') return false;
    // An attempt that was already won stays won.
    if (game.stage !== 'finished') store.updateGame({ isShown: true });
    return this.playback.playMoves(solution.moves, 'show');
  }

  /** Stops the playback of a solution, and offers to continue it. */
  pauseSolution(): void {
    if (this.playback.kind !== 'show') return;
    this.playback.stop();
    const actions = [{ label: createMessage('play'), run: () => this.showSolution() }];
    this.#services.notices.show({ text: createMessage('showNote'), actions });
  }

  /** Restarts a demo, and plays the shortest answer to its task. */
  async showTaskAnswer(): Promise<void> {
    const { store, notices } = this.#services;
    const task = store.activeGame?.lesson?.task;
    store.restart();
    const { game, abortSignal } = store;
    if (!task || !game) return;
    const search = loadSolver(game.rules).then(({ createSolveJob }) =>
      runInSlices(findAnswer(task, getPosition(game), [], game.rules, undefined, createSolveJob), { signal: abortSignal }),
    );
    const [answer] = await Promise.all([notices.showProgress(search), delay(ANSWER_DELAY_MS, abortSignal)]);
    if (abortSignal.aborted) return;
    if (answer?.moves) await this.playback.playMoves(answer.moves, 'answer');
    else notices.show({ text: createMessage('noAnswer') });
  }

  /** Offers to undo to the last position that is proven winnable. Bisection works because all earlier ones are winnable too. */
  async #createUndoActions({ moveCount }: Game): Promise<NoticeAction[]> {
    const { store, notices } = this.#services;
    const { abortSignal } = store;
    let [winnableCount, lostCount] = [-1, moveCount];
    while (lostCount - winnableCount > 1 && !abortSignal.aborted) {
      const middle = Math.floor((winnableCount + lostCount) / 2);
      const { verdict } = await notices.showProgress(this.solve(BISECTION_TIMEOUT_MS, middle));
      if (verdict === 'winnable') winnableCount = middle;
      else lostCount = middle;
    }
    const count = moveCount - winnableCount;
    return winnableCount < 0
      ? []
      : [{ label: createMessage('goBack', { count }), run: () => store.undo(count), control: 'undo' }];
  }
}
