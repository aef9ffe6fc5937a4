// Upgrades a backup of an earlier format.
import type { RecordKind } from '../format.ts';
import { migrateFormat2Record, type Fields } from './format-2.ts';

/** Returns a backup of any format but 2 unchanged. */
export function migrateBackup(backup: Fields): Fields {
  if (backup.format !== 2) return backup;
  const migrateList = (kind: RecordKind, list: unknown) =>
    Array.isArray(list) ? list.map((record) => migrateFormat2Record(kind, record)) : list;
  return { ...backup, format: 3, games: migrateList('game', backup.games), results: migrateList('result', backup.results) };
}
