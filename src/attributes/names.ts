import { normalizeText } from '../engine/text.ts';

const MAX_NAME_LENGTH = 100;

/** Parses a case-insensitive, author-defined name. */
export const parseName = (text: string): string => normalizeText(text, MAX_NAME_LENGTH).toLowerCase();

/** The storage namespace of a board's data, or null to store nothing. */
export function parseStorageName(text: string): string | null {
  const name = parseName(text);
  return ['none', 'false', 'off', 'no', '0'].includes(name) ? null : name;
}
