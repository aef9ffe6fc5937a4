// Form fields for the attributes. Their kinds and choices come from the attribute specs.
import { __ } from '@wordpress/i18n';
import {
  ATTRIBUTE_SPECS,
  getDefaultValue,
  listDefaultControls,
  readAttribute,
  readRuleSet,
  type Attributes,
  type Control,
  type PropertyName,
  type RuleSet,
} from '../../../src/authoring/index.ts';
import { TOGGLES, type Rules } from '../../../src/engine/index.ts';
import { labels } from './labels.ts';

export type Kind = 'game' | 'demo';
export type { Attributes };

const PROPERTY_NAMES = Object.keys(ATTRIBUTE_SPECS) as PropertyName[];
const TOGGLE_NAMES = Object.keys(TOGGLES) as (keyof Rules)[];

export const GROUP_LABELS = {
  Game: __('Game', 'spiderette-game'),
  Rules: __('Rules', 'spiderette-game'),
  'Look and feel': __('Look and feel', 'spiderette-game'),
  Controls: __('Controls', 'spiderette-game'),
  Saving: __('Saving', 'spiderette-game'),
};
export type Group = keyof typeof GROUP_LABELS;
export const GROUPS = Object.keys(GROUP_LABELS) as Group[];

interface FieldDefinition {
  readonly label: string;
  /** If omitted, a tool edits the attribute. */
  readonly group?: Group;
  readonly only?: Kind;
  readonly example?: string;
}

const defineRuleField = (name: keyof Rules): FieldDefinition => ({ label: labels.getText(name), group: 'Rules' });

export const FIELD_DEFINITIONS: Record<PropertyName, FieldDefinition> = {
  variant: { label: labels.getText('variant'), group: 'Game' },
  layout: defineRuleField('layout'),
  suits: defineRuleField('suits'),
  goal: defineRuleField('goal'),
  emptyColumn: defineRuleField('emptyColumn'),
  groupMove: defineRuleField('groupMove'),
  dealOnEmpty: defineRuleField('dealOnEmpty'),
  autoCollect: defineRuleField('autoCollect'),
  build: defineRuleField('build'),
  stockMode: defineRuleField('stockMode'),
  foundationReturn: defineRuleField('foundationReturn'),
  deal: {
    label: __('Deal', 'spiderette-game'),
    group: 'Game',
    example: __('random, daily, a number or a date', 'spiderette-game'),
  },
  winnable: { label: labels.getText('winnable'), group: 'Game', only: 'game' },
  easy: { label: labels.getText('easy'), group: 'Game', only: 'game' },
  hints: { label: __('Hints', 'spiderette-game'), group: 'Controls' },
  timeZone: {
    label: __('Time zone of the daily deal', 'spiderette-game'),
    group: 'Game',
    only: 'game',
    example: 'Europe/London',
  },
  position: { label: __('Position', 'spiderette-game'), only: 'demo', example: '(3H) 8S 7S / 9D / -' },
  moves: { label: __('Line of moves', 'spiderette-game'), only: 'demo', example: '1-2x2 1-3' },
  step: { label: __('Opening step', 'spiderette-game'), only: 'demo', example: '0' },
  autoplay: { label: __('Play the line by itself', 'spiderette-game'), group: 'Look and feel', only: 'demo' },
  task: { label: __('Task', 'spiderette-game'), only: 'demo', example: '1-2 or reveal in 2' },
  highlight: { label: __('Highlight', 'spiderette-game'), example: '8S 2 stock 1-2' },
  numbered: { label: __('Number the columns', 'spiderette-game'), group: 'Look and feel' },
  still: { label: __('Only a picture, with no play', 'spiderette-game'), group: 'Look and feel', only: 'demo' },
  controls: { label: __('Controls that show', 'spiderette-game'), group: 'Controls' },
  disable: { label: __('Controls that are off, keys too', 'spiderette-game'), group: 'Controls' },
  storage: {
    label: __('Keep results under the name', 'spiderette-game'),
    group: 'Saving',
    only: 'game',
    example: __('none keeps nothing', 'spiderette-game'),
  },
  saveAs: {
    label: __('Share the game in play between pages, as', 'spiderette-game'),
    group: 'Saving',
    only: 'game',
    example: 'front-page',
  },
  shareUrl: {
    label: __('Shared results link to', 'spiderette-game'),
    group: 'Saving',
    only: 'game',
    example: 'https://example.com/daily',
  },
  tap: { label: __('One tap on a card', 'spiderette-game'), group: 'Look and feel' },
  theme: { label: __('Theme', 'spiderette-game'), group: 'Look and feel' },
  fourColor: { label: labels.getText('fourColor'), group: 'Look and feel' },
  leftHanded: { label: labels.getText('leftHanded'), group: 'Look and feel' },
  sound: { label: labels.getText('sound'), group: 'Look and feel' },
};

const VALUE_LABELS: Record<string, string> = {
  best: __('May look at hidden cards', 'spiderette-game'),
  fair: __('Never look at hidden cards', 'spiderette-game'),
  select: __('Picks it up', 'spiderette-game'),
  move: __('Plays its best move', 'spiderette-game'),
  classic: __('Green felt', 'spiderette-game'),
  light: __('Light', 'spiderette-game'),
  dark: __('Dark', 'spiderette-game'),
  auto: __('Light or dark, as the page', 'spiderette-game'),
  info: __('Moves and time', 'spiderette-game'),
};
const ALIASES: Record<string, string> = { felt: 'classic' };
const DEMO_CONTROLS: Control[] = ['back', 'play', 'forward', 'answer', 'reset', 'undo', 'redo', 'hint', 'rules', 'fullscreen'];

export interface Choice {
  readonly value: string;
  readonly label: string;
}

/** A form field. `set` returns the new attributes, with default values omitted. */
export type Field = { readonly name: string; readonly label: string } & (
  | { readonly type: 'switch'; readonly value: boolean; set(value: boolean): Attributes }
  | { readonly type: 'choice'; readonly value: string; readonly choices: Choice[]; set(value: string): Attributes }
  | { readonly type: 'text'; readonly value: string; readonly example?: string; set(value: string): Attributes }
  | {
      readonly type: 'list';
      readonly value: string[];
      readonly choices: Choice[];
      toggle(value: string, isOn: boolean): Attributes;
    }
);

export const findPropertyName = (attribute: string): PropertyName | undefined =>
  PROPERTY_NAMES.find((name) => ATTRIBUTE_SPECS[name].name === attribute);

/** Whether an attribute has an effect on this kind of board. A demo's `position` overrides its `deal`. */
export function isApplicable(attribute: string, attributes: Attributes, kind: Kind): boolean {
  if (attribute === 'deal') return kind === 'game' || !attributes.position?.trim();
  const name = findPropertyName(attribute);
  return !name || (FIELD_DEFINITIONS[name].only ?? kind) === kind;
}

/** Sets an attribute, or removes it if `value` is its default. */
export function withOption(attributes: Attributes, name: PropertyName, value: string | number | boolean): Attributes {
  const attribute = ATTRIBUTE_SPECS[name].name;
  if (String(value) !== String(getDefaultValue(attributes, name)))
    return { ...attributes, [attribute]: value === true ? '' : String(value) };
  return Object.fromEntries(Object.entries(attributes).filter(([each]) => each !== attribute));
}

export const withRuleSet = (attributes: Attributes, { variant, rules }: RuleSet): Attributes =>
  TOGGLE_NAMES.reduce((result, name) => withOption(result, name, rules[name]), withOption(attributes, 'variant', variant));

const createChoice = (value: string | number): Choice => ({
  value: String(value),
  label: VALUE_LABELS[value] ?? labels.getText(String(value)),
});

function createControlsField(attributes: Attributes, name: 'controls' | 'disable', kind: Kind): Field {
  const defaults: string[] = name === 'controls' ? listDefaultControls(attributes, kind) : [];
  const value = (attributes[name]?.trim() && readAttribute(attributes, name)) || defaults;
  const available = [...new Set([...(kind === 'game' ? listDefaultControls(attributes, kind) : DEMO_CONTROLS), ...value])];
  const toggle = (changed: string, isOn: boolean) => {
    const selected = available.filter((control) => (control === changed ? isOn : value.includes(control)));
    const isDefault = selected.length === defaults.length && selected.every((control) => defaults.includes(control));
    return withOption(attributes, name, isDefault ? '' : selected.join(' ') || 'none');
  };
  return { type: 'list', name, label: FIELD_DEFINITIONS[name].label, value, choices: available.map(createChoice), toggle };
}

export function createField(attributes: Attributes, property: PropertyName, kind: Kind): Field {
  if (property === 'controls' || property === 'disable') return createControlsField(attributes, property, kind);
  const name = ATTRIBUTE_SPECS[property].name;
  const { label, example } = FIELD_DEFINITIONS[property];
  const { kind: type, choices } = ATTRIBUTE_SPECS[property];
  const set = (value: string | boolean) => withOption(attributes, property, value);
  if (type === 'text') return { type, name, label, example, value: attributes[name] ?? '', set };
  const value = readAttribute(attributes, property) ?? getDefaultValue(attributes, property);
  if (type === 'switch') return { type, name, label, value: value === true, set };

  // Selecting a variant resets the toggles, as in the board's menu.
  const setVariant = (text: string) => withRuleSet(attributes, readRuleSet({ variant: text }));
  return {
    type,
    name,
    label,
    value: ALIASES[String(value)] ?? String(value),
    choices: choices.filter((choice) => !(choice in ALIASES)).map(createChoice),
    set: property === 'variant' ? setVariant : set,
  };
}

/** The fields of `group`. Without it, those of the attributes that the tools edit. */
export const listFields = (attributes: Attributes, kind: Kind, group?: Group): Field[] =>
  PROPERTY_NAMES.filter(
    (name) => FIELD_DEFINITIONS[name].group === group && isApplicable(ATTRIBUTE_SPECS[name].name, attributes, kind),
  ).map((name) => createField(attributes, name, kind));
