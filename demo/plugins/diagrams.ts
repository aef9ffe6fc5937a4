import type { Plugin } from 'vite';
import { createBoardMarkup, createRulesMarkup, serializeMarkup, type Embed } from '../../src/authoring/index.ts';

/** Matches a board with a position or a task. The site uses prose without tags, and double-quoted attributes. */
const DEMO = /<spiderette-game(\s[^>]*\b(?:position|task)="[^>]*)>(.*?)<\/spiderette-game>/gs;
const RULES = /<spiderette-rules(\s[^>]*)><\/spiderette-rules\s*>/g;

const parseAttributes = (text: string): Record<string, string> =>
  Object.fromEntries([...text.matchAll(/([\w-]+)(?:="([^"]*)")?/g)].map(([, name = '', value = '']) => [name, value]));

function parseEmbed(attributes: string, content: string): Embed {
  const parts = [...content.matchAll(/<(li|p)\b([^>]*)>(.*?)<\/\1>/gs)].map(([, tag, attributeText = '', prose = '']) => {
    if (/[<&]/.test(prose)) throw new Error(`A demo's words must be plain text: ${prose}`);
    const { slot = tag, 'data-highlight': highlight, 'data-move': move } = parseAttributes(attributeText);
    return { slot, highlight, move, text: prose.trim().replace(/\s+/g, ' ') };
  });
  const filterBySlot = (name: string) => parts.filter(({ slot }) => slot === name);
  return {
    attributes: parseAttributes(attributes),
    captions: filterBySlot('li'),
    prompt: filterBySlot('prompt')[0]?.text,
    success: filterBySlot('success')[0]?.text,
    wrong: filterBySlot('wrong'),
  };
}

/** Adds each demo's placeholder and hides its answers, and writes out the rules, as the Markdown plugins do. */
export const createDiagramPlugin = (): Plugin => ({
  name: 'diagrams',
  transformIndexHtml: (page) =>
    page
      .replace(DEMO, (_, attributes: string, content: string) =>
        serializeMarkup(createBoardMarkup(parseEmbed(attributes, content), { withDiagram: true })),
      )
      .replace(RULES, (_, attributes: string) => serializeMarkup(createRulesMarkup(parseAttributes(attributes)))),
});
