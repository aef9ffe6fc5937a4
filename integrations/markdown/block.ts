// The text of a fenced `spiderette` block: one "name: value" to a line.
import type { Caption, Embed, WrongAnswer } from '../../src/authoring/index.ts';
import { BlockError } from './block-error.ts';
import { collapseWhitespace, LITERAL_MARKER, parseEntries, SWITCH_NAMES } from './entries.ts';
import { parseValue } from './value.ts';

export { BlockError };

/** An embed, and the line number of each of its parts. */
export interface Block {
  readonly embed: Embed;
  readonly lines: {
    /** The attributes, `prompt` and `success`, by name. */
    readonly named: Readonly<Record<string, number>>;
    readonly captions: readonly number[];
    readonly wrong: readonly number[];
  };
}

const MAX_BLOCK_LENGTH = 1_000_000;

/** Parses a block, or throws a `BlockError`. `checkBlock` validates the values. `names` replaces those that a board takes. */
export function readBlock(block: string, names?: readonly string[]): Block {
  if (block.length > MAX_BLOCK_LENGTH) throw new BlockError(0, `The block is longer than ${MAX_BLOCK_LENGTH} characters.`);
  const attributes: Record<string, string> = {};
  const captions: Caption[] = [];
  const wrong: WrongAnswer[] = [];
  const lines = { named: {} as Record<string, number>, captions: [] as number[], wrong: [] as number[] };
  const prose: { prompt?: string; success?: string } = {};

  for (const entry of parseEntries(block, names)) {
    const { line, name, detail } = entry;
    const value = parseValue(entry);
    if (value instanceof BlockError) throw value;
    // A step may have no text, so a caption may be blank.
    const isMissing = name === 'caption' ? value === undefined : !value && !SWITCH_NAMES.includes(name);
    if (isMissing) throw new BlockError(line, `Write a colon after "${name}", and then its value.`);
    if (name in lines.named) throw new BlockError(line, `"${name}" is given twice.`);
    const text = value ?? '';
    if (name === 'caption') {
      captions.push(detail ? { text, highlight: detail } : { text });
      lines.captions.push(line);
    } else if (name === 'wrong') {
      wrong.push(detail ? { text, move: detail } : { text });
      lines.wrong.push(line);
    } else {
      if (name === 'prompt' || name === 'success') prose[name] = text;
      else attributes[name] = text;
      lines.named[name] = line;
    }
  }
  return { embed: { attributes, captions, wrong, ...prose }, lines };
}

function writeEntry(name: string, value: string, detail?: string): string {
  const label = detail?.trim() ? `${name} (${collapseWhitespace(detail)})` : name;
  const text = collapseWhitespace(value);
  const isPlain = !LITERAL_MARKER.test(text) && parseValue({ name, detail, line: 1, valueLines: [{ line: 1, text }] }) === text;
  return isPlain ? `${label}: ${text}`.trim() : `${label}: >\n  ${text}`;
}

/** An embed as a Markdown block, with its fences. Blank parts are left out, except captions, which count. */
export function writeBlock({ attributes, prompt, captions, success, wrong }: Embed): string {
  const attributeLines = Object.entries(attributes).flatMap(([name, value]) => {
    if (value.trim()) return writeEntry(name, value);
    return SWITCH_NAMES.includes(name) ? name : [];
  });
  return [
    '```spiderette',
    ...attributeLines,
    ...(prompt?.trim() ? [writeEntry('prompt', prompt)] : []),
    ...captions.map(({ text, highlight }) => writeEntry('caption', text, highlight)),
    ...(success?.trim() ? [writeEntry('success', success)] : []),
    ...wrong.filter(({ text }) => text.trim()).map(({ text, move }) => writeEntry('wrong', text, move)),
    '```',
  ].join('\n');
}
