import type { AttributeInputs } from '../attributes/definitions.ts';
import type { Hyphenated } from '../attributes/hyphenated.ts';
import { parseAttributeName } from '../diagram/names.ts';
import { ATTRIBUTE_NAMES, type Embed } from './embed.ts';

/** A board's attributes, each under its property name (`fourColor`) or its attribute name (`four-color`). */
export type BoardAttributes = AttributeInputs & { [Name in keyof AttributeInputs as Hyphenated<Name>]: AttributeInputs[Name] } & {
  id?: string;
  class?: string;
  lang?: string;
};

/** Converts values to attribute text. `false` is kept as "false", since a variant may default to true. Throws on an unknown name. */
export function toAttributes(inputs: BoardAttributes, names = ATTRIBUTE_NAMES): Embed['attributes'] {
  const entries = Object.entries(inputs).filter(([, value]) => value != null);
  return Object.fromEntries(
    entries.map(([name, value]) => [parseAttributeName(name, names), value === true ? '' : [value].flat().join(' ')]),
  );
}
