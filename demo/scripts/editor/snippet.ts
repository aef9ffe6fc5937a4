import { createMarkup, findFatalProblem, serializeMarkup, writeHtml, type Embed } from '../../../src/authoring/index.ts';
import { writeBlock } from '../../../integrations/markdown/block.ts';
import type { Snippet } from '../../../integrations/editor/read-snippet.ts';

export interface OutputOptions {
  readonly form: Snippet['form'];
  readonly script: string;
  readonly withDiagram: boolean;
}

export function writeSnippet(embed: Embed, { form, script, withDiagram }: OutputOptions): string {
  if (form === 'markdown') return writeBlock(embed);
  const scriptTag = serializeMarkup(createMarkup('script', { src: script.trim() || 'spiderette-game.js' }, []));
  return `${scriptTag}\n${writeHtml(embed, { form, withDiagram: withDiagram && !findFatalProblem(embed) })}`;
}
