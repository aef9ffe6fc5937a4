import { signal } from '@preact/signals-core';
import { formatMove } from '../../engine/move-notation.ts';
import type { Move } from '../../engine/position.ts';
import { getPosition } from '../../game/game.ts';
import { describeReview, type ReviewProgress } from '../../text/describe-review.ts';
import { createMessage, type Message } from '../../text/message.ts';
import type { SessionServices } from '../services.ts';

/** Reviews the board's game. It changes only the position that is viewed. */
export class ReviewController {
  readonly #services: SessionServices;
  readonly #findings = signal<ReviewProgress>();
  #abortController?: AbortController;

  constructor(services: SessionServices) {
    const { store } = (this.#services = services);
    store.events.subscribe(({ type }) => {
      if (type !== 'commit' || !this.#abortController) return;
      if (store.activeGame?.viewedCount === undefined) this.#reset();
      else if (!store.isActive) queueMicrotask(() => this.close());
    });
  }

  /** Undefined while no review is open. */
  get findings(): ReviewProgress | undefined {
    return this.#findings.value;
  }

  /** The better move and its plan at the turning point, and elsewhere the move that was played. */
  get arrowedMoves(): readonly Move[] | undefined {
    const { game, viewedCount } = this.#services.store.activeGame ?? {};
    if (!game || viewedCount === undefined || viewedCount === game.moveCount) return undefined;
    const point = this.findings?.turningPoint;
    const played = game.history.slice(viewedCount, viewedCount + 1).map(({ move }) => move);
    return (point?.index === viewedCount && point.hint?.plan) || played;
  }

  /** What the review has proven about the viewed position. */
  get commentary(): Message | undefined {
    const { findings } = this;
    const { game, viewedCount } = this.#services.store.activeGame ?? {};
    if (!findings || !game || viewedCount === undefined) return undefined;
    return (t) => describeReview(t, findings, viewedCount, getPosition(game, viewedCount), game.rules);
  }

  async open(): Promise<void> {
    const { store, solver, settings, notices } = this.#services;
    const { game } = store;
    if (!game || this.#abortController) return;
    notices.dismiss();
    store.viewMove(game.moveCount);
    this.#abortController = new AbortController();
    this.#findings.value = { verdicts: Array.from({ length: game.moveCount + 1 }, () => undefined) };
    const abortSignal = AbortSignal.any([this.#abortController.signal, store.abortSignal]);
    const onVerdicts = (verdicts: ReviewProgress['verdicts']) => (this.#findings.value = { verdicts });
    const review = await solver
      .reviewGame(game, { fair: settings.values.fairHints, signal: abortSignal, onVerdicts })
      .catch((error: unknown) => {
        this.close();
        throw error;
      });
    if (abortSignal.aborted) return;
    this.#findings.value = review;
    // A player who has already navigated keeps that position.
    if (review.turningPoint && store.activeGame?.viewedCount === game.moveCount) store.viewMove(review.turningPoint.index);
  }

  viewMove(count: number): void {
    this.#services.notices.dismiss();
    this.#services.store.viewMove(count);
  }

  close(): void {
    const { store, notices } = this.#services;
    if (store.activeGame?.viewedCount === undefined) return;
    notices.dismiss();
    store.viewMove();
  }

  /** Undoes every move after the viewed position, and closes the review. Its arrow and its sentence stay. */
  resumeFromViewedMove(): void {
    const { hintedMoves, notices } = this.#services;
    const { arrowedMoves, commentary } = this;
    const isLoss = this.findings?.verdicts[this.#services.store.activeGame?.viewedCount ?? 0] === 'unwinnable';
    this.#undoToViewedMove();
    hintedMoves.value = arrowedMoves;
    if (commentary && arrowedMoves) notices.show({ text: commentary, isLoss });
  }

  /** Plays on from the viewed position with `move`, if that is the arrowed one. Returns whether it was played. */
  playArrowedMove(move: Move): boolean {
    const { store, notices } = this.#services;
    const [arrowedMove] = this.arrowedMoves ?? [];
    if (!arrowedMove || formatMove(move) !== formatMove(arrowedMove)) {
      notices.show({ text: createMessage('notArrowed') });
      return false;
    }
    this.#undoToViewedMove();
    const { game } = store;
    // Redo keeps the moves that follow.
    return game?.history[game.moveCount]?.text === formatMove(move) ? store.redo() : store.move(move);
  }

  #undoToViewedMove(): void {
    const { store } = this.#services;
    const { game, viewedCount } = store.activeGame ?? {};
    if (game && viewedCount !== undefined) store.undo(game.moveCount - viewedCount);
    this.close();
  }

  #reset(): void {
    this.#abortController?.abort();
    this.#abortController = undefined;
    this.#findings.value = undefined;
  }
}
