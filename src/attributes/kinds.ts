import { parseChoice, parseBoolean } from '../engine/text.ts';

/** An attribute's parser. `Input` is the type that its property accepts, besides strings and null. */
export interface Attribute<Value, Input> {
  readonly kind: 'switch' | 'choice' | 'text';
  /** The values that a choice accepts. */
  readonly choices?: readonly (string | number)[];
  /** Throws a `SpideretteError` that names the cause. */
  readonly parse: (text: string, attribute: string) => Value;
  /** Never set: it only carries the type. */
  readonly input?: Input;
}

export const BOOLEAN_ATTRIBUTE: Attribute<boolean, boolean> = { kind: 'switch', parse: parseBoolean };

export const defineChoiceAttribute = <const Choice extends string | number>(
  choices: readonly Choice[],
): Attribute<Choice, Choice> => ({
  kind: 'choice',
  choices,
  parse: (text) => parseChoice(text, choices),
});

export const defineTextAttribute = <Value, Input = string>(parse: (text: string) => Value): Attribute<Value, Input> => ({
  kind: 'text',
  parse,
});

/** A string that is parsed later, because its meaning depends on other attributes. */
export const defineNotationAttribute = <Input = string>(): Attribute<string, Input> => defineTextAttribute(String);
