import { createInputError } from '../engine/error.ts';
import { normalizeText } from '../engine/text.ts';

/** The IANA name of a zone, typed in any letter case and with spaces or underscores. */
export function parseTimeZone(text: string): string {
  const timeZone = normalizeText(text)
    .replace(/ ?\/ ?/g, '/')
    .replaceAll(' ', '_');
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    throw createInputError('badTimeZone', text);
  }
}
