import { createBoardMarkup, type Embed, type Markup } from '../../src/authoring/index.ts';

/** A preview stores nothing, so that it does not affect the writer's statistics. */
const PREVIEW_ATTRIBUTES = { storage: 'none' };

function toNode(markup: Markup | string, ownerDocument: Document, isRichText: boolean): Node | string {
  if (typeof markup === 'string') {
    if (!isRichText) return markup;
    const template = ownerDocument.createElement('template');
    template.innerHTML = markup;
    return template.content;
  }
  const element = ownerDocument.createElement(markup.tag);
  for (const [name, value] of Object.entries(markup.attributes)) element.setAttribute(name, String(value));
  element.append(...(markup.children ?? []).map((child) => toNode(child, ownerDocument, isRichText)));
  return element;
}

/**
 * Applies an embed to a live board. Unchanged attributes keep their values, so a new theme or caption does not restart the game.
 * With `isRichText`, the embed's prose is HTML that the caller trusts.
 */
export function applyEmbed(board: Element, embed: Embed, isRichText = false): void {
  const written = createBoardMarkup(embed, { isRichText });
  const attributes: Markup['attributes'] = { ...written.attributes, ...PREVIEW_ATTRIBUTES };
  for (const name of board.getAttributeNames()) if (!(name in attributes)) board.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, String(value));
  board.replaceChildren(...(written.children ?? []).map((child) => toNode(child, board.ownerDocument, isRichText)));
}
