import { signal } from '@preact/signals-core';
import type { Config } from '../attributes/game-config.ts';
import type { Move } from '../engine/position.ts';
import { getDayAt } from '../game/days.ts';
import { createGame, generateRandomUint32 } from '../game/game.ts';
import { createLessonGame } from '../game/lesson-game.ts';
import { PositionState } from '../game/position-state.ts';
import { GameStore } from '../game/store.ts';
import type { Lesson } from '../lessons/lesson.ts';
import type { ExportedData, ImportOptions, ImportSummary } from '../storage/backup.ts';
import { PlayerData } from '../storage/player-data.ts';
import { NO_STATS, type Stats } from '../storage/stats.ts';
import { DeferredWork } from '../util/deferred-work.ts';
import { Emitter } from '../util/emitter.ts';
import { isEqual } from '../util/equality.ts';
import { LazyModule } from '../util/lazy-module.ts';
import { PendingWork } from '../util/pending-work.ts';
import type { AnalysisController } from './analysis/analysis-controller.ts';
import type { EndDetectors } from './analysis/end-detectors.ts';
import { SolverClient } from './analysis/solver-client.ts';
import { getRequestedNumber, type DealRequest } from './dealing/deal-request.ts';
import type { DemoController } from './demo/demo-controller.ts';
import { Announcer } from './feedback/announcer.ts';
import { Notices } from './feedback/notices.ts';
import { FullGameController, type FullGameExtensions, type FullGameHost } from './full-game-controller.ts';
import type { SessionEvent, SessionServices } from './services.ts';
import { Settings } from './settings.ts';

export const analysisModule = new LazyModule(() => import('./analysis/analysis-controller.ts'));
export const backupModule = new LazyModule(() => import('../storage/backup.ts'));

/** What a session needs from the page that its board is in. */
export interface SessionHost extends FullGameHost {
  /** A demo needs them. */
  readonly extensions: LazyModule<FullGameExtensions & { readonly DemoController: typeof DemoController }>;
  /** Returns the same object for the same name. */
  readonly getPlayerData: (storageName: string) => PlayerData;
  readonly allowsMove?: (move: Move) => boolean;
}

/** The parts of a config that decide which cards a demo shows. */
const getDemoKey = ({ ruleSet, lesson }: Config) =>
  lesson && [ruleSet, lesson.start, lesson.line.map(({ move }) => move), lesson.task?.text];

/** One board without its DOM: the store, and the controller of either a full game or a demo. */
export class Session implements SessionServices {
  readonly store: GameStore;
  readonly announcer = new Announcer();
  readonly notices: Notices;
  readonly hintedMoves: PositionState<readonly Move[]>;
  readonly settings = new Settings();
  readonly events = new Emitter<SessionEvent>();
  readonly pendingWork = new PendingWork();
  readonly deferredWork = new DeferredWork();
  readonly #host: SessionHost;
  readonly #config = signal<Config>();
  readonly #fullGame = signal<FullGameController>();
  readonly #demo = signal<DemoController>();
  readonly #analysis = signal<AnalysisController>();
  /** Set with the extensions, whose notices and commands use them. */
  detectors?: EndDetectors;
  #solver?: SolverClient;
  /** The data of a board with `storage="none"`. */
  #memoryData?: PlayerData;

  constructor(host: SessionHost) {
    const store = (this.store = new GameStore(host.allowsMove, () => !!this.demo?.taskProgress?.isJustDone));
    this.notices = new Notices(store, this.announcer);
    this.hintedMoves = new PositionState(store);
    this.#host = host;
  }

  get config(): Config | undefined {
    return this.#config.value;
  }

  get fullGame(): FullGameController | undefined {
    return this.#fullGame.value;
  }

  get demo(): DemoController | undefined {
    return this.#demo.value;
  }

  /** Undefined until `runAnalysis` has loaded it. */
  get analysis(): AnalysisController | undefined {
    return this.#analysis.value;
  }

  get solver(): SolverClient {
    return (this.#solver ??= new SolverClient());
  }

  get isDeadEnd(): boolean {
    return !!this.detectors?.deadEnd.isDeadEnd;
  }

  get today(): string {
    return this.fullGame?.dayClock.today ?? getDayAt(Date.now(), this.config?.values.timeZone);
  }

  /** All zero on a demo, and until the results and the extensions are loaded. */
  get stats(): Stats {
    return this.fullGame && this.#host.extensions.exports ? this.fullGame.statistics.stats : { ...NO_STATS };
  }

  /**
   * Applies the page's attributes. Those that ask for the same game as before leave it unchanged. With `seeksStep`, a demo goes
   * to its `step` along the line, and does not open there anew.
   */
  configure(config: Config, boardId: string, seeksStep = false): void {
    const previous = this.config;
    this.#config.value = config;
    this.store.clearError();
    if (config.lesson) this.#configureDemo(config, config.lesson, seeksStep, previous);
    else this.#configureFullGame(config, boardId);
  }

  /** Replaces the current game. A demo takes the new cards, and stays a demo. */
  dealGame(request: DealRequest): void {
    if (this.fullGame) return this.fullGame.dealing.dealGame(request);
    const game = createGame(request.ruleSet, getRequestedNumber(request, this.today) ?? generateRandomUint32());
    this.store.start(game, {
      cause: 'dealt',
      lesson: { start: game.start, dealNumber: game.dealNumber, line: [], openingStep: 0 },
    });
  }

  /** Plays a move that the player has made on the board. Only a full game collects safe cards after it. */
  playInputMove(move: Move): boolean {
    return this.store.move(move, 'player', !!this.fullGame && this.settings.values.safeCollect);
  }

  /** Loads the analysis and runs `operation`, unless the position changes first. It can reject with a `ModuleLoadError`. */
  async runAnalysis<Result>(operation: (analysis: AnalysisController) => Result): Promise<Awaited<Result> | undefined> {
    const { abortSignal } = this.store;
    const { AnalysisController } = analysisModule.exports ?? (await this.notices.showProgress(analysisModule.load()));
    const analysis = (this.#analysis.value ??= new AnalysisController(this));
    return abortSignal.aborted ? undefined : await operation(analysis);
  }

  /** Removes the transient notice and the hint's arrow. */
  dismissNotice(): void {
    this.notices.dismiss();
    this.hintedMoves.value = undefined;
  }

  /** The player has returned to this tab, and may have played in another. */
  handleTabReturn(): void {
    if (this.store.isActive) this.fullGame?.synchronize();
  }

  async exportData(): Promise<ExportedData> {
    const data = this.#getPlayerData();
    this.fullGame?.persistence.refreshSave(false);
    return (await backupModule.load()).exportData(data);
  }

  async importData(input: unknown, options?: ImportOptions): Promise<ImportSummary> {
    const data = this.#getPlayerData();
    return (await backupModule.load()).importData(data, input, options);
  }

  #configureDemo(config: Config, lesson: Lesson, seeksStep: boolean, previous?: Config): void {
    if (!this.demo) {
      this.#disposeController();
      this.#demo.value = new (this.#host.extensions.requireExports().DemoController)(this);
    }
    this.settings.configure(config.values);
    if (this.store.phase !== 'empty' && previous && isEqual(getDemoKey(config), getDemoKey(previous))) {
      if (seeksStep) return config.values.step === undefined ? undefined : this.demo?.goToStep(lesson.openingStep);
      if (lesson.openingStep === previous.lesson?.openingStep) return;
    }
    this.store.start(createLessonGame(config.ruleSet, lesson), { cause: 'dealt', lesson });
  }

  #configureFullGame({ values, ruleSet }: Config, id: string): void {
    const data = this.#getPlayerData();
    const identity = { id, ruleSet, deal: values.deal ?? 'random', saveAs: values.saveAs };
    const persistence = this.fullGame?.persistence;
    if (persistence?.data !== data || persistence.identity.saveAs !== identity.saveAs) this.#disposeController();
    this.settings.configure(values, data.settings);
    const fullGame = (this.#fullGame.value ??= new FullGameController(this, data, identity, this.#host));
    fullGame.configure(identity, values.timeZone);
  }

  /** The store is cleared first, so that the controller still saves the game's clock. */
  #disposeController(): void {
    this.store.clear();
    this.fullGame?.dispose();
    this.demo?.dispose();
    this.#fullGame.value = this.#demo.value = undefined;
  }

  #getPlayerData(): PlayerData {
    const storageName = this.config?.values.storage;
    return storageName === null ? (this.#memoryData ??= new PlayerData('')) : this.#host.getPlayerData(storageName ?? 'default');
  }
}
