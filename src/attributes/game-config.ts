// The attributes of a full game. Those of lessons, which `config.ts` adds, need far more code.
import { catchInputError, SpideretteError } from '../engine/error.ts';
import { rulesFor, TOGGLE_NAMES, type RuleSet } from '../engine/rules.ts';
import { normalizeText } from '../engine/text.ts';
import type { Highlight } from '../lessons/highlight.ts';
import type { Lesson } from '../lessons/lesson.ts';
import {
  toAttributeName,
  ATTRIBUTES,
  PROPERTY_NAMES,
  type AttributeInputs,
  type AttributeValues,
  type PropertyName,
} from './definitions.ts';

/** A board's parsed attributes. */
export interface Config {
  readonly values: AttributeValues;
  readonly ruleSet: RuleSet;
  readonly lesson?: Lesson;
  readonly highlight?: Highlight;
}

/** Names the invalid attribute and the cause. */
export class AttributeError extends Error {
  override name = 'BadAttribute';
  readonly attribute: string;
  readonly reason: SpideretteError;

  constructor(property: string, reason: SpideretteError) {
    const attribute = toAttributeName(property);
    super(`Check the ${attribute} attribute. ${reason.message}`);
    this.attribute = attribute;
    this.reason = reason;
  }
}

export function parseAttribute<Value>(name: PropertyName, parse: () => Value): Value {
  const value = catchInputError(parse);
  if (value instanceof SpideretteError) throw new AttributeError(name, value);
  return value;
}

function readValues(inputs: AttributeInputs): AttributeValues {
  const values: Record<string, unknown> = {};
  for (const name of PROPERTY_NAMES) {
    if (inputs[name] == null) continue;
    const { kind, parse } = ATTRIBUTES[name];
    const text = String(inputs[name]);
    // Templates often produce blank text, which counts as unset.
    if (kind === 'switch' || normalizeText(text, Infinity))
      values[name] = parseAttribute(name, () => parse(text, toAttributeName(name)));
  }
  return values;
}

export const hasDemoInputs = ({ position, moves, task, still }: AttributeInputs): boolean =>
  !!(position || moves || task || still);

/** Whether `inputs` has an attribute that `readGameConfig` leaves to `readConfig`. */
export const hasLessonInputs = ({ position, moves, step, task, highlight, still }: AttributeInputs): boolean =>
  (position ?? moves ?? step ?? task ?? highlight ?? still) != null;

/** Parses the attributes that are not in notation. Throws an `AttributeError` for the first invalid one. */
export function readGameConfig(inputs: AttributeInputs): Config {
  const values = readValues(inputs);
  const variant = values.variant ?? 'spiderette';
  const rules = rulesFor(variant, Object.fromEntries(TOGGLE_NAMES.map((name) => [name, values[name]])));
  return { values, ruleSet: { variant, rules } };
}
