// Splits a block into entries: a "name: value" line and its indented continuation lines.
import { ATTRIBUTE_NAMES, ATTRIBUTE_SPECS, findName, normalizeText } from '../../src/authoring/index.ts';
import { BlockError } from './block-error.ts';

export interface ValueLine {
  readonly line: number;
  readonly text: string;
}

export interface Entry {
  readonly line: number;
  readonly name: string;
  /** The highlight after `caption`, or the move after `wrong`. */
  readonly detail?: string;
  /** The value follows `|` or `>`, as in YAML, so nothing in it is syntax. */
  readonly isLiteral?: boolean;
  /** The value's non-blank lines. Undefined if the name has no colon. */
  readonly valueLines?: ValueLine[];
}

export const PROSE_NAMES = ['prompt', 'caption', 'success', 'wrong'];
export const SWITCH_NAMES = Object.values(ATTRIBUTE_SPECS).flatMap(({ name, kind }) => (kind === 'switch' ? name : []));
export const LITERAL_MARKER = /^[|>][-+\d]{0,2}$/;

/** The names that a board's block takes. */
const BOARD_NAMES = [...ATTRIBUTE_NAMES, ...PROSE_NAMES];
const MAX_LABEL_LENGTH = 4000;
const SEPARATOR = /[:=\uff1a\uff1d]/;
/** A comment, or YAML's document marker. "#7" and a lone "# 7" are deal numbers. */
const COMMENT = /^(#(?!\d| [\d,. ]+$)|\/\/|<!--.*-->$|---$)/;

/** Collapses line breaks and runs of spaces, as HTML does. No-break spaces are kept. */
export const collapseWhitespace = (text: string): string => text.replace(/[ \t\r\n\u2028\u2029]+/g, ' ').trim();

function parseLabel(label: string, line: number, names: readonly string[]): Pick<Entry, 'name' | 'detail'> | undefined {
  const [, number] = /^caption[ #_-]*(\d+)(?![\dcdhs\u2660-\u2667-])/i.exec(label) ?? [];
  if (number) {
    const advice = `Write "caption:" for each one in order, or "caption (${number}):" to highlight column ${number}.`;
    throw new BlockError(line, `Captions are not numbered. ${advice}`);
  }
  const [, kind, detail] = /^(caption|wrong)(?=[ (])(.*)$/i.exec(label) ?? [];
  if (kind && detail && names.includes('caption'))
    return { name: kind.toLowerCase(), detail: detail.replace(/[()]/g, '').trim() };
  const name = findName(label, names);
  return name ? { name } : undefined;
}

/** Parses "name", "name: value" or "caption (8S 1-2): value". Undefined if the line starts with no known name. */
function parseEntry(content: string, line: number, names: readonly string[]): Entry | undefined {
  const separatorIndex = content.search(SEPARATOR);
  const written = separatorIndex < 0 ? content : content.slice(0, separatorIndex);
  // Without a colon, only one word or a switch can be a name. "wrong suit again" is prose.
  const isProse = separatorIndex < 0 && /^\s*(caption|wrong)\b./i.test(written.trimEnd());
  const label = written.length > MAX_LABEL_LENGTH || isProse ? undefined : parseLabel(normalizeText(written), line, names);
  if (!label || separatorIndex < 0) return label && { ...label, line };
  const text = collapseWhitespace(content.slice(separatorIndex + 1));
  const isLiteral = LITERAL_MARKER.test(text);
  return { ...label, line, isLiteral, valueLines: text && !isLiteral ? [{ line, text }] : [] };
}

const quoteStart = (content: string) => `"${content.trim().split(SEPARATOR)[0]?.slice(0, 40)}"`;

/** Whether an indented line that parses as `entry` starts that entry, rather than continuing `previous`. */
function startsEntry(entry: Entry, previous: Entry, content: string): boolean {
  if (!entry.valueLines && !SWITCH_NAMES.includes(entry.name)) return false;
  // An attribute's value never contains a name, but a sentence can.
  if (!PROSE_NAMES.includes(previous.name)) return true;
  const advice = `Remove its indentation to make it one, or join it to the line above to keep it in the ${previous.name} text.`;
  throw new BlockError(entry.line, `This indented line starts with ${quoteStart(content)}, like an entry. ${advice}`);
}

/** Throws a `BlockError` for a line that is neither an entry, a continuation nor a comment. */
export function parseEntries(block: string, names: readonly string[] = BOARD_NAMES): Entry[] {
  const entries: Entry[] = [];
  let entryIndent = 0;
  for (const [index, content] of block.split(/\r\n?|[\n\u2028\u2029]/).entries()) {
    const line = index + 1;
    const normalized = normalizeText(content, Infinity);
    const indent = content.replace(/^\ufeff/, '').search(/\S/);
    const previous = entries.at(-1);
    const isIndented = !!previous?.valueLines && indent > entryIndent;
    const isLiteral = isIndented && previous.isLiteral;
    if (!normalized || (!isLiteral && COMMENT.test(content.trim()))) continue;

    const isPositionSection = previous?.name === 'position' && /^(stock|waste|foundations?) ?:/i.test(normalized);
    const entry = isLiteral ? undefined : parseEntry(content, line, names);
    if (previous?.valueLines && (isPositionSection || (isIndented && !(entry && startsEntry(entry, previous, content))))) {
      previous.valueLines.push({ line, text: collapseWhitespace(content) });
    } else if (entry) {
      entries.push(entry);
      entryIndent = indent;
    } else {
      const advice = `Write "name: value", or indent a line that continues the one before. The names are: ${names.join(', ')}.`;
      throw new BlockError(line, `${quoteStart(content)} is not a name that a block takes. ${advice}`);
    }
  }
  return entries;
}
