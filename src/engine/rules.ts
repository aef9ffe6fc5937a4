import { KING, getRank, getSuit, isRed, type Card } from './cards.ts';
import { parseChoice, parseBoolean } from './text.ts';

/** What each toggle accepts. */
export const TOGGLES = {
  layout: ['triangle', 'even', 'spider'],
  suits: [4, 2, 1],
  goal: ['runs', 'foundations'],
  emptyColumn: ['any', 'king'],
  groupMove: ['same-suit', 'any-suit'],
  dealOnEmpty: [false, true],
  autoCollect: [true, false],
  build: ['any-suit', 'alternate-color'],
  stockMode: ['row', 'draw-1', 'draw-3'],
  foundationReturn: [false, true],
} as const;

export type Toggle = keyof typeof TOGGLES;
export type Rules = { readonly [Name in Toggle]: (typeof TOGGLES)[Name][number] };
export const TOGGLE_NAMES = Object.keys(TOGGLES) as Toggle[];

const spiderette: Rules = {
  layout: 'triangle',
  suits: 4,
  goal: 'runs',
  emptyColumn: 'any',
  groupMove: 'same-suit',
  dealOnEmpty: false,
  autoCollect: true,
  build: 'any-suit',
  stockMode: 'row',
  foundationReturn: false,
};

/** Each variant's own rules. */
export const VARIANTS = {
  spiderette,
  spidike: { ...spiderette, goal: 'foundations', emptyColumn: 'king', dealOnEmpty: true },
  'will-o-the-wisp': { ...spiderette, layout: 'even' },
  'baby-spiderette': { ...spiderette, groupMove: 'any-suit' },
  spider: { ...spiderette, layout: 'spider' },
  klondike: {
    ...spiderette,
    goal: 'foundations',
    emptyColumn: 'king',
    groupMove: 'any-suit',
    dealOnEmpty: true,
    autoCollect: false,
    build: 'alternate-color',
    stockMode: 'draw-1',
    foundationReturn: true,
  },
} as const satisfies Record<string, Rules>;

export type Variant = keyof typeof VARIANTS;
export const VARIANT_NAMES = Object.keys(VARIANTS) as Variant[];

export const parseVariant = (input: unknown): Variant => parseChoice(input, VARIANT_NAMES);

export function parseToggle(name: Toggle, input: unknown): Rules[Toggle] {
  if (name === 'dealOnEmpty' || name === 'autoCollect' || name === 'foundationReturn') return parseBoolean(input, name);
  return parseChoice<Rules[typeof name]>(input, TOGGLES[name]);
}

/** A variant's rules, overridden by `toggles`. Throws on a name or value that does not exist. */
export function rulesFor(variant: Variant, toggles: Partial<Rules> = {}): Rules {
  const rules: Record<string, unknown> = { ...VARIANTS[parseVariant(variant)] };
  for (const [key, value] of Object.entries<unknown>(toggles)) {
    const name = parseChoice(key, TOGGLE_NAMES);
    if (value != null) rules[name] = parseToggle(name, value);
  }
  return rules as Rules;
}

/** A string that is equal for equal rules, whichever variant and toggles produced them. */
export const getRulesKey = (rules: Rules): string => TOGGLE_NAMES.map((name) => rules[name]).join();

/** The rules in force, and the variant that they started from. */
export interface RuleSet {
  readonly variant: Variant;
  readonly rules: Rules;
}

export const isSameRuleSet = (a: RuleSet, b: RuleSet): boolean =>
  a.variant === b.variant && getRulesKey(a.rules) === getRulesKey(b.rules);

/** For each layout, how many decks it uses and how many cards each column starts with. */
export const LAYOUTS: Record<Rules['layout'], { readonly deckCount: number; readonly columnSizes: readonly number[] }> = {
  triangle: { deckCount: 1, columnSizes: [1, 2, 3, 4, 5, 6, 7] },
  even: { deckCount: 1, columnSizes: [3, 3, 3, 3, 3, 3, 3] },
  spider: { deckCount: 2, columnSizes: [6, 6, 6, 6, 5, 5, 5, 5, 5, 5] },
};

/** The number of columns in a deal, which is also the most that a written position may have. */
export const getColumnCount = ({ layout }: Rules): number => LAYOUTS[layout].columnSizes.length;

/** Whether the stock turns its cards onto a waste, and not onto the columns. */
export const hasWaste = ({ stockMode }: Rules): boolean => stockMode !== 'row';

/** How many cards the stock turns onto the waste at a time. */
export const getDrawCount = ({ stockMode }: Rules): number => (stockMode === 'draw-3' ? 3 : 1);

/** Whether a foundation's top card may go back to a column. */
export const allowsReturn = ({ foundationReturn, goal, autoCollect }: Rules): boolean =>
  foundationReturn && goal === 'foundations' && !autoCollect;

export const isOneRankLower = (card: Card, target: Card): boolean => getRank(card) + 1 === getRank(target);

/** Whether `card` may be put on `target`. */
export const canBuildOn = (card: Card, target: Card, rules: Rules): boolean =>
  isOneRankLower(card, target) && (rules.build === 'any-suit' || isRed(card) !== isRed(target));

/** Whether `card` continues `under` in suit. Thirteen such cards are swept. */
export const isNextInSuit = (card: Card, under: Card): boolean => getSuit(card) === getSuit(under) && isOneRankLower(card, under);

/** Whether `card`, lying on `under`, may be lifted with it. */
export const canMoveWith = (card: Card, under: Card, rules: Rules): boolean =>
  canBuildOn(card, under, rules) && (rules.groupMove === 'any-suit' || getSuit(card) === getSuit(under));

/** Whether `card`, or a run headed by it, may move to an empty column. */
export const canFillEmptyColumn = (card: Card, rules: Rules): boolean => rules.emptyColumn === 'any' || getRank(card) === KING;
