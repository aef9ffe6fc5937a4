import { signal } from '@preact/signals-core';
import type { StoreEvent } from '../../game/events.ts';
import { isInProgress, type Game } from '../../game/game.ts';
import type { StorageFailure } from '../../storage/device.ts';
import type { SavedGame } from '../../storage/format.ts';
import type { PlayerData } from '../../storage/player-data.ts';
import { createMessage } from '../../text/message.ts';
import type { Unsubscribe } from '../../util/emitter.ts';
import type { DayClock } from '../dealing/day-clock.ts';
import type { SessionServices } from '../services.ts';
import { GameSaver } from './game-saver.ts';
import { ResultRecorder } from './result-recorder.ts';
import { SaveFinder } from './save-finder.ts';
import { SaveSlot, type BoardIdentity, type BoardLocator } from './save-slot.ts';
import { TabSync } from './tab-sync.ts';

export interface PersistenceOptions {
  readonly data: PlayerData;
  readonly identity: BoardIdentity;
  readonly locator: BoardLocator;
  readonly dayClock: DayClock;
  /** Called when the board's game has ended elsewhere or belongs to another board. The store is empty by then. */
  readonly reopenGame: () => void;
  /** Called when the results have been loaded or stored. */
  readonly onResults: () => void;
}

/** Finds, saves, synchronizes and records one board's games. Its collaborators listen to nothing, so their order is decided here. */
export class PersistenceController {
  readonly data: PlayerData;
  readonly finder: SaveFinder;
  readonly #services: SessionServices;
  readonly #options: PersistenceOptions;
  readonly #saver: GameSaver;
  readonly #sync: TabSync;
  readonly #recorder: ResultRecorder;
  readonly #reportedFailures = new Set<StorageFailure>();
  readonly #suggestedSave = signal<SavedGame>();
  readonly #dismissedFailure = signal<StorageFailure>();
  #slot: SaveSlot;
  #subscriptions: Unsubscribe[] = [];
  #loading: Promise<unknown> = Promise.resolve();
  #isSyncScheduled = false;
  /** The game that was given up had a save, so a reload has to find its replacement. */
  #replacesSave = false;
  /** The board opened its game from its slot, and the player has not touched it since. */
  #isProvisional = false;
  /** The game after a move whose save is deferred. Every other access to the save writes it first. */
  #unsavedGame?: Game;

  constructor(services: SessionServices, options: PersistenceOptions) {
    const data = (this.data = options.data);
    this.#services = services;
    this.#options = options;
    this.#slot = new SaveSlot(data, options.identity, options.locator);
    this.finder = new SaveFinder(data, options.dayClock, () => this.#slot);
    this.#saver = new GameSaver(data);
    this.#sync = new TabSync(data, this.finder);
    this.#recorder = new ResultRecorder(services, data, this.finder);
  }

  get identity(): BoardIdentity {
    return this.#slot.identity;
  }

  /** Resolves once the results are loaded, or their load has failed. */
  get loading(): Promise<unknown> {
    return this.#loading;
  }

  /** A game in progress to offer while the board's own is untouched. */
  get suggestedSave(): SavedGame | undefined {
    return this.#suggestedSave.value;
  }

  /** The current storage failure, unless the player has dismissed its notice. */
  get undismissedFailure(): StorageFailure | undefined {
    const failure = this.data.currentFailure;
    return failure === this.#dismissedFailure.value ? undefined : failure;
  }

  dismissFailure(): void {
    this.#dismissedFailure.value = this.data.currentFailure;
  }

  dismissSuggestion(): void {
    this.#suggestedSave.value = undefined;
  }

  /** Subscribes to the page's shared data. A disconnected board must not, or that data would keep it in memory. */
  connect(): void {
    if (this.#subscriptions.length) return;
    const { data } = this;
    const { settings } = this.#services;
    this.#slot.register();
    this.#subscriptions = [
      data.watchOtherTabs(),
      data.settings.changed.subscribe(() => settings.reloadChoices()),
      data.results.settled.subscribe(this.#options.onResults),
      data.imported.subscribe(() => this.synchronize()),
      data.games.saved.subscribe((saved) => this.#isAffectedBy(saved) && this.#scheduleSync()),
      data.failures.subscribe((failure) => this.#reportFailure(failure)),
      this.#slot.peersChanged.subscribe(() => this.#scheduleSync()),
    ];
    settings.reloadChoices();
    this.reload();
  }

  disconnect(): void {
    this.#flushSave();
    for (const unsubscribe of this.#subscriptions.splice(0)) unsubscribe();
    this.#slot.unregister();
  }

  setIdentity(identity: BoardIdentity): void {
    this.#flushSave();
    this.#slot.unregister();
    this.#slot = new SaveSlot(this.data, identity, this.#options.locator);
    this.#slot.register();
  }

  /** Rereads the saves at once, and synchronizes when the results have loaded too. */
  reload(): void {
    const { deferredWork, pendingWork } = this.#services;
    this.data.games.reload();
    this.#loading = pendingWork.track(this.data.results.load(deferredWork.deferral).then(() => this.#applyResults()));
  }

  /** Replaces the board's game if a save or a result from elsewhere supersedes it. */
  synchronize(): void {
    const { store } = this.#services;
    const { game } = store;
    if (!game || !this.#subscriptions.length) return;
    this.#flushSave();
    this.data.games.reload();
    const { base } = this.#saver;
    const hasLostSave = this.#isProvisional && base && this.#slot.isOwnedByPeer(base);
    const replacement = hasLostSave ? 'ended' : this.#sync.findReplacement(game, base);
    if (replacement === 'ended') {
      store.clear();
      this.#options.reopenGame();
    } else if (replacement) store.start(replacement, { cause: 'resumed' });
  }

  /** Writes the clock and, with `addsReference`, this board's current address to the save. */
  refreshSave(addsReference: boolean): void {
    const { game } = this.#services.store;
    this.#flushSave();
    if (game) this.#saver.refreshSave(game, addsReference ? this.#slot : undefined);
  }

  /** Whether `saved` is the line that this board shows. */
  isCurrentSave({ id, writer }: SavedGame): boolean {
    const { base } = this.#saver;
    return base?.id === id && base.writer === writer;
  }

  /** Whether giving up `saved` adds a loss, unless it can be auto-finished. The default is the board's game. */
  wouldCountAsLoss(game: Game, saved = this.#saver.base): boolean {
    return this.#recorder.wouldCountAsLoss(game, saved);
  }

  /** Gives up a game in progress that is not on this board. */
  abandonSave(saved: SavedGame): void {
    const saver = new GameSaver(this.data);
    const game = this.finder.openGame(saved);
    saver.attachGame(game);
    this.#recorder.recordAbandonedGame(game, saver.createSave(game, this.#slot));
  }

  handleStoreEvent(event: StoreEvent): void {
    if (event.type !== 'commit') this.#flushSave();
    switch (event.type) {
      case 'start':
        return this.#handleStart(event);
      case 'move':
        return event.isFirstWin ? this.#saveGame(event.game, true) : this.#deferSave(event.game);
      case 'update':
        // A hint before the first move is no reason to start storing data.
        return this.#saver.base || event.game.scoreToBeat ? this.#saveGame(event.game) : undefined;
      case 'pause':
        return this.#saver.refreshSave(event.game);
      case 'abandon':
        return this.#handleAbandon(event.game);
      case 'visibility':
        // The page may be about to reload at an address that a script has changed.
        if (event.previous.isPageVisible && !this.#services.store.visibility.isPageVisible) this.refreshSave(true);
    }
  }

  #handleStart({ game, cause, isChosen }: StoreEvent & { type: 'start' }): void {
    const needsSave = isChosen || this.#replacesSave;
    this.#replacesSave = false;
    if (cause === 'restarted' && game.id === this.#saver.base?.id) return this.#saveGame(game);
    this.#saver.attachGame(game);
    const { base } = this.#saver;
    if (needsSave) this.#saveGame(game);
    this.#isProvisional = !needsSave && !!base && this.#slot.filterOwnSaves([base]).length > 0;
    this.#sync.markSavesAsKnown();
    this.#suggestedSave.value = game.stage === 'dealt' && !needsSave ? this.finder.findSuggestedSave() : undefined;
  }

  #deferSave(game: Game): void {
    this.#unsavedGame = game;
    this.#services.deferredWork.run(() => this.#flushSave());
  }

  #flushSave(): void {
    const game = this.#unsavedGame;
    this.#unsavedGame = undefined;
    if (game) this.#saveGame(game);
  }

  /** The result comes first: if the tab closes between the two writes, the result ends the older save. */
  #saveGame(game: Game, isFirstWin = false): void {
    if (game.isPractice) return;
    const isFirstSave = !this.#saver.base;
    const saved = this.#saver.createSave(game, this.#slot);
    this.#isProvisional = false;
    if (isFirstWin) this.#recorder.recordFinishedGame(game, saved);
    if (isFirstSave) for (const own of this.#slot.filterOwnSaves(this.data.games.listLines())) this.#releaseSave(own);
    if (!this.#saver.writeSave(game, saved)) this.#reportFailure('notSaved');
  }

  #handleAbandon(game: Game): void {
    const { base } = this.#saver;
    this.#replacesSave = !!base;
    if (isInProgress(game)) this.#recorder.recordAbandonedGame(game, this.#saver.createSave(game, this.#slot));
    else if (base?.id === game.id) this.#releaseSave(base);
  }

  /** Removes a save that holds no game in progress. A won daily deal only loses its reference to this board. */
  #releaseSave(saved: SavedGame): void {
    const { games } = this.data;
    if (saved.stage === 'started' || saved.stage === 'left') return;
    if (saved.stage === 'finished' && saved.day && !saved.isShown)
      games.save({ ...saved, boards: this.#slot.removeReference(saved.boards) });
    else games.remove(saved);
  }

  #applyResults(): void {
    if (!this.#subscriptions.length) return;
    this.#recorder.recordPendingGames();
    this.synchronize();
    if (!this.data.currentFailure) this.data.removeObsoleteGames();
  }

  /** Whether another board of this page has saved the same game. */
  #isAffectedBy(saved: SavedGame): boolean {
    return saved !== this.#saver.base && (saved.id === this.#services.store.game?.id || !!this.identity.saveAs);
  }

  /** Deferred, because the board that caused the change is still running its command. */
  #scheduleSync(): void {
    if (this.#isSyncScheduled) return;
    this.#isSyncScheduled = true;
    queueMicrotask(() => {
      this.#isSyncScheduled = false;
      if (this.#services.store.game?.stage === 'dealt') this.#slot.takeLowestIndex();
      this.synchronize();
    });
  }

  #reportFailure(failure: StorageFailure): void {
    if (this.#reportedFailures.has(failure)) return;
    this.#reportedFailures.add(failure);
    const { notices } = this.#services;
    const text = createMessage(failure);
    // Deferred, because the start that is in progress would expire the notice. A persistent failure has a status notice instead.
    queueMicrotask(() => (failure === this.data.currentFailure ? notices.errors.emit(text) : notices.showError(text)));
  }
}
