import { parseChoice, normalizeText, splitTokens } from '../engine/text.ts';
import type { Lesson } from '../lessons/lesson.ts';

export const BAR_CONTROLS = ['new', 'undo', 'hint'] as const;
/** The menu's items, under the key of each group's heading. */
export const MENU_GROUPS = {
  menuTop: ['redo', 'rules'],
  menuGame: ['restart', 'finish', 'check', 'show', 'review'],
  menuDeals: ['daily', 'deal', 'games'],
  menuPlayer: ['stats', 'settings', 'keys', 'fullscreen'],
} as const;
export const MENU_CONTROLS = Object.values(MENU_GROUPS).flat();
export const STEP_CONTROLS = ['back', 'play', 'forward'] as const;

/** Every control that the `controls` attribute can name. `info` is the deal number, moves and time. */
export const CONTROLS = [...BAR_CONTROLS, ...MENU_CONTROLS, ...STEP_CONTROLS, 'reset', 'answer', 'share', 'info'] as const;
export type Control = (typeof CONTROLS)[number];
export type CommandName = Exclude<Control, 'info'>;

/** Names for groups of controls, and aliases that match the button labels. */
const ALIASES = {
  none: [],
  menu: [...MENU_CONTROLS, 'share'],
  steps: STEP_CONTROLS,
  'new-game': ['new'],
  'auto-finish': ['finish'],
  statistics: ['stats'],
  shortcuts: ['keys'],
} as const;

const ACCEPTED_NAMES = [...CONTROLS, ...(Object.keys(ALIASES) as (keyof typeof ALIASES)[])];

export const parseControls = (input: unknown): Control[] =>
  splitTokens(normalizeText(input).replace(/\b(new|full) (game|screen)\b/gi, '$1$2')).flatMap((token) => {
    const name = parseChoice(token, ACCEPTED_NAMES);
    return ALIASES[name as keyof typeof ALIASES] ?? name;
  });

export function getDefaultControls(lesson?: Lesson): Control[] {
  if (!lesson) return [...BAR_CONTROLS, ...MENU_CONTROLS, 'share', 'info'];
  return [...(lesson.line.length ? STEP_CONTROLS : []), ...(lesson.task ? (['answer'] as const) : []), 'reset'];
}

/** The controls that show only an icon. The answer has a label, unless the step controls need the space. */
export const listIconControls = (isShown: (name: Control) => boolean): readonly CommandName[] =>
  STEP_CONTROLS.some(isShown) ? [...STEP_CONTROLS, 'answer'] : [];
