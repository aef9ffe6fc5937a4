// Moves an answer's text into `data-text` attributes. A sanitizer, a feed or a page without the script prints the text of
// a hidden element, but never an attribute. The live board displays it from there.
import { createMarkup, type Markup } from '../diagram/markup.ts';

/** Escapes all ASCII punctuation that could end the string or its declaration in a style parser. */
const formatCssString = (text: string) =>
  `'${text.replace(/[^\w ,.?\u0080-\uffff]/g, (character) => `\\${character.charCodeAt(0).toString(16)} `)}'`;

/** Occupies the space of `text` without containing it. A quotation mark is the only text that an inline style can generate. */
const createSpacer = (text: string) => createMarkup('q', { style: `all:unset;quotes:${formatCssString(text)} ''` }, []);

/** Returns `element` without text nodes. Links and emphasis stay elements, so that a sanitizer can still check them. */
export function concealText(element: Markup, reservesSpace: boolean): Markup {
  const { tag, attributes, children = [] } = element;
  const createCarrier = (carrierTag: string, carrierAttributes: Markup['attributes'], text: string) =>
    createMarkup(carrierTag, { ...carrierAttributes, 'data-text': text }, reservesSpace ? [createSpacer(text)] : []);
  const [first] = children;
  if (tag === 'p' && children.length === 1 && typeof first === 'string') return createCarrier(tag, attributes, first);
  const concealChild = (child: Markup | string) =>
    typeof child === 'string' ? createCarrier('span', {}, child) : concealText(child, reservesSpace);
  return createMarkup(tag, attributes, children.map(concealChild));
}
