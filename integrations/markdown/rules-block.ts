// A fenced `spiderette-rules` block. It has the syntax of a board's block, and only attributes.
import {
  AttributeError,
  createRulesMarkup,
  RULES_ATTRIBUTE_NAMES,
  type Attributes,
  type Markup,
} from '../../src/authoring/index.ts';
import { BlockError, readBlock } from './block.ts';

/** Of `defaults`, only those that the rules take apply. Throws a `BlockError`. */
export function renderRulesBlock(content: string, defaults: Attributes): Markup {
  const { embed, lines } = readBlock(content, RULES_ATTRIBUTE_NAMES);
  const applicable = Object.entries(defaults).filter(([name]) => RULES_ATTRIBUTE_NAMES.includes(name));
  try {
    return createRulesMarkup({ ...Object.fromEntries(applicable), ...embed.attributes });
  } catch (error) {
    throw error instanceof AttributeError ? new BlockError(lines.named[error.attribute] ?? 0, error.reason.message) : error;
  }
}
