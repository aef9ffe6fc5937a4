// Converts pasted HTML prose to the inline Markdown that an embed holds.
import TurndownService from 'turndown';

const SUPPORTED = 'a[href], b, strong, i, em, code';

const converter = new TurndownService({ emDelimiter: '*' }).addRule('unsupported', {
  filter: (element) => !element.matches(SUPPORTED),
  replacement: (content, element) => (element.nodeName === 'BR' ? ' ' : content),
});
// The default also escapes block syntax, which inline Markdown does not have.
converter.escape = (text) => text.replace(/[\\*_`[]/g, '\\$&');

export const readProse = (element: Element): string =>
  converter
    .turndown(element as HTMLElement)
    .replace(/[ \t\r\n]+/g, ' ')
    .trim();

export const hasUnsupportedMarkup = (element: Element): boolean => !!element.querySelector(`:not(${SUPPORTED})`);
