import { getMountContainer } from './mount.ts';

const MAX_TEXT_LENGTH = 100;

/** Elements whose text is not the page's prose. */
const IGNORED_ELEMENTS = 'script, style, template, spiderette-game, .spiderette-game';

function findPrecedingText(element: Element): string {
  for (let ancestor: Element | null = element; ancestor && ancestor.localName !== 'body'; ancestor = ancestor.parentElement) {
    for (let node = ancestor.previousSibling; node; node = node.previousSibling) {
      const isIgnored = node.nodeType === Node.COMMENT_NODE || (node as Partial<Element>).matches?.(IGNORED_ELEMENTS);
      const text = !isIgnored && node.textContent?.trim();
      if (text) return text.slice(-MAX_TEXT_LENGTH);
    }
  }
  return '';
}

/** What distinguishes a board without an `id` from others like it: its attributes, its section, and the text before it. */
export function describeContext(board: Element): string {
  const element = getMountContainer(board) ?? board;
  const attributes = [...element.attributes].map(({ name, value }) => `${name}=${value}`);
  return JSON.stringify([attributes.sort(), element.parentElement?.closest('[id]')?.id, findPrecedingText(element)]);
}
