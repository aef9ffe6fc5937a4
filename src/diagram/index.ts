import { PROPERTY_NAMES } from '../attributes/definitions.ts';
import { serializeMarkup } from './markup.ts';
import { parseAttributeName } from './names.ts';
import { renderStandaloneDiagram, type DiagramAttributes } from './render.ts';

export type { DiagramAttributes };

/**
 * A standalone SVG picture of a board, with a text alternative. The keys are the element's property names. A random or daily
 * deal shows only backs. Throws on a name or value that the element would not take.
 */
export function diagram(attributes: DiagramAttributes = {}): string {
  if (typeof attributes !== 'object' || !attributes)
    throw new TypeError("diagram() takes an object, such as { position: '8S / 9D' }.");
  const names = [...PROPERTY_NAMES, 'lang', 'strings'];
  const entries = Object.entries(attributes).map(([name, value]) => [parseAttributeName(name, names), value]);
  return serializeMarkup(renderStandaloneDiagram(Object.fromEntries(entries) as DiagramAttributes));
}
