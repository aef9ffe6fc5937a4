// Attribute metadata, and lenient access to single attributes.
import { getDefaultControls, parseControls, type Control } from '../attributes/controls.ts';
import {
  ATTRIBUTES,
  PROPERTY_NAMES,
  toAttributeName,
  type AttributeValues,
  type PropertyName,
} from '../attributes/definitions.ts';
import { parseAttributeName } from '../diagram/names.ts';
import { rulesFor, TOGGLE_NAMES, type RuleSet } from '../engine/rules.ts';
import type { Embed } from '../server/embed.ts';
import { tryParse } from './try-parse.ts';

export type { Control, PropertyName, RuleSet };
export type Attributes = Embed['attributes'];

export interface AttributeSpec {
  readonly property: PropertyName;
  /** The hyphenated name. */
  readonly name: string;
  readonly kind: 'switch' | 'choice' | 'text';
  /** Empty unless `kind` is `choice`. */
  readonly choices: readonly (string | number)[];
}

/** Every attribute of the game element, keyed by property name, in documentation order. */
export const ATTRIBUTE_SPECS = Object.fromEntries(
  PROPERTY_NAMES.map((property) => {
    const { kind, choices = [] } = ATTRIBUTES[property];
    return [property, { property, name: toAttributeName(property), kind, choices }];
  }),
) as Readonly<Record<PropertyName, AttributeSpec>>;

/** The member of `names` that `written` means, ignoring letter case, hyphens and British spelling. */
export const findName = (written: string, names: readonly string[]): string | undefined =>
  tryParse(() => parseAttributeName(written, names));

/** An attribute's parsed value, or undefined if it is absent or invalid. */
export function readAttribute<Name extends PropertyName>(attributes: Attributes, property: Name): AttributeValues[Name] {
  const name = toAttributeName(property);
  const text = attributes[name];
  return (text === undefined ? undefined : tryParse(() => ATTRIBUTES[property].parse(text, name))) as AttributeValues[Name];
}

/** The variant and rules. An invalid attribute counts as absent. */
export function readRuleSet(attributes: Attributes): RuleSet {
  const variant = readAttribute(attributes, 'variant') ?? 'spiderette';
  const toggles = Object.fromEntries(TOGGLE_NAMES.map((name) => [name, readAttribute(attributes, name)]));
  return { variant, rules: rulesFor(variant, toggles) };
}

/** The value that applies when `property` is absent. A toggle's depends on the variant in `attributes`. */
export function getDefaultValue(attributes: Attributes, property: PropertyName): string | number | boolean {
  const toggle = TOGGLE_NAMES.find((name) => name === property);
  if (toggle) return rulesFor(readRuleSet(attributes).variant)[toggle];
  const { kind, choices } = ATTRIBUTE_SPECS[property];
  return kind === 'switch' ? false : (choices[0] ?? '');
}

/** The controls that show when `controls` is absent. */
export function listDefaultControls(attributes: Attributes, kind: 'game' | 'demo'): Control[] {
  if (kind === 'game') return getDefaultControls();
  return parseControls(`${attributes.moves ? 'steps' : ''} ${attributes.task ? 'answer' : ''} reset`);
}
