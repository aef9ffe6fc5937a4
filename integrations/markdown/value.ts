// An entry's value. A block resembles YAML, so YAML syntax is interpreted or refused, and never reaches the reader.
import { normalizeText } from '../../src/authoring/index.ts';
import { BlockError } from './block-error.ts';
import { PROSE_NAMES, type Entry, type ValueLine } from './entries.ts';

const LIST_ITEM = /^([-*+\u2013\u2022]|\d+[.)]) /;
const INLINE_LIST = /^\[[^\]]*,[^\]]*\]$/;
const MOVE_KEY = /^(?:[-*] )?["'(]*(\w{1,4} ?- ?\w{1,2}(?: ?x\d+)?|deal)["')]* ?:/i;
const TRAILING_COMMENT = /(^| )#( (?!\d).*)?$/;
const LITERAL_ADVICE = 'To keep this text as it is, write ">" after the colon, and the text on an indented line.';

/** Removes quotes that enclose the whole of `text`. In `"a" or "b"` they do not. */
function stripQuotes(text: string): string {
  const [, doubleQuoted] = /^["\u201c-\u201f]((?:\\.|[^"\u201c-\u201f\\])*)["\u201c-\u201f]$/.exec(text) ?? [];
  const [, singleQuoted] = /^['\u2018\u2019](?!.*\s['\u2018](?!'))(.*)['\u2018\u2019]$/.exec(text) ?? [];
  return (doubleQuoted ?? singleQuoted?.replaceAll("''", "'") ?? text).trim();
}

/** The error for YAML structure in unquoted prose. */
function findStructureError({ name, detail, line }: Entry, lines: readonly ValueLine[]): BlockError | undefined {
  const comment = lines.find(({ text }) => TRAILING_COMMENT.test(text));
  if (comment) return new BlockError(comment.line, `A comment needs a line of its own. ${LITERAL_ADVICE}`);
  const [first] = lines;
  if (!first) return undefined;

  // After "caption:" on the same line, "1-3: the 7 waits" is an ordinary sentence.
  const keyed = name === 'wrong' || first.line > line ? lines : [];
  for (const each of keyed) {
    const text = normalizeText(each.text, Infinity);
    const [, move] = MOVE_KEY.exec(text) ?? [];
    if (move && name === 'wrong' && !(detail && each.line === line))
      return new BlockError(each.line, `Write "wrong (${move}): text" for each move, without indentation.`);
    if (name === 'caption' && /^\d+ ?:/.test(text))
      return new BlockError(each.line, 'Captions are not numbered. Write "caption: text" for each one, without indentation.');
  }

  // One marker on a later line may be a dash, or the end of a sentence: "9. Then".
  const items = lines.filter(({ text }) => LIST_ITEM.test(text));
  const startsList = items[0] === first && (first.line > line || /^\D/.test(first.text));
  if (startsList || items.length > 1 || INLINE_LIST.test(first.text)) {
    const advice = ['caption', 'wrong'].includes(name) ? `Write "${name}: text" for each item.` : 'Write it as a sentence.';
    return new BlockError((items[0] ?? first).line, `"${name}" takes no list. ${advice} ${LITERAL_ADVICE}`);
  }
}

/** The value on one line, or the error in it. Undefined if the entry has no colon. */
export function parseValue(entry: Entry): string | BlockError | undefined {
  if (!entry.valueLines) return undefined;
  // In prose, a trailing comment could be part of the sentence, so it is refused instead.
  const isProse = PROSE_NAMES.includes(entry.name);
  const text = entry.valueLines.map((line) => (isProse ? line.text : line.text.replace(TRAILING_COMMENT, ''))).join(' ');
  if (entry.isLiteral) return text;
  const unquoted = stripQuotes(text);
  return isProse && unquoted === text ? (findStructureError(entry, entry.valueLines) ?? text) : unquoted;
}
