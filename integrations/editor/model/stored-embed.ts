// Validates an embed or draft from storage or a post. An invalid field is dropped, and the others are kept.
import * as v from 'valibot';
import { ATTRIBUTE_NAMES, type Embed } from '../../../src/authoring/index.ts';

const text = v.fallback(v.string(), '');
const optionalText = v.fallback(v.optional(v.string()), undefined);
const Caption = v.fallback(v.object({ text, highlight: optionalText }), { text: '' });
const WrongAnswer = v.fallback(v.object({ text, move: optionalText }), { text: '' });

const StoredEmbed = v.object({
  attributes: v.fallback(v.record(v.string(), v.pipe(v.unknown(), v.transform(String))), {}),
  prompt: optionalText,
  captions: v.fallback(v.array(Caption), []),
  success: optionalText,
  wrong: v.fallback(v.array(WrongAnswer), []),
});

/** Undefined if `stored` is not an object. */
export function readStoredEmbed(stored: unknown): Embed | undefined {
  const { success, output } = v.safeParse(StoredEmbed, stored);
  if (!success) return undefined;
  const known = Object.entries(output.attributes).filter(([name]) => ATTRIBUTE_NAMES.includes(name));
  return { ...output, attributes: Object.fromEntries(known) };
}
