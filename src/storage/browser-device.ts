import type { IDBPDatabase } from 'idb';
import { LazyModule } from '../util/lazy-module.ts';
import type { DatabaseEntry, Device, ResultDatabase } from './device.ts';

// Changing either name would need a database upgrade, which a tab that runs an earlier release would block.
const DATABASE_NAME = 'spiderette-game';
const STORE_NAME = 'statistics';

/** A player's first frame needs no database, and there is none before the first result. */
export const databaseModule = new LazyModule(() => import('./open-database.ts'));

/** Each operation has its own connection, so that none goes stale or blocks a host that deletes the database. */
async function runWithDatabase<Result>(operation: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const { openDB } = await databaseModule.load();
  const database = await openDB(DATABASE_NAME, undefined, { upgrade: (created) => created.createObjectStore(STORE_NAME) });
  try {
    return await operation(database);
  } finally {
    database.close();
  }
}

/** True in a sandboxed frame and where cookies are blocked. No record can exist there. */
function isStorageBlocked(): boolean {
  try {
    localStorage.key(0);
    return false;
  } catch {
    return true;
  }
}

const database: ResultDatabase = {
  async read(prefixes) {
    // Opening a database creates it, and nothing may be written before the player's first move.
    if (isStorageBlocked() || !(await indexedDB.databases()).some(({ name }) => name === DATABASE_NAME)) return [];
    return runWithDatabase(async (connection) => {
      const { store } = connection.transaction(STORE_NAME);
      const reads = prefixes.map(async (prefix) => {
        const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
        const [keys, records] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
        return keys.map((key, index): DatabaseEntry => [String(key), records[index]]);
      });
      return (await Promise.all(reads)).flat();
    });
  },

  update: (updaters) =>
    runWithDatabase(async (connection) => {
      const { store, done } = connection.transaction(STORE_NAME, 'readwrite');
      const writes = [...updaters].map(async ([key, updateRecord]) => {
        const record = updateRecord(await store.get(key));
        if (record !== undefined) await store.put(record, key);
      });
      await Promise.all([...writes, done]);
    }),
};

export const browserDevice: Device = {
  getLocalStorage: () => localStorage,
  getSessionStorage: () => sessionStorage,
  database,
  watch(listener) {
    const handleStorage = ({ key }: StorageEvent) => listener(key);
    addEventListener('storage', handleStorage);
    return () => removeEventListener('storage', handleStorage);
  },
  requestPersistence() {
    // Firefox would show a permission prompt. `navigator.storage` exists only in a secure context.
    if (!navigator.userAgent.includes('Firefox/')) navigator.storage?.persist().catch(() => {});
  },
};
