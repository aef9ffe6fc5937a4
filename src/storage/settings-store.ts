import { Emitter } from '../util/emitter.ts';
import { isEqual } from '../util/equality.ts';
import type { StorageFailure } from './device.ts';
import { FORMAT, getRecordKey, type Choices, type StoredSettings } from './format.ts';
import { readSettings, readSupersededSettings } from './migrations/index.ts';
import type { ParsedRecord } from './parse-record.ts';
import type { TextStore } from './text-store.ts';

/** The player's choices under one storage name. */
export class SettingsStore {
  /** Emits after a change on this page or in another tab. */
  readonly changed = new Emitter();
  readonly #storageName: string;
  readonly #local: TextStore;
  readonly #reportFailure: (failure: StorageFailure) => void;

  constructor(storageName: string, local: TextStore, reportFailure: (failure: StorageFailure) => void) {
    this.#storageName = storageName;
    this.#local = local;
    this.#reportFailure = reportFailure;
  }

  readChoices(): Choices {
    const { imported, ...chosen } = this.#readRecord().record;
    delete chosen.format;
    return { ...imported, ...chosen };
  }

  saveChoices(choices: Choices): void {
    this.#updateRecord(choices);
  }

  /** Returns whether a setting has changed. Of two imported values the greater remains, so that their order has no effect. */
  importChoices(choices: Choices): boolean {
    const previous = this.readChoices();
    const { imported = {} } = this.#readRecord().record;
    const entries = [...Object.entries(imported), ...Object.entries(choices)].sort(([, a], [, b]) => (`${a}` < `${b}` ? -1 : 1));
    const merged = Object.fromEntries(entries);
    if (!isEqual(merged, imported)) this.#updateRecord({ imported: merged });
    return !isEqual(this.readChoices(), previous);
  }

  #updateRecord(change: Partial<StoredSettings>): void {
    const { writableKey, record } = this.#readRecord();
    this.#local.set(writableKey, { ...record, ...change, format: FORMAT });
    this.changed.emit();
  }

  /** Takes each field from the newest record that has it. */
  #readRecord(): { writableKey: string; record: Partial<StoredSettings> } {
    const records: ParsedRecord<Partial<StoredSettings>>[] = readSupersededSettings(this.#storageName, this.#local);
    const writableKey = this.#local.findWritableKey(getRecordKey('settings', this.#storageName), (text) => {
      const record = readSettings(text);
      records.push(record);
      return record.isIntact;
    });
    if (records.at(-1)?.isIntact === false) this.#reportFailure('unreadable');
    return { writableKey, record: Object.assign({}, ...records.map(({ value }) => value)) };
  }
}
