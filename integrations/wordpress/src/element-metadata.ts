import { DEMO_ATTRIBUTES, NEW_GAME } from '../../editor/model/draft.ts';
import {
  ATTRIBUTE_NAMES,
  ATTRIBUTE_SPECS,
  GLOBAL_ATTRIBUTES,
  MEASURES,
  RULES_ATTRIBUTE_NAMES,
} from '../../../src/authoring/index.ts';
import { TOGGLES } from '../../../src/engine/index.ts';
import { createPlaceholderBox, type PlaceholderBox } from './placeholder.ts';

const isImage = (child: PlaceholderBox | string) => typeof child !== 'string' && !!child.picture;

/** An image of card backs conveys nothing, and is larger than most posts. */
const removeImage = (box: PlaceholderBox): PlaceholderBox => ({
  ...box,
  children: box.children
    ?.filter((child) => !isImage(child))
    .map((child) => (typeof child === 'string' ? child : removeImage(child))),
});

const TOGGLE_ATTRIBUTES = (Object.keys(TOGGLES) as (keyof typeof TOGGLES)[]).map((name) => ATTRIBUTE_SPECS[name].name);
const COMPANION_ATTRIBUTES = ['for', 'variant', ...TOGGLE_ATTRIBUTES, ...GLOBAL_ATTRIBUTES];

/** Written into the plugin as JSON, so that the PHP duplicates no list or measure. */
export const ELEMENT_METADATA = {
  attributes: ATTRIBUTE_NAMES,
  demoAttributes: DEMO_ATTRIBUTES,
  toggleAttributes: TOGGLE_ATTRIBUTES,
  companionAttributes: {
    rules: ['for', ...RULES_ATTRIBUTE_NAMES],
    stats: [...COMPANION_ATTRIBUTES, 'storage', 'time-zone'],
    calendar: [...COMPANION_ATTRIBUTES, 'storage', 'time-zone', 'href'],
    keys: COMPANION_ATTRIBUTES,
    'daily-number': [...COMPANION_ATTRIBUTES, 'time-zone'],
  },
  companionHeights: { stats: MEASURES.statsHeight, calendar: MEASURES.calendarHeight },
  gamePlaceholder: removeImage(createPlaceholderBox(NEW_GAME)),
};
