/** An HTML or SVG element as plain data. A string among its children is text. */
export interface Markup {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | number>>;
  readonly children?: readonly (Markup | string)[];
}

export const createMarkup = (tag: string, attributes: Markup['attributes'], children?: Markup['children']): Markup => ({
  tag,
  attributes,
  children,
});

/** Also escapes line breaks, and braces, which a later template engine would expand. */
const escapeText = (text: string) => text.replace(/[&<>"{}\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Serializes to one line. An element without `children` is self-closing, which is valid only in SVG. */
export function serializeMarkup(node: Markup | string): string {
  if (typeof node === 'string') return escapeText(node);
  const attributes = Object.entries(node.attributes).map(([name, value]) => ` ${name}="${escapeText(String(value))}"`);
  const startTag = `<${node.tag}${attributes.join('')}`;
  return node.children ? `${startTag}>${node.children.map(serializeMarkup).join('')}</${node.tag}>` : `${startTag}/>`;
}
