// Reads records of every released format as current ones. No module outside this directory knows an earlier format.
import * as v from 'valibot';
import type { DatabaseEntry } from '../device.ts';
import { getRecordKey, ResultRecord, SavedGame, StoredSettings, type Choices } from '../format.ts';
import { parseRecord, type ParsedRecord } from '../parse-record.ts';
import { parseJson, type TextStore } from '../text-store.ts';
import { createUntrackedVersion } from '../version.ts';
import * as format1 from './format-1.ts';
import { migrateFormat2Record } from './format-2.ts';

export { getGameRecordName as getMigratedPlace } from './format-1.ts';

/** The values of a saved game's damaged fields. */
const GAME_DEFAULTS: Partial<SavedGame> = {
  day: null,
  dealtOn: null,
  stage: 'started',
  isRandom: false,
  isShown: false,
  scoreToBeat: null,
  elapsedMs: 0,
  moveCount: Number.MAX_SAFE_INTEGER,
  hints: 0,
  undos: 0,
  moves: '',
  savedAt: 0,
  playedAt: 0,
  revision: 0,
  boards: [],
  ...createUntrackedVersion('', 0),
};

export const listGamePrefixes = (storageName: string): string[] => [
  getRecordKey('game', storageName),
  ...format1.listGamePrefixes(storageName),
];

export function readGame(storageName: string, key: string, text: string): ParsedRecord<SavedGame> {
  const stored = parseJson(text);
  const isFormat1 = !key.startsWith(getRecordKey('game', storageName));
  const source = isFormat1 ? format1.migrateGame(key, stored) : { value: stored, isIntact: true };
  const { value, isIntact } = parseRecord(SavedGame, migrateFormat2Record('game', source.value), GAME_DEFAULTS);
  return { value, isIntact: isIntact && source.isIntact };
}

/** Returns undefined for a damaged record. */
export function readResult(stored: unknown): ResultRecord | undefined {
  const record = migrateFormat2Record('result', stored);
  return v.is(ResultRecord, record) ? record : undefined;
}

export const listResultPrefixes = (storageName: string): string[] => [
  getRecordKey('result', storageName),
  ...format1.listTotalsPrefixes(storageName),
];

/** Reads the database entries under `listResultPrefixes`. */
export function readResults(
  storageName: string,
  entries: readonly DatabaseEntry[],
): { records: ResultRecord[]; isIntact: boolean } {
  const isResult = ([key]: DatabaseEntry) => key.startsWith(getRecordKey('result', storageName));
  const balances = format1.migrateTotals(
    storageName,
    entries.filter((entry) => !isResult(entry)),
  );
  const stored = [...balances.map(({ value }) => value), ...entries.filter(isResult).map(([, record]) => record)];
  const records = stored.flatMap((record) => readResult(record) ?? []);
  return { records, isIntact: records.length === stored.length && balances.every(({ isIntact }) => isIntact) };
}

export const readSettings = (text: string): ParsedRecord<StoredSettings> =>
  parseRecord(StoredSettings, migrateFormat2Record('settings', parseJson(text)));

/** The settings under keys that are no longer written, oldest first. */
export const readSupersededSettings = (storageName: string, local: TextStore): ParsedRecord<Choices>[] =>
  format1
    .listSettingsKeys(storageName)
    .flatMap((key) => local.get(key) ?? [])
    .map((text) => format1.migrateSettings(parseJson(text)));
