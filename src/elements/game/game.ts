import { ContextProvider } from '@lit/context';
import { ReactiveElement } from '@lit/reactive-element';
import { parseDealChoice } from '../../attributes/deal-choice.ts';
import { hasDemoInputs } from '../../attributes/game-config.ts';
import boardStyles from '../../board/board.css?inline';
import { catchInputError, SpideretteError } from '../../engine/error.ts';
import { formatMove, parseMove } from '../../engine/move-notation.ts';
import { toGameState, type GameState } from '../../game/game-state.ts';
import { getPosition } from '../../game/game.ts';
import { getActiveGame } from '../../game/lifecycle.ts';
import { scheduleStart } from '../../platform/start-queue.ts';
import { adoptStyles } from '../../platform/styles.ts';
import type { AnalysisController } from '../../session/analysis/analysis-controller.ts';
import type { Session } from '../../session/session.ts';
import type { ExportedData, ImportCounts } from '../../storage/backup.ts';
import type { Stats } from '../../storage/stats.ts';
import type { Strings } from '../../text/locales/en.ts';
import { getErrorMessage, MessageError } from '../../text/message.ts';
import { registerLocale } from '../../text/translate.ts';
import baseStyles from '../../ui/common/base.css?inline';
import { uiContext } from '../../ui/context.ts';
import barSpaceStyles from '../../ui/frame/bar-space.css?inline';
import frameStyles from '../../ui/frame/frame.css?inline';
import { selectFrameModel, type FrameModel } from '../../ui/frame/frame-model.ts';
import { Frame } from '../../ui/frame/frame.ts';
import { GameAttributes } from './attributes.ts';
import { GameController } from './controller.ts';
import { extensionsModule } from './extensions-module.ts';
import type { GameReview, Verdict } from './solver-results.ts';

const STYLES = [baseStyles + frameStyles + barSpaceStyles + boardStyles];

/**
 * Spiderette, Spidike, Spider and Klondike solitaire, as a full game or a small live demo.
 *
 * @element spiderette-game
 *
 * @fires spiderette-start - A game is dealt, resumed or restarted. `detail`: `state`, `resumed`.
 * @fires spiderette-before-move - Before a legal move; cancelable. `detail`: `move`.
 * @fires spiderette-move - After a move, undo or redo. `detail`: `kind`, `move`, `revealed` and `collected` (lists of cards), `state`.
 * @fires spiderette-refuse - An illegal attempt. `detail`: `reason` (a stable code), `message`.
 * @fires spiderette-hint - A hint is shown. `detail`: `move`, `reason` (a stable code), `message`, `plan` (the moves from the hinted one to the gain that the reason names), `peeked` (unseen cards changed it).
 * @fires spiderette-win - The table is cleared. `detail`: `state`, `shown` (the solver showed the way, so it is not counted as a win).
 * @fires spiderette-stuck - The game cannot go on from here. `detail`: `state`.
 * @fires spiderette-abandon - A started game is left for another, and counts as a loss. `detail`: `state`.
 * @fires spiderette-share - Before the board shares or copies a result; cancelable. `detail`: `text`, `url`, `state`.
 * @fires spiderette-stats - Statistics are loaded, or have changed and been stored. `detail`: `stats`.
 * @fires spiderette-task - A demo's task is done. `detail`: `task`, `state`.
 * @fires spiderette-step - A demo's step has changed. `detail`: `step` (null off the line), `state`.
 * @fires spiderette-error - Bad input, a writer's mistake, or storage failed. `detail`: `message`, and `attribute` if any.
 *
 * @slot captions - An `<ol>` with one caption per step of `moves`, and optionally one before them for the opening position. A caption's `data-highlight` replaces the board's `highlight` for its step.
 * @slot prompt - What a `task` asks of the reader, or the caption of a `still`. Without it, the board words the task itself.
 * @slot success - What shows once the `task` is done.
 * @slot wrong - What shows after a legal move that fails the `task`. With `data-move`, after that move alone. There may be several.
 * @slot won - The page's own content in the win panel.
 *
 * @cssprop --spiderette-table - The table's background: any colour, gradient or image.
 * @cssprop --spiderette-text - Text and outlines on the table.
 * @cssprop --spiderette-accent - Held cards, targets, hints and main buttons.
 * @cssprop --spiderette-accent-text - Text on main buttons.
 * @cssprop --spiderette-panel - The background of the menu, dialogs and notices.
 * @cssprop --spiderette-panel-text - Text in the menu, dialogs and notices.
 * @cssprop --spiderette-card - The cards' paper.
 * @cssprop --spiderette-card-back - The colour of the cards' backs.
 * @cssprop --spiderette-back-image - An image, such as `url(logo.svg)`, in place of the pattern on the cards' backs.
 * @cssprop --spiderette-red - The ink of hearts and diamonds.
 * @cssprop --spiderette-black - The ink of clubs and spades.
 * @cssprop --spiderette-font - The font family.
 * @cssprop --spiderette-radius - The board's corner radius.
 *
 * @csspart frame - The whole board.
 * @csspart bar - The row of controls.
 * @csspart button - Each button in the bar, the menu and notices.
 * @csspart info - The deal number, moves and time.
 * @csspart table - The area that the cards lie in.
 * @csspart card - Each card.
 * @csspart card-back - Each face-down card.
 * @csspart slot - Each outline on the table where cards may lie.
 * @csspart notice - A refusal, hint, offer or win.
 * @csspart caption - Each caption of a demo.
 * @csspart prompt - A task's question, or a still's caption.
 * @csspart success - A demo's success text.
 * @csspart wrong - A demo's text for a wrong move.
 * @csspart arrow - Each arrow of a hint or highlight.
 * @csspart later-arrow - Each fainter arrow, for the moves that follow a hinted one.
 * @csspart number - Each column's number.
 * @csspart review - The panel of a review.
 * @csspart menu - The menu.
 * @csspart dialog - The open dialog.
 * @csspart error - The message for a bad attribute.
 *
 * @cssstate playing - The game is under way.
 * @cssstate won - The table is cleared.
 * @cssstate stuck - The game cannot go on.
 * @cssstate demo - The board is a demo.
 * @cssstate done - The demo's task is done.
 * @cssstate error - An attribute is bad.
 */
export class SpideretteGame extends GameAttributes {
  /**
   * Several wrong answers share a slot's name, and each needs a slot of its own.
   * @internal
   */
  static override shadowRootOptions: ShadowRootInit = { ...ReactiveElement.shadowRootOptions, slotAssignment: 'manual' };

  /** Adds a language, or overrides some of its strings, for every board on the page. */
  static registerLocale(lang: string, strings: Partial<Strings>): void {
    registerLocale(lang, strings);
  }

  readonly #controller = new GameController(this, SpideretteGame.observedAttributes);
  readonly #firstConnection = Promise.withResolvers<void>();
  #frame?: Frame;

  constructor() {
    super();
    new ContextProvider(this, { context: uiContext, initialValue: this.#controller.ui });
  }

  /** Resolves once the current attributes are dealt or resumed, and drawn, or their error shows, or the board is out of the page. */
  get ready(): Promise<void> {
    return this.#waitUntilReady();
  }

  /** The game on the table, as plain JSON. Null until there is one. */
  get state(): GameState | null {
    const { store, demo } = this.#getSession();
    const { state } = store;
    const active = getActiveGame(state.phase === 'invalid' ? state.suspended : state);
    return active ? toGameState(active.game, demo?.publicStep) : null;
  }

  /** The player's results under the current rules. */
  get stats(): Stats {
    return this.#getSession().stats;
  }

  /** Plays a move given in notation, and tells whether it happened. */
  move(text: string): boolean {
    const store = this.#getPlayableSession()?.store;
    const game = store?.game;
    const move = game && this.#parseArgument(() => parseMove(text, getPosition(game), game.rules));
    return !!move && !!store?.move(move);
  }

  /** Takes back a move, and tells whether there was one. */
  undo(): boolean {
    return this.#getPlayableSession()?.store.undo() ?? false;
  }

  /** Plays an undone move again, and tells whether there was one. */
  redo(): boolean {
    return this.#getPlayableSession()?.store.redo() ?? false;
  }

  /** Deals a number, `daily`, a date or `random` (default). A started game counts as a loss. With no deal, a demo resets. */
  async newGame(deal?: number | string): Promise<void> {
    await this.#runWhenPlayable((session) => {
      const { game } = session.store;
      if (session.demo && deal == null) return session.store.restart();
      const choice = this.#parseArgument(() => parseDealChoice(deal ?? 'random'));
      if (game && choice !== undefined) session.dealGame({ deal: choice, ruleSet: game });
    });
    await this.ready;
  }

  /** Goes back to the opening position, within the same attempt. A won daily deal starts again as practice. */
  async restart(): Promise<void> {
    await this.#runWhenPlayable(({ store }) => store.restart());
    await this.ready;
  }

  /** Points out a good move, and gives its text, or null if no move helps. */
  async hint(): Promise<string | null> {
    const hint = await this.#runAnalysis((analysis) => analysis.showHint());
    return hint ? formatMove(hint.move) : null;
  }

  /** Plays the game out if every card is face up and a win is proven, and tells whether it did. */
  async autoFinish(): Promise<boolean> {
    return (await this.#runAnalysis((analysis) => analysis.autoFinish())) ?? false;
  }

  /** Asks the solver whether the game can still be won. It plays and shows nothing. */
  async solve(): Promise<Verdict> {
    const solution = (await this.#runAnalysis((analysis) => analysis.solve())) ?? { verdict: 'unknown' };
    return solution.verdict === 'winnable' ? { ...solution, moves: solution.moves.map(formatMove) } : { ...solution };
  }

  /** Plays a solution slowly, and tells whether it reached the end. Such a game never counts as a win. */
  async showSolution(): Promise<boolean> {
    return (await this.#runAnalysis((analysis) => analysis.showSolution())) ?? false;
  }

  /** Asks the solver where the game so far could still be won, and which move gave that away. It plays and shows nothing. */
  async review(): Promise<GameReview> {
    const review = await this.#runWhenPlayable(
      ({ solver, store }) => store.game && solver.reviewGame(store.game, { signal: store.abortSignal }),
    );
    const point = review?.turningPoint;
    return {
      verdicts: [...(review?.verdicts ?? [])],
      turningPoint: point
        ? {
            index: point.index,
            played: formatMove(point.played),
            better: formatMove(point.better),
            foreseeable: point.foreseeable,
          }
        : null,
    };
  }

  /** Clears the statistics of the current rules. */
  async resetStats(): Promise<void> {
    await this.#runWhenPlayable(async ({ fullGame }) => {
      if (!extensionsModule.exports) await extensionsModule.load();
      await fullGame?.statistics.reset();
    });
  }

  /** All that is kept under the board's storage name, as versioned plain JSON. */
  exportData(): Promise<ExportedData> {
    return this.#runDataOperation((session) => session.exportData());
  }

  /** Merges in what `exportData` gave, as an object or as JSON text, and tells how many results and games it added or advanced. Bad data rejects, and changes nothing. */
  async importData(data: ExportedData | string): Promise<ImportCounts> {
    const { resultCount, gameCount } = await this.#runDataOperation((session) => session.importData(data));
    await this.ready;
    return { resultCount, gameCount };
  }

  /** Gives the board the keyboard, without scrolling. */
  override focus(): void {
    this.#controller.ui.board?.focus();
  }

  /** @internal */
  override connectedCallback(): void {
    this.adoptEarlyProperties();
    const start = async () => {
      if (this.#controller.isBlocked) await this.#controller.loadExtensions();
      this.#applyInputs();
      await this.#waitForRender();
    };
    // A board that was only moved continues synchronously. A new one waits for the attributes that are set in the same task.
    if (this.hasUpdated) this.#connect();
    const starting = hasDemoInputs(this) && !this.hasUpdated ? scheduleStart(start) : Promise.resolve().then(start);
    void this.#controller.session.pendingWork.track(starting);
    this.#firstConnection.resolve();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#controller.disconnect();
  }

  /** @internal */
  protected handleInputChange(): void {
    this.#controller.scheduleInputs();
  }

  /** @internal */
  protected override handlePropertySet(name: string): void {
    if (name === 'step') this.#controller.scheduleSeek();
  }

  /** @internal */
  protected selectModel(): FrameModel {
    return selectFrameModel(this.#controller.ui, hasDemoInputs(this));
  }

  /** @internal */
  protected applyModel(model: FrameModel): void {
    (this.#frame ??= new Frame(this.#controller.ui, this.renderRoot)).update(model);
  }

  /** Until this call, the element has no shadow root, and its fallback content shows. */
  #connect(): void {
    super.connectedCallback();
    adoptStyles(this.renderRoot as ShadowRoot, STYLES);
    this.#controller.connect();
  }

  #applyInputs(): void {
    const { isConnected, isBlocked, ui } = this.#controller;
    // The fallback content stays while the code of a demo loads.
    if (this.isConnected && !isConnected && (!isBlocked || ui.hasLoadFailed.value)) this.#connect();
    this.#controller.applyInputs();
  }

  /** Applies attributes that were set in this task, so that a call acts on the game that they ask for. */
  #getSession(): Session {
    this.#applyInputs();
    return this.#controller.session;
  }

  #getPlayableSession(): Session | undefined {
    this.#applyInputs();
    // Queued events precede those of the command, and their listeners may change attributes.
    if (this.isConnected) this.#controller.events.start();
    const session = this.#getSession();
    return session.store.isActive && session.store.game && !this.#controller.isBlocked ? session : undefined;
  }

  /** Runs `operation` synchronously, or if no game is dealt yet, as soon as one is. */
  async #runWhenPlayable<Result>(operation: (session: Session) => Result): Promise<Awaited<Result> | undefined> {
    // The extensions show the outcome.
    void this.#controller.loadExtensions();
    if (!this.#getPlayableSession()) await this.ready;
    const session = this.#getPlayableSession();
    try {
      return session && (await operation(session));
    } catch (error) {
      return this.#controller.session.notices.showLoadError(error);
    }
  }

  #runAnalysis<Result>(operation: (analysis: AnalysisController) => Result): Promise<Awaited<Result> | undefined> {
    return this.#runWhenPlayable((session) => session.runAnalysis(operation));
  }

  async #runDataOperation<Result>(operation: (session: Session) => Promise<Result>): Promise<Result> {
    if (this.#controller.isBlocked && this.isConnected) await this.ready;
    const session = this.#getSession();
    try {
      if (!session.store.isActive) throw new MessageError('noBoard');
      return await operation(session);
    } catch (error) {
      this.#controller.events.dispatch('error', { message: getErrorMessage(error)(this.#controller.ui.t) });
      throw error;
    }
  }

  /** Returns undefined, and shows the error, if `parse` rejects its input. */
  #parseArgument<Value>(parse: () => Value): Value | undefined {
    const value = catchInputError(parse);
    if (!(value instanceof SpideretteError)) return value;
    this.#controller.session.notices.showError(getErrorMessage(value));
  }

  async #waitForRender(): Promise<void> {
    if (!this.#controller.isConnected) return;
    await this.updateComplete;
    await this.renderRoot.querySelector<ReactiveElement>('spiderette-board')?.updateComplete;
  }

  async #waitUntilReady(): Promise<void> {
    await this.#firstConnection.promise;
    await this.#controller.session.pendingWork.waitUntilIdle();
    await this.#waitForRender();
  }
}
