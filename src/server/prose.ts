// Inline Markdown in prompts, captions and answers.
import MarkdownIt from 'markdown-it';
import { createMarkup, type Markup } from '../diagram/markup.ts';

// Raw HTML and entities stay disabled, so they remain text. The parser rejects `javascript:` and similar URLs.
const parser = new MarkdownIt('zero').enable(['escape', 'backticks', 'emphasis', 'link', 'autolink']);

/** Parses emphasis, code and links, and adds `attributes` to each. Everything else is text. */
export function parseProse(text: string, attributes: Markup['attributes'] = {}): (Markup | string)[] {
  const root: (Markup | string)[] = [];
  const stack = [root];
  for (const { tag, nesting, attrs, content } of parser.parseInline(text, {})[0]?.children ?? []) {
    const siblings = stack.at(-1) ?? root;
    if (nesting === 1) {
      const children: (Markup | string)[] = [];
      siblings.push(createMarkup(tag, { ...Object.fromEntries(attrs ?? []), ...attributes }, children));
      stack.push(children);
    } else if (nesting === -1) {
      stack.pop();
    } else if (content) {
      siblings.push(tag ? createMarkup(tag, attributes, [content]) : content);
    }
  }
  return root;
}
