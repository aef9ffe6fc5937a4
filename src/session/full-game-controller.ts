import { signal } from '@preact/signals-core';
import { isSameRuleSet } from '../engine/rules.ts';
import type { StoreEvent } from '../game/events.ts';
import { getRuleSet } from '../game/lifecycle.ts';
import type { SavedGame } from '../storage/format.ts';
import type { PlayerData } from '../storage/player-data.ts';
import type { Unsubscribe } from '../util/emitter.ts';
import { isEqual } from '../util/equality.ts';
import type { LazyModule } from '../util/lazy-module.ts';
import { DayClock } from './dealing/day-clock.ts';
import { getRequestedDay } from './dealing/deal-request.ts';
import { DealingController } from './dealing/dealing-controller.ts';
import type { BoardStatistics } from './persistence/board-statistics.ts';
import { PersistenceController } from './persistence/persistence-controller.ts';
import type { BoardIdentity, BoardLocator } from './persistence/save-slot.ts';
import type { SessionServices } from './services.ts';

/** The code that a full game can start without. */
export interface FullGameExtensions {
  readonly BoardStatistics: typeof BoardStatistics;
}

export interface FullGameHost extends BoardLocator {
  readonly extensions: LazyModule<FullGameExtensions>;
}

/** Everything that a full game has and a demo lacks, for one storage name. */
export class FullGameController {
  readonly dayClock = new DayClock(() => this.#handleTick());
  readonly persistence: PersistenceController;
  readonly dealing: DealingController;
  readonly #services: SessionServices;
  readonly #extensions: FullGameHost['extensions'];
  readonly #subscriptions: Unsubscribe[];
  /** The day on which the player dismissed the offer of the new daily deal. */
  readonly #dismissedOfferDay = signal<string>();
  #statistics?: BoardStatistics;
  #reportedStats?: unknown;

  constructor(services: SessionServices, data: PlayerData, identity: BoardIdentity, host: FullGameHost) {
    const { store, settings } = (this.#services = services);
    const { dayClock } = this;
    const reopenGame = () => this.dealing.openGame(this.persistence.identity);
    const onResults = () => this.#reportStats();
    this.persistence = new PersistenceController(services, { data, identity, locator: host, dayClock, reopenGame, onResults });
    this.dealing = new DealingController(services, this.persistence.finder, dayClock);
    this.#extensions = host.extensions;
    this.#subscriptions = [
      store.events.subscribe((event) => this.#handleStoreEvent(event)),
      settings.changed.subscribe(() => queueMicrotask(() => this.#subscriptions.length && this.dealing.applyDifficulty())),
    ];
  }

  /** It needs the extensions. */
  get statistics(): BoardStatistics {
    const { BoardStatistics } = this.#extensions.requireExports();
    const getRules = () => getRuleSet(this.#services.store.state)?.rules;
    return (this.#statistics ??= new BoardStatistics(getRules, this.persistence.data, this.dayClock));
  }

  /** The board shows a daily deal of an earlier day, and the player has not declined today's. */
  get hasNewDaily(): boolean {
    const { game } = this.#services.store;
    if (!game?.dealtOn || typeof this.persistence.identity.deal === 'object') return false;
    const { today } = this.dayClock;
    return game.dealtOn < today && game.day !== today && this.#dismissedOfferDay.value !== today;
  }

  dismissNewDaily(): void {
    this.#dismissedOfferDay.value = this.dayClock.today;
  }

  /** Applies the page's attributes. Those that ask for another game put the current one aside. */
  configure(identity: BoardIdentity, timeZone?: string): void {
    const { store } = this.#services;
    const previous = this.persistence.identity;
    const isNewRequest = store.phase === 'empty' || !isEqual(identity, previous);
    this.dayClock.setTimeZone(timeZone);
    if (isNewRequest) {
      this.dealing.cancelSearch();
      this.persistence.setIdentity(identity);
    }
    this.#updateConnection();
    if (!isNewRequest) this.dealing.applyCurrentDay(identity);
    else if (this.#isCurrentGame(identity, previous)) this.persistence.refreshSave(true);
    else this.dealing.openGame(identity);
    this.dealing.applyDifficulty();
  }

  /** Applies what has happened while the player was in another tab. */
  synchronize(): void {
    this.persistence.synchronize();
    this.dayClock.tick();
    this.persistence.reload();
  }

  /** Opens a game in progress. The current game is put aside. */
  resumeSave(saved: SavedGame): void {
    const game = this.persistence.finder.openGame(saved);
    const dealtOn = game.day && this.dayClock.today;
    this.#services.store.start({ ...game, dealtOn }, { cause: 'resumed', isChosen: true });
  }

  /** Reports the statistics once the results are loaded, unless they are unchanged or the extensions are missing. */
  scheduleStatsReport(): void {
    void this.#services.pendingWork.track(this.persistence.loading.then(() => this.#reportStats()));
  }

  dispose(): void {
    for (const unsubscribe of this.#subscriptions.splice(0)) unsubscribe();
    this.dealing.dispose();
    this.dayClock.setRunning(false);
    this.persistence.disconnect();
  }

  /** A page may name the game that is being played, as one that mirrors `state` in its attributes does. */
  #isCurrentGame(identity: BoardIdentity, previous: BoardIdentity): boolean {
    const { game } = this.#services.store;
    if (!game) return false;
    if (isSameRuleSet(game, identity.ruleSet) && isEqual(identity.deal, previous.deal)) return true;
    const isSameKind = game.day !== null || !getRequestedDay(identity.deal, this.dayClock.today);
    return isSameKind && this.dealing.isCurrentDeal(identity);
  }

  #handleStoreEvent(event: StoreEvent): void {
    this.persistence.handleStoreEvent(event);
    this.dealing.handleStoreEvent(event);
    if (event.type === 'visibility') this.#updateConnection();
    if (event.type === 'start') this.scheduleStatsReport();
  }

  #updateConnection(): void {
    const { isActive } = this.#services.store;
    this.dayClock.setRunning(isActive);
    if (isActive) this.persistence.connect();
    else this.persistence.disconnect();
  }

  #handleTick(): void {
    this.dealing.applyCurrentDay(this.persistence.identity);
    if (this.#reportedStats) this.#reportStats();
  }

  #reportStats(): void {
    const { store, events } = this.#services;
    if (store.phase !== 'playing' || !this.#subscriptions.length || !this.#extensions.exports) return;
    const { rules, stats } = this.statistics;
    if (isEqual([rules, stats], this.#reportedStats)) return;
    this.#reportedStats = [rules, { ...stats }];
    events.emit({ type: 'stats', stats });
  }
}
