// The parts of the API reference that the manifest lacks: each attribute's default, and the controls.
import { BAR_CONTROLS, getDefaultControls, MENU_CONTROLS, STEP_CONTROLS } from '../../src/attributes/controls.ts';
import { ATTRIBUTES } from '../../src/attributes/definitions.ts';
import { getDefaultValue } from '../../src/authoring/index.ts';
import { TOGGLE_NAMES } from '../../src/engine/rules.ts';

/** The game's text attributes that have a default. */
const TEXT_DEFAULTS = {
  deal: '`random`',
  timeZone: '`UTC`',
  step: '`0`',
  controls: 'See [Controls](#controls)',
  storage: '`default`',
  saveAs: "The page's address",
  shareUrl: "The page's address",
};

/** The default of the attribute whose property is `property`, as Markdown. */
export function formatDefault(property, isGame) {
  if (!isGame) return property in ATTRIBUTES ? "The game's" : 'None';
  if (TOGGLE_NAMES.includes(property)) return "The [variant's](rules.md#variants)";
  if (ATTRIBUTES[property].kind === 'text') return TEXT_DEFAULTS[property] ?? 'None';
  return `\`${getDefaultValue({}, property)}\``;
}

const CONTROL_DESCRIPTIONS = {
  new: 'Starts a random deal. The button in the bar first offers the choice of game.',
  undo: 'Takes back a move.',
  hint: 'Shows a move and its reason.',
  redo: 'Plays an undone move again.',
  rules: 'Shows the rules. Without it, New game offers no other rules.',
  restart: 'Goes back to the start of the deal.',
  finish: 'Plays out a game whose win is certain.',
  check: 'Asks the solver whether the position can be won.',
  show: "Plays the solver's solution.",
  review: 'Steps through the game, and finds the move that lost it.',
  daily: "Plays today's deal.",
  deal: "Asks for a deal number, or plays the number or date in a button's `value`.",
  games: 'Lists the games in progress.',
  stats: 'Shows the statistics, with backup and restore.',
  settings: 'Shows the settings. Without it, New game offers no other kind of deal.',
  keys: 'Lists the keyboard shortcuts.',
  fullscreen: 'Enters or leaves full screen.',
  share: 'Shares a win.',
  info: 'The deal number, moves and time. It is no command.',
  back: 'Steps the line back.',
  play: 'Plays or pauses the line.',
  forward: 'Steps the line forward.',
  answer: "Plays a task's answer.",
  reset: 'Goes back to the opening position.',
};

const CONTROL_LOCATIONS = [
  ["A game's bar", [...BAR_CONTROLS, 'info']],
  ["A game's menu", MENU_CONTROLS],
  ['The win panel', ['share']],
  ['A demo with `moves`', STEP_CONTROLS],
  ['A demo with a `task`', ['answer']],
  ['Every demo', ['reset']],
];

/** Each control's name, where it shows by default, and what it does. Throws for a control that these tables lack. */
export function listControlRows() {
  return [...getDefaultControls(), ...getDefaultControls({ line: [{}], task: {} })].map((name) => {
    const [location] = CONTROL_LOCATIONS.find(([, names]) => names.includes(name)) ?? [];
    if (!location || !CONTROL_DESCRIPTIONS[name]) throw new Error(`The API reference does not describe the control "${name}".`);
    return [`\`${name}\``, location, CONTROL_DESCRIPTIONS[name]];
  });
}
