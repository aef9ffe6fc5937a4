// Converts between a Markdown syntax tree and fences, for remark and Sätteri.
import { serializeMarkup, type Markup } from '../../src/authoring/index.ts';
import { isBoardFence, type Fence } from './fence.ts';

/** The fields of an mdast node that the plugins use. */
export interface MarkdownNode {
  readonly type: string;
  readonly lang?: string | null;
  readonly meta?: string | null;
  readonly value?: string;
  readonly position?: { readonly start: { readonly line: number } };
  readonly children?: MarkdownNode[];
  readonly data?: object;
}

/** Undefined unless `node` is a fenced `spiderette` block. */
export function toFence(node: MarkdownNode, path: string | undefined): Fence | undefined {
  const info = `${node.lang ?? ''} ${node.meta ?? ''}`;
  if (node.type !== 'code' || !isBoardFence(info)) return undefined;
  return { info, content: node.value ?? '', line: node.position?.start.line ?? 1, path };
}

/** With this data, MDX does not replace an element with the site's own component, which may drop its `slot`. */
const EXPLICIT_JSX = { _mdxExplicitJsx: true };

const toCamelCase = (name: string) => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** SVG's presentation attributes have camel-case names in hast, from which a compiler derives each JSX runtime's. */
const toHastName = (name: string) => (/^(stroke|fill|font|text)-/.test(name) ? toCamelCase(name) : name);

/** An empty attribute becomes `true`, since serializers drop an empty `hidden`. */
const toHastProperties = ({ attributes }: Markup) =>
  Object.fromEntries(Object.entries(attributes).map(([name, value]) => [toHastName(name), value === '' || value]));

function toHast(node: Markup | string): object {
  if (typeof node === 'string') return { type: 'text', value: node };
  return {
    type: 'element',
    tagName: node.tag,
    properties: toHastProperties(node),
    children: node.children?.map(toHast) ?? [],
    data: EXPLICIT_JSX,
  };
}

/** MDX accepts no raw HTML, so the board is given as elements. The raw form is for a pipeline that outputs Markdown. */
export const createBoardNode = (board: Markup): MarkdownNode => ({
  type: 'paragraph',
  children: [{ type: 'html', value: serializeMarkup(board) }],
  data: { hName: board.tag, hProperties: toHastProperties(board), hChildren: board.children?.map(toHast) },
});

/** React accepts a style only as an object. The board's styles have no semicolon inside a value. */
function toJsxStyle(style: string): object {
  const declarations = style.split(';').map((declaration) => {
    const [name = '', value] = declaration.split(/:(.*)/);
    return [toCamelCase(name), value];
  });
  return { type: 'mdxJsxAttributeValueExpression', value: JSON.stringify(Object.fromEntries(declarations)) };
}

/** The board as MDX elements, for Sätteri, which ignores `EXPLICIT_JSX` inside `hChildren`. */
export function createJsxNode(node: Markup | string): MarkdownNode {
  if (typeof node === 'string') return { type: 'text', value: node };
  // The compiler converts the attribute names of hast elements for each JSX runtime.
  if (node.tag === 'svg') return createBoardNode(node);
  const attributes = Object.entries(node.attributes).map(([name, value]) => ({
    type: 'mdxJsxAttribute',
    name,
    value: name === 'style' ? toJsxStyle(String(value)) : String(value) || null,
  }));
  const element = { type: 'mdxJsxFlowElement', name: node.tag, attributes };
  return { ...element, children: node.children?.map(createJsxNode) ?? [], data: EXPLICIT_JSX };
}
