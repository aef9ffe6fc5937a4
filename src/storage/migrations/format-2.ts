// Upgrades format 2 records to format 3. They have the same keys, and are validated after the upgrade.
import type { RecordKind } from '../format.ts';
import { createUntrackedVersion } from '../version.ts';

export type Fields = Record<string, unknown>;

const ADDED_FIELDS: Partial<Record<RecordKind, (record: Fields) => Fields>> = {
  game: ({ moves, moveCount, savedAt }) => ({ ...createUntrackedVersion(moves, moveCount), playedAt: savedAt }),
  result: ({ kind, isCleared }) => ({ resetCount: isCleared ? 1 : 0, ...(kind === 'result' && { version: {} }) }),
};

/** Returns any other value unchanged. */
export function migrateFormat2Record(kind: RecordKind, stored: unknown): unknown {
  const record: Fields = Object(stored);
  return record.format === 2 ? { ...record, ...ADDED_FIELDS[kind]?.(record), format: 3 } : stored;
}
