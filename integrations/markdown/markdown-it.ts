import { serializeMarkup, type BoardAttributes } from '../../src/authoring/index.ts';
import { createFenceRenderer, isBoardFence } from './fence.ts';

interface Token {
  type: string;
  content: string;
  readonly info: string;
  readonly map: readonly number[] | null;
}

/** As much of markdown-it as the plugin needs, in any of its versions. */
interface MarkdownIt {
  readonly core: { readonly ruler: { push(name: string, rule: (state: { tokens: Token[]; env: unknown }) => void): void } };
  readonly renderer: { readonly rules: Record<string, unknown> };
}

/** Where a site generator names the file. Eleventy does so in `page`. */
interface Environment {
  readonly page?: { readonly inputPath?: string };
  readonly path?: string;
}

/**
 * A markdown-it plugin that renders each fenced `spiderette` block as a board, with `defaults` for the attributes that it omits.
 * An invalid block throws, with its file and line.
 */
export default function spiderette(markdown: MarkdownIt, defaults?: BoardAttributes): void {
  const renderFence = createFenceRenderer(defaults);
  // A token type of its own keeps the block from any highlighter that takes over fences.
  markdown.core.ruler.push('spiderette', ({ tokens, env }) => {
    const { page, path } = (env ?? {}) as Environment;
    for (const token of tokens) {
      if (token.type !== 'fence' || !isBoardFence(token.info)) continue;
      const line = (token.map?.[0] ?? 0) + 1;
      token.content = serializeMarkup(
        renderFence({ info: token.info, content: token.content, line, path: page?.inputPath ?? path }),
      );
      token.type = 'spiderette';
    }
  });
  markdown.renderer.rules.spiderette = (tokens: Token[], index: number) => `${tokens[index]?.content}\n`;
}
