// A board's placeholder as JSON, which an Author may save and PHP can validate.
import { createBoardMarkup, serializeMarkup, type Embed, type Markup } from '../../../src/authoring/index.ts';

/** A styled box. A string among its children is the writer's rich text. */
export interface PlaceholderBox {
  readonly style: string;
  readonly hidden?: true;
  readonly children?: readonly (PlaceholderBox | string)[];
  /** An SVG file in base64. It is rendered in an `img`, which runs no script. */
  readonly picture?: string;
  readonly description?: string;
}

const toBase64 = (text: string) => btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(''));

function toPlaceholderBox(markup: Markup): PlaceholderBox {
  const { style = '', ...attributes } = markup.attributes;
  const children = markup.children ?? [];
  const [first] = children;
  if (typeof first === 'object' && first.tag === 'title') {
    const picture = toBase64(serializeMarkup({ ...markup, attributes }));
    return { style: `display:block;${style}`, picture, description: first.children?.join('') };
  }
  return {
    style: String(style),
    ...('hidden' in attributes && { hidden: true }),
    children: children.map((child) => (typeof child === 'string' ? child : toPlaceholderBox(child))),
  };
}

/** Throws an `AttributeError` if an attribute is invalid. */
export const createPlaceholderBox = (embed: Embed): PlaceholderBox =>
  toPlaceholderBox(createBoardMarkup(embed, { form: 'div', withDiagram: true, isRichText: true }));

/** The diagram's text alternative. */
export const findDescription = ({ description, children = [] }: PlaceholderBox): string | undefined =>
  description ?? children.map((child) => (typeof child === 'string' ? undefined : findDescription(child))).find(Boolean);
