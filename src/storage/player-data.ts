import { computed } from '@preact/signals-core';
import { DAY_MS } from '../engine/daily.ts';
import { Emitter, type Unsubscribe } from '../util/emitter.ts';
import type { Device, StorageFailure } from './device.ts';
import { getRecordKey, type ResultRecord, type SavedGame } from './format.ts';
import { isEndedBy } from './merge-games.ts';
import { ResultStore } from './result-store.ts';
import { SavedGameStore } from './saved-game-store.ts';
import { SettingsStore } from './settings-store.ts';
import { TabHistory } from './tab-history.ts';
import { TextStore } from './text-store.ts';

/** The limit on saves that are untouched or finished. Started games have no limit. */
const MAX_INACTIVE_GAMES = 100;
/** How long a finished save that belongs to no board is kept. After that, a won daily deal is restored from its result. */
const FINISHED_GAME_RETENTION_MS = 2 * DAY_MS;

/** All data under one storage name. Without `device`, it stays in memory. */
export class PlayerData {
  readonly storageName: string;
  readonly failures = new Emitter<StorageFailure>();
  /** Emits after data from another device has been merged in. */
  readonly imported = new Emitter();
  readonly games: SavedGameStore;
  readonly results: ResultStore;
  readonly settings: SettingsStore;
  readonly tabHistory: TabHistory;
  readonly #local: TextStore;
  readonly #device?: Device;
  #watcherCount = 0;
  #stopWatching?: Unsubscribe;

  /** A string, so that a move, which changes a save but not this set, invalidates no statistics. */
  readonly #suspendedLossIds = computed(() => {
    const ids = this.listGamesInProgress().map(({ id }) => id);
    return ids.filter((id) => this.results.get(id)?.isWon === false).join();
  });

  constructor(storageName: string, device?: Device) {
    const reportFailure = (failure: StorageFailure) => this.failures.emit(failure);
    this.storageName = storageName;
    this.#device = device;
    this.#local = new TextStore(device?.getLocalStorage, () => reportFailure('notSaved'));
    this.games = new SavedGameStore(storageName, this.#local);
    this.results = new ResultStore(storageName, this.#local, device, reportFailure);
    this.settings = new SettingsStore(storageName, this.#local, reportFailure);
    this.tabHistory = new TabHistory(storageName, new TextStore(device?.getSessionStorage));
    const unsubscribe = this.games.saved.subscribe(() => {
      unsubscribe();
      device?.requestPersistence?.();
    });
  }

  /** The failure that persists at this moment, if any. */
  get currentFailure(): StorageFailure | undefined {
    if (this.#local.isFailing || this.results.isWriteFailing) return 'notSaved';
    return this.results.isReadFailing ? 'storageStalled' : undefined;
  }

  isEnded(saved: SavedGame): boolean {
    return isEndedBy(saved, this.results.get(saved.id));
  }

  listGamesInProgress(): SavedGame[] {
    return this.games.listLines().filter((saved) => saved.stage === 'started' && !this.isEnded(saved));
  }

  /** All results, except the loss of an attempt that continues on another line. */
  listFinalResults(): ResultRecord[] {
    const suspendedIds = new Set(this.#suspendedLossIds.value.split(','));
    return this.results.list().filter(({ id }) => !suspendedIds.has(id));
  }

  /** Clears the statistics of `rules`, which is in serialized form. */
  resetStatistics(rules: string): Promise<void> {
    const counted = this.listFinalResults().filter((record) => record.rules === rules && !record.isCleared);
    return this.results.put(counted.map((record) => ({ ...record, isCleared: true, resetCount: record.resetCount + 1 })));
  }

  /** Removes the saves that a result has ended, and old ones that hold no game in progress. */
  removeObsoleteGames(): void {
    const isExpired = ({ stage, boards, savedAt }: SavedGame) =>
      stage === 'finished' && !boards.length && Date.now() - savedAt > FINISHED_GAME_RETENTION_MS;
    const ended = this.games.listSaves().filter((saved) => this.isEnded(saved));
    const inactive = this.games.listLines().filter(({ stage }) => stage === 'dealt' || stage === 'finished');
    const expired = inactive.filter((saved, index) => index >= MAX_INACTIVE_GAMES || isExpired(saved));
    for (const saved of [...ended, ...expired]) this.games.remove(saved);
  }

  /** Applies other tabs' settings and results until every caller has unsubscribed. */
  watchOtherTabs(): Unsubscribe {
    this.#watcherCount++;
    this.#stopWatching ??= this.#device?.watch((key) => {
      if (key === null || key.startsWith(getRecordKey('settings', this.storageName))) this.settings.changed.emit();
      if (key !== getRecordKey('signal', this.storageName)) return;
      this.games.reload();
      void this.results.load();
    });
    return () => {
      if (--this.#watcherCount) return;
      this.#stopWatching?.();
      this.#stopWatching = undefined;
    };
  }
}
