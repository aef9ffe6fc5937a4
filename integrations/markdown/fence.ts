// Renders a fenced block, for every Markdown plugin.
import { existsSync, readFileSync } from 'node:fs';
import {
  createBlockMarkup,
  findFatalProblem,
  toAttributes,
  type BoardAttributes,
  type Markup,
} from '../../src/authoring/index.ts';
import { BlockError, readBlock } from './block.ts';
import { checkBlock } from './check.ts';
import { renderRulesBlock } from './rules-block.ts';

export interface Fence {
  /** The info string after the opening backticks. */
  readonly info: string;
  readonly content: string;
  /** The line of the opening backticks, in the text that the Markdown parser was given. */
  readonly line: number;
  readonly path?: string;
}

/** An error in a block, with its file and line. */
export class FenceError extends Error {
  override name = 'SpideretteBlockError';
  readonly line: number;

  constructor(path: string | undefined, line: number, reason: string) {
    super(`${path ? `${path}:` : 'Line '}${line}: ${reason}`);
    this.line = line;
  }
}

export const isBoardFence = (info: string): boolean => /^\s*spiderette(-game|-rules)?(\s|$)/i.test(info);

/** Site generators strip the front matter before parsing, so the line number is found by searching the file. */
function findSourceLine({ content, line, path }: Fence): number {
  if (!path || !existsSync(path)) return line;
  const expected = content.trimEnd().split(/\r\n?|\n/);
  const lines = readFileSync(path, 'utf8').split(/\r\n?|\n/);
  const isFenceAt = (index: number) =>
    expected.every((text, offset) => lines[index + 1 + offset]?.trimEnd().endsWith(text.trim()));
  const found = lines.findIndex((text, index) => index + 1 >= line && /(```|~~~)\s*spiderette/i.test(text) && isFenceAt(index));
  return found < 0 ? line : found + 1;
}

export type FenceRenderer = (fence: Fence) => Markup;

/**
 * Creates the function that renders a fence as a board with its diagram, or throws a `FenceError`.
 * `defaults` applies to each attribute that a block omits. An invalid default throws at once.
 */
export function createFenceRenderer(defaults: BoardAttributes = {}): FenceRenderer {
  const defaultAttributes = toAttributes(defaults);
  const problem = findFatalProblem({ attributes: defaultAttributes, captions: [], wrong: [] });
  if (problem) throw new TypeError(`Check the spiderette plugin's "${problem.attribute}" option. ${problem.message}`);

  return (fence) => {
    try {
      if (/\s/.test(fence.info.trim())) throw new BlockError(0, 'Put the attributes inside the block, one to a line.');
      if (/-rules/i.test(fence.info)) return renderRulesBlock(fence.content, defaultAttributes);
      const { embed: written, lines } = readBlock(fence.content);
      const embed = { ...written, attributes: { ...defaultAttributes, ...written.attributes } };
      checkBlock({ embed, lines });
      return createBlockMarkup(embed, { withDiagram: true });
    } catch (error) {
      if (error instanceof BlockError) throw new FenceError(fence.path, findSourceLine(fence) + error.line, error.message);
      throw error;
    }
  };
}
