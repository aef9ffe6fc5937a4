import type { BoardAttributes } from '../../src/authoring/index.ts';
import { failBuildOnError } from './astro.ts';
import { createFenceRenderer } from './fence.ts';
import { createBoardNode, toFence, type MarkdownNode } from './mdast.ts';

interface MarkdownFile {
  readonly path?: string;
  readonly data?: object;
}

/**
 * A remark plugin that renders each fenced `spiderette` block as a board, with `defaults` for the attributes that it omits.
 * An invalid block throws, with its file and line.
 */
export default function spiderette(defaults?: BoardAttributes): (tree: MarkdownNode, file: MarkdownFile) => void {
  const renderFence = createFenceRenderer(defaults);

  function replaceFences({ children = [] }: MarkdownNode, path: string | undefined): void {
    for (const [index, node] of children.entries()) {
      const fence = toFence(node, path);
      if (fence) children[index] = createBoardNode(renderFence(fence));
      else replaceFences(node, path);
    }
  }

  return (tree, file) => failBuildOnError(file.data, () => replaceFences(tree, file.path));
}
