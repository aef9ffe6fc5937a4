// Parses a pasted snippet: the element, the div form or a Markdown block, with or without surrounding content.
import { ATTRIBUTE_NAMES, findName, GLOBAL_ATTRIBUTES, type Embed } from '../../src/authoring/index.ts';
import { BlockError, readBlock } from '../markdown/block.ts';
import { hasUnsupportedMarkup, readProse } from './read-prose.ts';

const MAX_SNIPPET_LENGTH = 1_000_000;
const BOARD_SELECTOR = 'spiderette-game, div.spiderette-game';
/** The diagram, background and spacers that a snippet with a picture has. */
const PLACEHOLDER_SELECTOR = 'svg, div[style*=grid-area]:not([slot], [data-slot])';
const FENCE = /^[ \t>]*(`{3,}|~{3,})[ \t]*spiderette\b.*\n([^]*?)(?:^[ \t>]*\1|(?![^]))/gim;

/** A snippet that cannot be parsed. */
export class SnippetError extends Error {
  override name = 'SnippetError';
}

export interface Snippet {
  readonly embed: Embed;
  readonly form: 'element' | 'div' | 'markdown';
  /** The `src` of its script tag. */
  readonly script?: string;
  /** Messages about content that the embed omits. */
  readonly notes: readonly string[];
}

const describeExtraBoards = (count: number) => (count > 1 ? [`It holds ${count} boards, and this is the first.`] : []);
const readText = (element: Element) => element.textContent.replace(/[ \t\r\n]+/g, ' ').trim();

function readAttributes(board: Element, notes: string[]): Embed['attributes'] {
  const isDiv = board.localName === 'div';
  const attributes: Record<string, string> = {};
  for (const { name: written, value } of board.attributes) {
    const name = findName(isDiv ? written.replace(/^data-/, '') : written, ATTRIBUTE_NAMES);
    if (written === 'style' && board.querySelector(PLACEHOLDER_SELECTOR)) continue;
    if (!name) notes.push(`The attribute "${written}" is left out, since a board does not use it.`);
    else if (name === 'class') attributes.class = [...board.classList].filter((each) => each !== 'spiderette-game').join(' ');
    else attributes[name] = value.replace(/\s+/g, ' ').trim();
  }
  return Object.fromEntries(Object.entries(attributes).filter(([name, value]) => value || !GLOBAL_ATTRIBUTES.includes(name)));
}

function readHtml(text: string): Snippet {
  // Word processors replace straight quotes with curly ones. A DOMParser document runs no script and loads nothing.
  const normalized = text.replace(/<[a-z][^<>]*>/gi, (tag) => tag.replace(/=\s*[“”„″]([^“”„″"]*)[“”„″]/g, '="$1"'));
  const parsed = new DOMParser().parseFromString(normalized, 'text/html');
  const boards = [...parsed.querySelectorAll(BOARD_SELECTOR)].filter((each) => !each.querySelector(BOARD_SELECTOR));
  const [board] = boards;
  if (!board) throw new SnippetError('There is no board in this HTML. Paste a spiderette-game element, or a div of that class.');

  for (const carrier of board.querySelectorAll<HTMLElement>(':is([slot], [data-slot], [slot] *, [data-slot] *)[data-text]'))
    if (carrier.matches('span:not([slot], [data-slot])')) carrier.replaceWith(carrier.dataset.text ?? '');
    else carrier.textContent = carrier.dataset.text ?? '';

  const notes = describeExtraBoards(boards.length);
  const getSlotName = (child: Element) => (child.getAttribute('data-slot') ?? child.slot).trim().toLowerCase();
  const children = [...board.children].filter((child) => !child.matches(PLACEHOLDER_SELECTOR));
  const lists = children.filter((child) => child.matches('ol, ul') && ['', 'captions'].includes(getSlotName(child)));
  const items = lists.flatMap((list) => [...list.children]);
  const prompt = children.filter((child) => getSlotName(child) === 'prompt');
  const success = children.filter((child) => getSlotName(child) === 'success');
  const wrong = children.filter((child) => getSlotName(child) === 'wrong');
  if ([...prompt, ...items, ...success, ...wrong].some(hasUnsupportedMarkup))
    notes.push('Markup other than links, emphasis and code became plain text.');
  for (const other of children.filter((child) => readText(child) && ![...prompt, ...lists, ...success, ...wrong].includes(child)))
    notes.push(`"${readText(other).slice(0, 40)}" is left out, since it is no caption or answer.`);

  const embed = {
    attributes: readAttributes(board, notes),
    prompt: prompt.map(readProse).join(' ') || undefined,
    captions: items.map((item) => ({ text: readProse(item), highlight: item.getAttribute('data-highlight') ?? undefined })),
    success: success.map(readProse).join(' ') || undefined,
    wrong: wrong.map((answer) => ({ text: readProse(answer), move: answer.getAttribute('data-move') ?? undefined })),
  };
  const script = parsed.querySelector('script[src*=spiderette-game i]')?.getAttribute('src') ?? undefined;
  return { embed, form: board.localName === 'div' ? 'div' : 'element', script, notes };
}

/** Throws a `SnippetError`. */
export function readSnippet(pasted: string): Snippet {
  if (pasted.length > MAX_SNIPPET_LENGTH) throw new SnippetError(`The snippet is longer than ${MAX_SNIPPET_LENGTH} characters.`);
  const text = pasted.replace(/\r\n?/g, '\n');
  if (!text.trim()) throw new SnippetError('Paste a snippet first.');
  const fences = [...text.matchAll(FENCE)];
  const isHtml = /^\s*<|<spiderette-game|class=\W?spiderette-game/i.test(text);
  if (!fences.length && isHtml) return readHtml(text);
  try {
    const block = (fences[0]?.[2] ?? text).replace(/^(?:[ \t]*>)+/gm, '');
    return { embed: readBlock(block).embed, form: 'markdown', notes: describeExtraBoards(fences.length) };
  } catch (error) {
    if (error instanceof BlockError) throw new SnippetError(`Line ${error.line} of the block: ${error.message}`);
    throw error;
  }
}
