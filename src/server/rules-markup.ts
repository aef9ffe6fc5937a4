// `<spiderette-rules>` with its steps as ordinary HTML, which shows until the element's code arrives and has the same size.
import { readConfig } from '../attributes/config.ts';
import { toAttributeName, type AttributeInputs } from '../attributes/definitions.ts';
import { createMarkup, type Markup } from '../diagram/markup.ts';
import { getPalette } from '../diagram/palette.ts';
import { renderPlaceholderDiagram } from '../diagram/render.ts';
import { createDiagramTranslator } from '../diagram/text-alternative.ts';
import { TOGGLE_NAMES } from '../engine/rules.ts';
import type { RuleDemo } from '../rulebook/demo.ts';
import { buildRulebook, DEMO_FOOTER_HEIGHT, PART_STYLES } from '../rulebook/markup.ts';
import { createRulebook, parseComparison } from '../rulebook/rulebook.ts';
import { GLOBAL_ATTRIBUTES, toProperties, type Embed } from './embed.ts';
import { MEASURES } from './measures.ts';

/** Without `for`, since a server cannot know the rules that a game will have. */
export const RULES_ATTRIBUTE_NAMES = [
  ...['variant', ...TOGGLE_NAMES, 'compare', 'theme', 'fourColor'].map(toAttributeName),
  ...GLOBAL_ATTRIBUTES,
];

function createDemoPlaceholder({ inputs }: RuleDemo, height: string, appearance?: AttributeInputs): Markup {
  const table = appearance ? getPalette(readConfig(appearance).values).table : '#8882';
  const style = [
    `all:unset;display:block;box-sizing:border-box;height:${height};color-scheme:inherit;print-color-adjust:exact`,
    `padding:${MEASURES.demoPadding}px 0 ${DEMO_FOOTER_HEIGHT - MEASURES.demoPadding}px`,
    `background:var(--spiderette-table,${table});border-radius:var(--spiderette-radius,12px)`,
  ].join(';');
  if (!appearance) return createMarkup('div', { style }, []);
  const { svg } = renderPlaceholderDiagram({ ...appearance, ...inputs });
  return createMarkup('div', { style }, [
    { ...svg, attributes: { ...svg.attributes, style: 'width:100%;height:100%;margin:0' } },
  ]);
}

/** The element's content. Without diagrams, each demo's space is an empty box. Throws an `AttributeError` for an invalid value. */
export function createRulesContent(attributes: Embed['attributes'], withDiagrams: boolean): Markup {
  const properties = toProperties({ attributes });
  const { theme, fourColor, lang } = properties;
  const appearance = withDiagrams ? { theme, fourColor, lang } : undefined;
  const t = createDiagramTranslator(properties);
  return buildRulebook<Markup>(createRulebook(t, readConfig(properties).ruleSet, parseComparison(attributes.compare)), {
    // The page's own styles for lists and headings would change the reserved height.
    createPart: (tag, part, children, others) =>
      createMarkup(tag, { ...others, style: `all:unset;${PART_STYLES[part]}` }, children),
    createDemo: (demo, height) => createDemoPlaceholder(demo, height, appearance),
  });
}

/** The element in a block. It always names its variant, so that it follows no game on the page. */
export function createRulesMarkup(attributes: Embed['attributes']): Markup {
  const content = createRulesContent(attributes, true);
  const variant = readConfig(toProperties({ attributes })).ruleSet.variant;
  const element = createMarkup('spiderette-rules', { ...attributes, variant, style: 'display:block' }, [content]);
  return createMarkup('div', { style: 'margin-block:1em' }, [element]);
}
