// Every attribute of <spiderette-game>, under its property's name. The element's properties and types, the manifest and
// the API reference all come from this table.
import { TOGGLES, VARIANT_NAMES } from '../engine/rules.ts';
import { parseControls, type Control } from './controls.ts';
import { parseDealChoice, type DealChoice } from './deal-choice.ts';
import {
  defineNotationAttribute,
  defineChoiceAttribute,
  BOOLEAN_ATTRIBUTE,
  defineTextAttribute,
  type Attribute,
} from './kinds.ts';
import { parseName, parseStorageName } from './names.ts';
import { parseShareUrl } from './share-url.ts';
import { parseTimeZone } from './time-zone.ts';

export const ATTRIBUTES = {
  /** The rule set, which each toggle can override. */
  variant: defineChoiceAttribute(VARIANT_NAMES),
  /** Overrides the opening columns: `triangle` (1 to 7 cards), `even` (3 each) or `spider` (two decks in ten columns). */
  layout: defineChoiceAttribute(TOGGLES.layout),
  /** Overrides the suits in the deck: 4, 2 or 1. */
  suits: defineChoiceAttribute(TOGGLES.suits),
  /** Overrides how cards leave the table: `runs` or `foundations`. */
  goal: defineChoiceAttribute(TOGGLES.goal),
  /** Overrides what an empty column takes: `any` or `king`. */
  emptyColumn: defineChoiceAttribute(TOGGLES.emptyColumn),
  /** Overrides which runs move together: `same-suit` or `any-suit`. */
  groupMove: defineChoiceAttribute(TOGGLES.groupMove),
  /** Overrides whether the stock deals while a column is empty. */
  dealOnEmpty: BOOLEAN_ATTRIBUTE,
  /** Overrides whether cards are collected as soon as they can be. */
  autoCollect: BOOLEAN_ATTRIBUTE,
  /** Overrides which card one rank higher takes a card: `any-suit` or `alternate-color`. */
  build: defineChoiceAttribute(TOGGLES.build),
  /** Overrides where the stock deals: `row` (a card to each column), or `draw-1` or `draw-3` (onto a waste). */
  stockMode: defineChoiceAttribute(TOGGLES.stockMode),
  /** Overrides whether a foundation's top card may go back to a column. It applies only with `auto-collect` off. */
  foundationReturn: BOOLEAN_ATTRIBUTE,
  /** A number from 0 to 4294967295, `daily`, a date such as `2027-01-03` for that day's daily deal, or `random`. */
  deal: defineTextAttribute<DealChoice, number | 'daily' | 'random'>(parseDealChoice),
  /** Random deals are ones that the solver has won. */
  winnable: BOOLEAN_ATTRIBUTE,
  /** Random deals are ones that sound play wins without seeing hidden cards or undoing. */
  easy: BOOLEAN_ATTRIBUTE,
  /** `best` may look at unseen cards, and says so when that changed the hint. Under `fair`, nothing on the board looks. */
  hints: defineChoiceAttribute(['best', 'fair']),
  /** An IANA zone, such as `Europe/London`, whose midnight changes the daily deal. */
  timeZone: defineTextAttribute(parseTimeZone),
  /** Starts from this position, as a demo that stores and counts nothing. */
  position: defineNotationAttribute(),
  /** A line to step through, from `position` or a numbered `deal`. A step with `!` before it is tried and refused. Makes the board a demo. */
  moves: defineNotationAttribute<readonly string[]>(),
  /** The step of the line that the board opens at. Setting the property later goes to that step, and `state.step` reads it. */
  step: defineNotationAttribute<number>(),
  /** Loops the line while the board is on screen. */
  autoplay: BOOLEAN_ATTRIBUTE,
  /** What the reader should achieve: moves, or `reveal`, `empty`, `collect`, `deal` or `win`, with `or` between alternatives and `in 2` for a limit. Makes the board a demo. */
  task: defineNotationAttribute(),
  /** What to point at: a list of cards, column numbers, `stock`, `waste`, `foundation`, and moves, which are drawn as arrows. */
  highlight: defineNotationAttribute<readonly string[]>(),
  /** Shows the column numbers. */
  numbered: BOOLEAN_ATTRIBUTE,
  /** A compact picture of the position or deal, with no controls and no input. */
  still: BOOLEAN_ATTRIBUTE,
  /** The controls that show, as a list of their names, or `none`. */
  controls: defineTextAttribute<Control[], readonly string[]>(parseControls),
  /** Controls whose button, key and prose button are all off, as a list of the names that `controls` takes. */
  disable: defineTextAttribute<Control[], readonly string[]>(parseControls),
  /** The name that statistics, settings and saved games are kept under, or `none` (or `off`, `false`, `no`, `0`) to keep nothing on the device. */
  storage: defineTextAttribute(parseStorageName),
  /** A name for this board's saved game, in place of the page's address. Boards with the same name share the game, on any page. */
  saveAs: defineTextAttribute(parseName),
  /** The address that a shared result links to, in place of this page's. In an iframe, name the page that embeds it. */
  shareUrl: defineTextAttribute(parseShareUrl),
  /** `select` for one tap to pick a card up, or `move` for one tap to play a card's best move. */
  tap: defineChoiceAttribute(['select', 'move']),
  /** `classic` (also `felt`), `light`, `dark`, or `auto` to follow the page's `color-scheme`. */
  theme: defineChoiceAttribute(['classic', 'felt', 'light', 'dark', 'auto']),
  /** Blue diamonds and green clubs. `four-colour` is accepted too. */
  fourColor: BOOLEAN_ATTRIBUTE,
  /** Puts the stock on the left. */
  leftHanded: BOOLEAN_ATTRIBUTE,
  /** Quiet sounds for moves, refusals and wins. */
  sound: BOOLEAN_ATTRIBUTE,
} satisfies Record<string, Attribute<unknown, unknown>>;

type AttributeTable = typeof ATTRIBUTES;

export type PropertyName = keyof AttributeTable;
export const PROPERTY_NAMES = Object.keys(ATTRIBUTES) as PropertyName[];

/** What a page may set. Any text may be set, as in HTML; the listed values are the ones that work. */
export type AttributeInputs = { [Name in keyof AttributeTable]?: AttributeTable[Name]['input'] | (string & {}) | null };

/** The parsed value of each attribute. */
export type AttributeValues = { [Name in keyof AttributeTable]?: ReturnType<AttributeTable[Name]['parse']> };

export const toAttributeName = (property: string): string => property.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
