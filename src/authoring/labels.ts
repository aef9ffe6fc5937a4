import { getDefaultControls, STEP_CONTROLS } from '../attributes/controls.ts';
import { ATTRIBUTES } from '../attributes/definitions.ts';
import { SUITS, type Card } from '../engine/cards.ts';
import { ERROR_MESSAGES } from '../engine/error-messages.ts';
import { LESSON_ERROR_MESSAGES } from '../engine/lesson-error-messages.ts';
import type { SpideretteError } from '../engine/error.ts';
import type { Pile } from '../engine/piles.ts';
import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { formatCardName, formatPileName, formatRunName } from '../text/describe-board.ts';
import { en, type StringKey } from '../text/locales/en.ts';
import { createTranslator } from '../text/translate.ts';

export interface Labels {
  /** The board's string for a rule, value, control, suit or refusal code. An unknown key is returned as it is. */
  getText(key: string): string;
  formatError(error: SpideretteError): string;
  formatCard(card: Card): string;
  formatPile(pile: Pile, rules: Rules): string;
  /** The last `count` cards of a column. */
  formatRun(position: Position, column: number, count: number): string;
}

const LABEL_KEYS = new Set<string | number>([
  ...Object.keys({ ...ERROR_MESSAGES, ...LESSON_ERROR_MESSAGES }),
  ...Object.entries(ATTRIBUTES).flatMap(([name, { choices = [] }]) => [name, ...choices]),
  ...getDefaultControls(),
  ...STEP_CONTROLS,
  ...SUITS,
  ...['answer', 'reset', 'card', 'A', 'J', 'Q', 'K', 'run', 'column', 'stock', 'waste', 'empty'],
]);

/** The board's English strings that labels are made of, by key. */
export const LABEL_TEMPLATES = Object.entries(en).filter(
  (entry): entry is [string, string] => LABEL_KEYS.has(entry[0]) && typeof entry[1] === 'string',
);

/** The board's own terms, so that a tool names things as the board does. `translate` receives each English template. */
export function createLabels(translate: (template: string) => string): Labels {
  const t = createTranslator('en', Object.fromEntries(LABEL_TEMPLATES.map(([key, template]) => [key, translate(template)])));
  return {
    getText: (key) => (key in en ? t(key as StringKey) : key),
    formatError: ({ code, values }) => t(code, values),
    formatCard: (card) => formatCardName(t, card),
    formatPile: (pile, rules) => formatPileName(t, pile, rules),
    formatRun: (position, column, count) => formatRunName(t, position, column, count),
  };
}
