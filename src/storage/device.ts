import type { Unsubscribe } from '../util/emitter.ts';

/** The subset of Web Storage in use. Any call may throw. */
export type TextStorage = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

export type DatabaseEntry = [key: string, record: unknown];

export interface ResultDatabase {
  /** Reads every record whose key starts with one of `prefixes`. It does not create the database. */
  read(prefixes: readonly string[]): Promise<DatabaseEntry[]>;
  /** Replaces each key's record with the return value of its updater, in one transaction. Undefined skips the write. */
  update(updaters: ReadonlyMap<string, (stored: unknown) => unknown>): Promise<void>;
}

/** The storage that one tab has access to. */
export interface Device {
  /** Synchronous, and shared by all tabs. */
  readonly getLocalStorage: () => TextStorage;
  /** Private to the tab. It survives a reload. */
  readonly getSessionStorage: () => TextStorage;
  readonly database: ResultDatabase;
  /** Calls `listener` with each local storage key that another tab changes, or with null when the storage is cleared. */
  watch(listener: (key: string | null) => void): Unsubscribe;
  /** Asks the browser to exempt the site's data from eviction. */
  requestPersistence?(): void;
}

/** The string key of a storage failure: a failed write, a damaged record, or a failed database read. */
export type StorageFailure = 'notSaved' | 'unreadable' | 'storageStalled';
