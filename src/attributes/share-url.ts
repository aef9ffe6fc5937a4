import { createInputError } from '../engine/error.ts';
import { normalizeText } from '../engine/text.ts';

/** Reads an absolute HTTP or HTTPS address. */
export function parseShareUrl(text: string): string {
  const address = normalizeText(text);
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) throw createInputError('badUrl', text);
  return new URL(address).href;
}
