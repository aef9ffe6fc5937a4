import { signal } from '@preact/signals-core';
import { Emitter } from '../util/emitter.ts';
import { isEqual } from '../util/equality.ts';
import { waitWithTimeout } from '../util/timers.ts';
import type { Device, StorageFailure } from './device.ts';
import { getRecordKey, type Result, type ResultRecord } from './format.ts';
import { getResultKey, mergeResults } from './merge-results.ts';
import { listResultPrefixes, readResult, readResults } from './migrations/index.ts';
import { parseJson, type TextStore } from './text-store.ts';

/** How long to wait for a database that neither responds nor fails. */
const DATABASE_TIMEOUT_MS = 2000;

/**
 * The results under one storage name: one record per attempt, in the database. A new result is first written to a journal in
 * local storage, which is synchronous, so that it survives a tab that closes before the database has responded.
 */
export class ResultStore {
  /** Emits when a load or a write has completed, failed or timed out. */
  readonly settled = new Emitter();
  readonly #storageName: string;
  readonly #local: TextStore;
  readonly #device?: Device;
  readonly #reportFailure: (failure: StorageFailure) => void;
  readonly #records = signal<ReadonlyMap<string, ResultRecord>>(new Map());
  /** The keys of the records that the database does not have yet. */
  readonly #unwrittenKeys = new Set<string>();
  readonly #isReadFailing = signal(false);
  readonly #isWriteFailing = signal(false);

  constructor(
    storageName: string,
    local: TextStore,
    device: Device | undefined,
    reportFailure: (failure: StorageFailure) => void,
  ) {
    this.#storageName = storageName;
    this.#local = local;
    this.#device = device;
    this.#reportFailure = reportFailure;
  }

  /** The latest load failed or timed out, so records may be missing. */
  get isReadFailing(): boolean {
    return this.#isReadFailing.value;
  }

  /** Some records are in neither the database nor the journal. */
  get isWriteFailing(): boolean {
    return this.#isWriteFailing.value;
  }

  list(): ResultRecord[] {
    return [...this.#records.value.values()];
  }

  get(id: string): Result | undefined {
    const record = this.#records.value.get(id);
    return record?.kind === 'result' ? record : undefined;
  }

  /** The `endedAt` of a result that ends now. It exceeds all others, so results keep their order when the clock is set back. */
  getNextEndTime(): number {
    return this.list().reduce((time, record) => Math.max(time, record.kind === 'result' ? record.endedAt + 1 : 0), Date.now());
  }

  /** Merges in the journal at once, and the database after `deferral`. Resolves to false if the database fails or times out. */
  async load(deferral?: Promise<void>): Promise<boolean> {
    const journalKeys = this.#local.listKeys().filter((key) => key.startsWith(this.#getStorageKey('')));
    const journal = journalKeys.flatMap((key) => readResult(parseJson(this.#local.get(key))) ?? []);
    this.#mergeRecords(journal);
    for (const record of journal) this.#unwrittenKeys.add(getResultKey(record));

    if (deferral) await deferral;
    const reading = this.#readDatabase();
    if (!(await waitWithTimeout(reading, DATABASE_TIMEOUT_MS))) {
      this.#isReadFailing.value = true;
      void reading.then(() => this.settled.emit());
    } else if (this.#unwrittenKeys.size) void this.#flush();
    this.settled.emit();
    return !this.isReadFailing;
  }

  add(result: Result): Promise<void> {
    const writing = this.put([result]);
    if (this.#device) this.#local.set(this.#getStorageKey(result.id), this.get(result.id));
    return writing;
  }

  /** Merges `records` in synchronously, and resolves once the write has settled. */
  put(records: readonly ResultRecord[]): Promise<void> {
    for (const key of this.#mergeRecords(records)) this.#unwrittenKeys.add(key);
    return this.#flush();
  }

  #getStorageKey(resultKey: string): string {
    return getRecordKey('result', this.#storageName, resultKey);
  }

  /** Returns the keys of the records that have changed. */
  #mergeRecords(records: readonly ResultRecord[]): string[] {
    const merged = new Map(this.#records.value);
    const changedKeys = [];
    for (const record of records) {
      const key = getResultKey(record);
      const next = mergeResults(merged.get(key), record);
      if (isEqual(next, merged.get(key))) continue;
      merged.set(key, next);
      changedKeys.push(key);
    }
    if (changedKeys.length) this.#records.value = merged;
    return changedKeys;
  }

  async #readDatabase(): Promise<void> {
    const entries = await (this.#device?.database.read(listResultPrefixes(this.#storageName)).catch(() => undefined) ?? []);
    this.#isReadFailing.value = !entries;
    if (!entries) return this.#reportFailure('storageStalled');
    const { records, isIntact } = readResults(this.#storageName, entries);
    this.#mergeRecords(records);
    if (!isIntact) this.#reportFailure('unreadable');
  }

  async #flush(): Promise<void> {
    const device = this.#unwrittenKeys.size ? this.#device : undefined;
    // Even with nothing to write, listeners are called asynchronously, after the command that led here.
    await (device && waitWithTimeout(this.#writeDatabase(device), DATABASE_TIMEOUT_MS));
    this.settled.emit();
  }

  async #writeDatabase({ database }: Device): Promise<void> {
    const records = [...this.#unwrittenKeys].flatMap((key) => this.#records.value.get(key) ?? []);
    const blockedRecords = new Set<ResultRecord>();
    const createUpdater = (record: ResultRecord) => (stored: unknown) => {
      const known = readResult(stored);
      if (stored === undefined || known) return mergeResults(known, record);
      blockedRecords.add(record);
    };
    try {
      await database.update(new Map(records.map((record) => [this.#getStorageKey(getResultKey(record)), createUpdater(record)])));
    } catch {
      this.#isWriteFailing.value = records.some((record) => !this.#isInJournal(record));
      if (this.isWriteFailing) this.#reportFailure('notSaved');
      return;
    }
    this.#isWriteFailing.value = false;
    for (const record of records) if (!blockedRecords.has(record)) this.#markWritten(record);
    this.#notifyOtherTabs();
  }

  #readJournal(resultKey: string): ResultRecord | undefined {
    return readResult(parseJson(this.#local.get(this.#getStorageKey(resultKey))));
  }

  #isInJournal(record: ResultRecord): boolean {
    return isEqual(this.#readJournal(getResultKey(record)), record);
  }

  #markWritten(record: ResultRecord): void {
    const key = getResultKey(record);
    const journaled = this.#readJournal(key);
    // Another tab may have journaled a better result in the meantime.
    if (journaled && isEqual(mergeResults(record, journaled), record)) this.#local.remove(this.#getStorageKey(key));
    if (this.#records.value.get(key) === record) this.#unwrittenKeys.delete(key);
  }

  /** Other tabs receive events for local storage, but none for the database. */
  #notifyOtherTabs(): void {
    const key = getRecordKey('signal', this.#storageName);
    this.#local.set(key, 0);
    this.#local.remove(key);
  }
}
