import { fileURLToPath } from 'node:url';
import type { BoardAttributes } from '../../src/authoring/index.ts';
import { failBuildOnError } from './astro.ts';
import { createFenceRenderer } from './fence.ts';
import { createBoardNode, createJsxNode, toFence, type MarkdownNode } from './mdast.ts';

/** The fields of Sätteri's visitor context that the plugin uses. */
interface VisitorContext {
  readonly fileURL: URL | undefined;
  readonly sourceFormat: 'markdown' | 'mdx';
  readonly data: object;
}

interface SatteriPlugin {
  readonly name: string;
  readonly options: { readonly position: true };
  code(node: MarkdownNode, context: VisitorContext): MarkdownNode | undefined;
}

/**
 * Creates a Sätteri mdast plugin that renders each fenced `spiderette` block as a board, with `defaults` for the attributes
 * that it omits. An invalid block throws, with its file and line.
 */
export default function spiderette(defaults: BoardAttributes = {}): SatteriPlugin {
  // In `mdastPlugins: [spiderette]`, Sätteri calls this function itself, with its own context.
  const renderFence = createFenceRenderer('sourceFormat' in defaults ? {} : defaults);
  return {
    name: 'spiderette',
    options: { position: true },
    code(node, { fileURL, sourceFormat, data }) {
      const fence = toFence(node, fileURL && fileURLToPath(fileURL));
      const createNode = sourceFormat === 'mdx' ? createJsxNode : createBoardNode;
      return fence && failBuildOnError(data, () => createNode(renderFence(fence)));
    },
  };
}
