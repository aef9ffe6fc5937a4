import { computed, signal } from '@preact/signals-core';
import type { AttributeError } from '../attributes/game-config.ts';
import { getRefusal, isWon } from '../engine/moves.ts';
import type { Move } from '../engine/position.ts';
import type { RuleSet } from '../engine/rules.ts';
import type { Lesson } from '../lessons/lesson.ts';
import { Emitter } from '../util/emitter.ts';
import { isClockRunning, setClockRunning } from './clock.ts';
import type { MoveKind, RefuseReason, StartCause, StoreEvent, Visibility } from './events.ts';
import { addSafeCollections, createGame, createPlayedMove, getGameStatus, getPosition, isWonDaily } from './game.ts';
import type { Game, MoveSource, PlayedMove } from './game.ts';
import { createLessonGame } from './lesson-game.ts';
import { getActiveGame, isStuck, type ActiveGame, type BoardState } from './lifecycle.ts';

export interface StartOptions {
  readonly cause: StartCause;
  readonly isChosen?: boolean;
  /** The current game is given up. Otherwise it is only put aside. */
  readonly abandonsGame?: boolean;
  readonly lesson?: Lesson;
}

/** One board's state, the commands that change it and the events that result. Its getters read signals. */
export class GameStore {
  readonly events = new Emitter<StoreEvent>();
  /** Called before each legal move, which it can veto. */
  readonly #allowsMove: (move: Move) => boolean;
  /** Whether the last move has completed the lesson's task. */
  readonly #completesTask: () => boolean;
  readonly #state = signal<BoardState>({ phase: 'empty' });
  readonly #phase = computed(() => this.state.phase);
  readonly #visibility = signal<Visibility>({ isConnected: false, isPageVisible: true, isOnScreen: false });
  readonly #revision = signal(0);
  /** A screen reader user may play on a board that is scrolled out of view, and the clock must run then too. */
  #isPlayedOffScreen = false;
  #abortController?: AbortController;

  constructor(allowsMove: (move: Move) => boolean = () => true, completesTask: () => boolean = () => false) {
    this.#allowsMove = allowsMove;
    this.#completesTask = completesTask;
  }

  get state(): BoardState {
    return this.#state.value;
  }

  /** Unlike `state.phase`, reading this adds no dependency on moves. */
  get phase(): BoardState['phase'] {
    return this.#phase.value;
  }

  get activeGame(): ActiveGame | undefined {
    return getActiveGame(this.state);
  }

  get game(): Game | undefined {
    return this.activeGame?.game;
  }

  get visibility(): Visibility {
    return this.#visibility.value;
  }

  /** The board is connected and has no invalid attribute. */
  get isActive(): boolean {
    return this.visibility.isConnected && this.phase !== 'invalid';
  }

  /** Incremented by each start, move, undo and redo. */
  get revision(): number {
    return this.#revision.value;
  }

  /** Aborts when the position changes or the board becomes inactive. */
  get abortSignal(): AbortSignal {
    return this.isActive ? (this.#abortController ??= new AbortController()).signal : AbortSignal.abort();
  }

  start(game: Game, { cause, isChosen = false, abandonsGame = false, lesson }: StartOptions): void {
    if (cause !== 'restarted') this.#removeGame(abandonsGame);
    this.#incrementRevision();
    const active = this.#setActiveGame(lesson ? { phase: 'lesson', game, lesson } : { phase: 'playing', game });
    this.events.emit({ type: 'start', game: active.game, cause, isChosen });
    if (isStuck(active)) this.events.emit({ type: 'stuck', game: active.game });
    this.#commit();
  }

  /** Removes the current game while the search for the next deal runs. */
  waitForDeal(ruleSet: RuleSet, abandonsGame: boolean): void {
    this.#removeGame(abandonsGame);
    this.#state.value = { phase: 'dealing', ruleSet };
    this.#commit();
  }

  /** Removes the current game without giving it up. */
  clear(): void {
    this.#removeGame(false);
    this.#commit();
  }

  setError(error: AttributeError): void {
    const { activeGame, state } = this;
    const suspended = activeGame ? { ...activeGame, game: this.#pauseGame(activeGame.game) } : state;
    this.#state.value = { phase: 'invalid', error, suspended: suspended.phase === 'invalid' ? suspended.suspended : suspended };
    this.setVisibility({});
  }

  /** Restores the state that an invalid attribute suspended. */
  clearError(): void {
    if (this.state.phase !== 'invalid') return;
    this.#state.value = this.state.suspended;
    this.setVisibility({});
  }

  setVisibility(change: Partial<Visibility>): void {
    const { activeGame, visibility: previous } = this;
    this.#visibility.value = { ...previous, ...change };
    if (change.isOnScreen) this.#isPlayedOffScreen = false;
    if (!this.isActive) this.#abortOperations();
    if (activeGame) {
      const { game } = this.#setActiveGame(activeGame);
      if (isClockRunning(activeGame.game.clock) && !isClockRunning(game.clock)) this.events.emit({ type: 'pause', game });
    }
    this.events.emit({ type: 'visibility', previous });
    this.#commit();
  }

  move(move: Move, source: MoveSource = 'player', collectsSafeCards = false): boolean {
    if (!this.game) return false;
    const position = getPosition(this.game);
    const reason = getRefusal(position, move, this.game.rules);
    if (reason) return this.refuse(reason);
    const isAllowed = this.#allowsMove(move);
    // The callback may have changed the position.
    const active = this.activeGame;
    if (!isAllowed || !active || getPosition(active.game) !== position) return false;
    const { history, moveCount, rules } = active.game;
    const plainMove = createPlayedMove(position, move, rules, source);
    const played = collectsSafeCards ? addSafeCollections(plainMove, active.game) : plainMove;
    return this.#applyMove(active, 'move', played, {
      history: history.toSpliced(moveCount, Infinity, played),
      moveCount: moveCount + 1,
    });
  }

  /** Undoes `count` moves as one step. */
  undo(count = 1): boolean {
    const active = this.activeGame;
    const played = active?.game.history[active.game.moveCount - count];
    if (!active || !played || count < 1) return false;
    return this.#applyMove(active, 'undo', played, {
      moveCount: active.game.moveCount - count,
      undos: active.game.undos + count,
    });
  }

  redo(): boolean {
    const active = this.activeGame;
    const played = active?.game.history[active.game.moveCount];
    if (!active || !played) return false;
    return this.#applyMove(active, 'redo', played, { moveCount: active.game.moveCount + 1 });
  }

  /** Returns to the opening position. The attempt keeps its clock and redo history, except that a won daily deal becomes practice. */
  restart(): void {
    if (!this.activeGame) return;
    const { game, lesson } = this.activeGame;
    const { id, dealNumber, day, dealtOn } = game;
    let restarted: Game = { ...game, moveCount: 0 };
    if (lesson?.openingStep) restarted = { ...createLessonGame(game, lesson), id };
    else if (isWonDaily(game)) restarted = createGame(game, game.start, { dealNumber, day, dealtOn, isPractice: true });
    this.start(restarted, { cause: 'restarted', lesson });
  }

  refuse(reason: RefuseReason): false {
    if (this.game) this.events.emit({ type: 'refuse', game: this.game, reason });
    this.#commit();
    return false;
  }

  updateGame(change: Partial<Pick<Game, 'hints' | 'isShown' | 'day' | 'dealtOn' | 'scoreToBeat'>>): void {
    if (!this.activeGame) return;
    const { game } = this.#setActiveGame({ ...this.activeGame, game: { ...this.activeGame.game, ...change } });
    this.events.emit({ type: 'update', game });
    this.#commit();
  }

  /** Shows the position after `count` moves, or without `count` the current one. The game does not change. */
  viewMove(count?: number): void {
    if (!this.activeGame) return;
    const viewedCount = count === undefined ? count : Math.max(0, Math.min(count, this.activeGame.game.moveCount));
    this.#setActiveGame({ ...this.activeGame, viewedCount });
    this.#commit();
  }

  #applyMove(previous: ActiveGame, kind: MoveKind, played: PlayedMove, change: Partial<Game>): true {
    const isWin = kind !== 'undo' && isWon(played.position);
    const wasFinished = previous.game.stage === 'finished';
    const stage = isWin || wasFinished ? 'finished' : 'started';
    const isPractice = previous.game.isPractice || isWonDaily(previous.game);
    this.#isPlayedOffScreen = !this.visibility.isOnScreen;
    this.#incrementRevision();
    const active = this.#setActiveGame({
      ...previous,
      game: { ...previous.game, ...change, stage, isPractice },
      viewedCount: undefined,
    });
    const { game, lesson } = active;

    this.events.emit({ type: 'move', game, kind, played, isFirstWin: isWin && !wasFinished });
    if (lesson?.task && kind !== 'undo' && this.#completesTask()) {
      this.events.emit({ type: 'task', game, task: lesson.task.text });
    }
    if (isWin) this.events.emit({ type: 'win', game });
    if (isStuck(active)) this.events.emit({ type: 'stuck', game });
    this.#commit();
    return true;
  }

  /** Every change to the game goes through here, so its clock runs exactly while it is being played. */
  #setActiveGame(active: ActiveGame): ActiveGame {
    const { game } = active;
    const { isConnected, isPageVisible, isOnScreen } = this.visibility;
    const isAttended = isConnected && isPageVisible && (isOnScreen || this.#isPlayedOffScreen);
    const isTimed = game.stage !== 'dealt' && getGameStatus(game) !== 'won' && active.viewedCount === undefined;
    const clock = setClockRunning(game.clock, isAttended && isTimed);
    return (this.#state.value = clock === game.clock ? active : { ...active, game: { ...game, clock } });
  }

  #removeGame(abandonsGame: boolean): void {
    const active = this.activeGame;
    this.#state.value = { phase: 'empty' };
    this.#isPlayedOffScreen = false;
    this.#abortOperations();
    if (active?.phase !== 'playing') return;
    const game = this.#pauseGame(active.game);
    if (abandonsGame) this.events.emit({ type: 'abandon', game });
  }

  #pauseGame(running: Game): Game {
    const game = { ...running, clock: setClockRunning(running.clock, false) };
    if (isClockRunning(running.clock)) this.events.emit({ type: 'pause', game });
    return game;
  }

  #incrementRevision(): void {
    this.#abortOperations();
    this.#revision.value++;
  }

  #abortOperations(): void {
    this.#abortController?.abort();
    this.#abortController = undefined;
  }

  #commit(): void {
    this.events.emit({ type: 'commit' });
  }
}
