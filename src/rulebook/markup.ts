// The structure and the styles that the live element and its server-rendered form share, so that both have the same size.
import { readConfig } from '../attributes/config.ts';
import { computeDemoLayout } from '../board/geometry/demo-layout.ts';
import { CARD } from '../board/geometry/layout.ts';
import type { RuleDemo } from './demo.ts';
import type { Rulebook, RuleCase, RuleStep } from './rulebook.ts';

/** Below the width at which a demo's controls move beside its caption. */
const MAX_DEMO_WIDTH = 440;
/** In pixels. A page of rules has smaller cards than a single demo. */
const MAX_CARD_WIDTH = 64;
const MAX_TABLE_HEIGHT = 360;
/** With its footer, a demo fits a sideways phone. */
const VIEWPORT_LIMIT = 'max(180px,100svh - 170px)';
/** A demo's padding, three lines of caption and its controls. The cards shrink to make room for a longer caption. */
export const DEMO_FOOTER_HEIGHT = 112;

/** The declarations of each part. They have no selectors or queries, which a `style` attribute could not hold. */
export const PART_STYLES = {
  steps: 'display:grid;grid-template-columns:minmax(0,1fr);gap:1.75em;margin:0;padding:0',
  step: 'display:flex;flex-wrap:wrap;align-items:start;gap:.6em 1.5em;break-inside:avoid',
  summary: 'display:block;flex:1 1 14em;min-width:0',
  heading: 'display:block;flex:1 0 100%;margin:0;font:inherit;font-size:1.15em;font-weight:700',
  text: 'display:block;margin:.3em 0 0',
  cases: 'display:grid;flex:1 1 100%;grid-template-columns:repeat(auto-fit,minmax(min(250px,100%),1fr));gap:.6em 1.5em',
  case: 'display:grid;grid-row:span 2;grid-template:subgrid/minmax(0,1fr)',
  name: 'display:block;font-weight:700',
  figure: `display:block;flex:1 1 300px;min-width:0;max-width:${MAX_DEMO_WIDTH}px;container-type:inline-size`,
  note: 'display:block;margin:0',
};

export type PartName = keyof typeof PART_STYLES;

/** Builds one form of the markup: DOM nodes, or data to serialize. */
export interface MarkupFactory<Node> {
  readonly createPart: (tag: string, part: PartName, children: (Node | string)[], attributes?: Record<string, string>) => Node;
  /** `height` is a CSS length. It does not depend on whether the board has been drawn yet. */
  readonly createDemo: (demo: RuleDemo, height: string) => Node;
}

function formatTableHeight({ inputs }: RuleDemo): string {
  const { lesson, ruleSet } = readConfig(inputs);
  const { width, height } = computeDemoLayout(lesson!, ruleSet.rules);
  const maxHeight = Math.min(Math.ceil((height * MAX_CARD_WIDTH) / CARD.width), MAX_TABLE_HEIGHT);
  return `min(${maxHeight}px,${VIEWPORT_LIMIT},${Math.ceil((100 * height) / width)}cqw)`;
}

export function buildRulebook<Node>({ steps, note }: Rulebook, { createPart, createDemo }: MarkupFactory<Node>): Node {
  const createSummary = (title: Node, { text }: RuleCase) =>
    createPart('div', 'summary', [title, createPart('p', 'text', [text])]);
  const createStep = ({ rule, heading, cases }: RuleStep, index: number) => {
    const title = createPart('h3', 'heading', [`${index + 1}. ${heading}`]);
    // The two demos of a comparison have the same height.
    const height = `calc(max(${cases.map(({ demo }) => formatTableHeight(demo)).join()}) + ${DEMO_FOOTER_HEIGHT}px)`;
    const createContent = (each: RuleCase, label: Node) => [
      createSummary(label, each),
      createPart('div', 'figure', [createDemo(each.demo, height)]),
    ];
    const createNamedCase = (each: RuleCase) =>
      createPart('div', 'case', createContent(each, createPart('b', 'name', [each.name ?? ''])));
    const children =
      cases.length > 1
        ? [title, createPart('div', 'cases', cases.map(createNamedCase))]
        : cases.flatMap((each) => createContent(each, title));
    return createPart('li', 'step', children, { 'data-rule': rule });
  };
  return note ? createPart('p', 'note', [note]) : createPart('ol', 'steps', steps.map(createStep));
}
