// `spiderette-game/server`: renders a board or the rules as HTML, without a DOM.
import type { Hyphenated } from '../attributes/hyphenated.ts';
import { serializeMarkup } from '../diagram/markup.ts';
import type { Toggle } from '../engine/rules.ts';
import { writeHtml } from './board-markup.ts';
import type { Caption, WrongAnswer } from './embed.ts';
import { createRulesMarkup, RULES_ATTRIBUTE_NAMES } from './rules-markup.ts';
import { toAttributes, type BoardAttributes } from './to-attributes.ts';

export type { BoardAttributes, Caption, WrongAnswer };

/** A board's prose. Each text is inline Markdown: emphasis, code and links. Raw HTML stays text. */
export interface BoardProse {
  /** A task's question, or a still's caption. */
  readonly prompt?: string;
  /** One for each move of `moves`, and one more if the opening position has one. */
  readonly captions?: readonly (string | Caption)[];
  readonly success?: string;
  readonly wrong?: string | readonly (string | WrongAnswer)[];
}

function toItems<Item extends { text: string }>(name: string, input: string | readonly (string | Item)[]) {
  return [input].flat().map((item) => {
    if (typeof item === 'string') return { text: item };
    if (typeof item?.text !== 'string') throw new TypeError(`Each item of "${name}" must be a string, or have a "text" string.`);
    return item;
  });
}

/**
 * A board's HTML, with its diagram inside and its space reserved, as the Markdown plugins write it. The keys are the element's
 * attribute or property names, and `prompt`, `captions`, `success` and `wrong`. Throws on an invalid name or value.
 */
export function renderBoard(attributes: BoardAttributes & BoardProse = {}): string {
  if (typeof attributes !== 'object' || !attributes)
    throw new TypeError("renderBoard() takes an object, such as { position: '8S / 9D' }.");
  const { prompt, captions, success, wrong, ...inputs } = attributes;
  const prose = { prompt, success, captions: toItems('captions', captions ?? []), wrong: toItems('wrong', wrong ?? []) };
  return writeHtml({ attributes: toAttributes(inputs), ...prose }, { withDiagram: true });
}

type RulesProperty = 'variant' | Toggle | 'theme' | 'fourColor';

/** The attributes of `<spiderette-rules>`, each under its property name or its attribute name. */
export type RulesAttributes = Pick<BoardAttributes, RulesProperty | Hyphenated<RulesProperty> | 'id' | 'class' | 'lang'> & {
  compare?: BoardAttributes['variant'];
};

/** The HTML of `<spiderette-rules>`, with its steps as text and diagrams, at its live size. Throws on an invalid name or value. */
export function renderRules(attributes: RulesAttributes = {}): string {
  if (typeof attributes !== 'object' || !attributes)
    throw new TypeError("renderRules() takes an object, such as { variant: 'spidike' }.");
  return serializeMarkup(createRulesMarkup(toAttributes(attributes, RULES_ATTRIBUTE_NAMES)));
}
