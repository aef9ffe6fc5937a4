// An embed as HTML.
import { createMarkup, serializeMarkup, type Markup } from '../diagram/markup.ts';
import { parseAttributeName } from '../diagram/names.ts';
import { concealText } from './conceal.ts';
import { ATTRIBUTE_NAMES, GLOBAL_ATTRIBUTES, type Embed, type WrongAnswer } from './embed.ts';
import { createPlaceholder, type Placeholder, type ProseRenderer } from './placeholder.ts';
import { parseProse } from './prose.ts';

export interface HtmlOptions {
  /** The custom element (default), or the `div` form for editors that strip unknown tags. */
  readonly form?: 'element' | 'div';
  /** Includes the diagram and reserves the board's space. Invalid attributes then throw an `AttributeError`. */
  readonly withDiagram?: boolean;
  /** The embed's prose is HTML, not Markdown. Each piece becomes one unparsed string, and answers are only `hidden`. */
  readonly isRichText?: boolean;
}

/** The page's own styles for links and code may be illegible on the board, and would change the reserved height. */
const INLINE_STYLE = 'all:revert;color:inherit';

const toStyleAttribute = (style?: string): Markup['attributes'] => (style ? { style } : {});

function createProseRenderer({ withDiagram = false, isRichText }: HtmlOptions): ProseRenderer {
  if (isRichText) return { parse: (html) => [html], conceal: (element) => element };
  return {
    parse: (text) => parseProse(text, withDiagram ? { style: INLINE_STYLE } : {}),
    conceal: (element) => concealText(element, withDiagram),
  };
}

function createContent(embed: Embed, slot: string, { parse, conceal }: ProseRenderer, placeholder?: Placeholder): Markup[] {
  const { prompt, captions, success, wrong } = embed;
  const styles = placeholder?.styles;
  const items = captions.map(({ text, highlight }, index) => {
    const attributes = { ...(highlight && { 'data-highlight': highlight }), ...toStyleAttribute(styles?.getCaptionStyle(index)) };
    const item = createMarkup('li', attributes, parse(text));
    // A task's captions may reveal its answer.
    return embed.attributes.task && index !== placeholder?.openingCaptionIndex ? conceal(item) : item;
  });
  const createAnswer = (name: 'success' | 'wrong', { text, move }: WrongAnswer) => {
    const attributes = { [slot]: name, ...(move && { 'data-move': move }), hidden: '', ...toStyleAttribute(styles?.[name]) };
    return conceal(createMarkup('p', attributes, parse(text)));
  };
  return [
    ...(prompt ? [createMarkup('p', { [slot]: 'prompt', ...toStyleAttribute(styles?.prompt) }, parse(prompt))] : []),
    ...(items.length ? [createMarkup('ol', { [slot]: 'captions', ...toStyleAttribute(styles?.captions) }, items)] : []),
    ...(success ? [createAnswer('success', { text: success })] : []),
    ...wrong.map((answer) => createAnswer('wrong', answer)),
  ];
}

/** The board's own element, with its content. */
export function createBoardMarkup(embed: Embed, options: HtmlOptions = {}): Markup {
  const { form = 'element', withDiagram } = options;
  const prefix = form === 'div' ? 'data-' : '';
  const attributes: Record<string, string> = {};
  for (const [written, value] of Object.entries(embed.attributes)) {
    const name = parseAttributeName(written, ATTRIBUTE_NAMES);
    attributes[GLOBAL_ATTRIBUTES.includes(name) ? name : prefix + name] = value;
  }
  const prose = createProseRenderer(options);
  const placeholder = withDiagram ? createPlaceholder(embed, prose) : undefined;
  if (placeholder) attributes.style = placeholder.styles.board;
  const children = [...(placeholder?.elements ?? []), ...createContent(embed, `${prefix}slot`, prose, placeholder)];
  if (form === 'element') return createMarkup('spiderette-game', attributes, children);
  const { class: classes = '', ...others } = attributes;
  return createMarkup('div', { class: `spiderette-game ${classes}`.trim(), ...others }, children);
}

/** The board as a block. Markdown and WordPress wrap a bare unknown tag in a `p`, which the first list inside it would close. */
export function createBlockMarkup(embed: Embed, options?: HtmlOptions): Markup {
  const board = createBoardMarkup(embed, options);
  if (board.tag === 'div') return board;
  // The margin of a paragraph, so that adjacent boards do not touch.
  return createMarkup('div', options?.withDiagram ? { style: 'margin-block:1em' } : {}, [board]);
}

/** An embed as one line of HTML, which Markdown and automatic paragraphs leave unchanged. */
export const writeHtml = (embed: Embed, options?: HtmlOptions): string => serializeMarkup(createBlockMarkup(embed, options));
