import type { ArgTypes } from '@storybook/web-components-vite';
import type { Attribute } from 'custom-elements-manifest';
import { gameApi } from './manifest.ts';

type ArgType = ArgTypes[string];

export const ATTRIBUTES = gameApi.attributes.map(({ name }) => name);
export const CSS_PROPERTIES = gameApi.cssProperties.map(({ name }) => name);

// Storybook restores a control from the URL only if the control has a `type`.
const TEXT: ArgType = { control: 'text', type: { name: 'string' } };
const BOOLEAN: ArgType = { control: 'boolean', type: { name: 'boolean' } };

/** The manifest types an attribute as `string`, `boolean` or a union of string literals. */
function createControl({ type }: Attribute): ArgType {
  if (!type || type.text === 'string') return TEXT;
  if (type.text === 'boolean') return BOOLEAN;
  // Storybook parses `suits:2` in a URL as a number, which must be among the options.
  const options = type.text.split(' | ').map((literal) => Number(literal.slice(1, -1)) || literal.slice(1, -1));
  return { control: 'select', options, type: { name: 'enum', value: options } };
}

export const argTypes: ArgTypes = {
  ...Object.fromEntries(
    gameApi.attributes.map((attribute) => [
      attribute.name,
      { ...createControl(attribute), description: attribute.description, table: { category: 'attributes' } },
    ]),
  ),
  ...Object.fromEntries(
    gameApi.cssProperties.map(({ name, description }) => [name, { ...TEXT, description, table: { category: 'css properties' } }]),
  ),
  captions: { control: 'object', type: { name: 'array', value: { name: 'string' } } },
  success: TEXT,
  width: {
    description: "The width of the board's container, in pixels.",
    type: { name: 'number' },
    control: { type: 'range', min: 280, max: 1280, step: 10 },
    table: { category: 'story' },
  },
};
