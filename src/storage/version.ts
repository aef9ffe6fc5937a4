// Version vectors order the lines of one attempt by causality, so that no device's clock has to be trusted.
import { hashText } from '../util/hash.ts';

/** For each writer, the number of changes that it has made to the line. A writer is one board during one visit. */
export type Version = Readonly<Record<string, number>>;

/** Whether `version` includes every change in `other`. */
export const coversVersion = (version: Version, other: Version): boolean =>
  Object.entries(other).every(([writer, count]) => (version[writer] ?? -1) >= count);

/** The least version that covers all of `versions`. Its keys are sorted, so that equal versions serialize equally. */
export function joinVersions(...versions: Version[]): Version {
  const entries = versions.flatMap((version) => Object.entries(version));
  // Of two entries for one writer, the later one wins.
  return Object.fromEntries(entries.sort(([a, countA], [b, countB]) => (a === b ? countA - countB : a < b ? -1 : 1)));
}

/** The version of a line whose history is unknown, because its record is migrated or damaged. It is concurrent with all others. */
export function createUntrackedVersion(moves: unknown, moveCount: unknown): { writer: string; version: Version } {
  const writer = `_${hashText(JSON.stringify([moves, moveCount]))}`;
  return { writer, version: { [writer]: 0 } };
}

export const isUntrackedVersion = (version: Version): boolean => Object.values(version).every((count) => !count);
