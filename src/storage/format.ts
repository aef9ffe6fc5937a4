// The keys and schemas of all stored and exported data. A change to either increments FORMAT and needs a migration.
import * as v from 'valibot';
import { MAX_DEAL } from '../engine/deal.ts';
import { rulesFor, TOGGLE_NAMES, TOGGLES, VARIANT_NAMES, type Rules } from '../engine/rules.ts';
import { getChangedToggles } from '../game/rule-changes.ts';

export const FORMAT = 3;

/** Four times the limit of a demo's line. Beyond it a game continues, and keeps its last save. */
export const MAX_SAVED_MOVES = 20_000;
/** The maximum length of a saved game's `boards`. */
export const MAX_BOARDS = 10;

export type RecordKind = 'game' | 'result' | 'settings' | 'tab' | 'signal';

/** Without `id`, returns the prefix of all such keys. `storageName` is quoted so that no name is a prefix of another. */
export const getRecordKey = (kind: RecordKind, storageName: string, id = ''): string =>
  `spiderette-game ${kind} ${JSON.stringify(storageName)} ${id}`;

/** Rules are stored as their differences from Spiderette's, so a toggle that is added later changes no record. */
export const serializeRules = (rules: Rules): string =>
  Object.entries(getChangedToggles(rules, 'spiderette'))
    .map(([name, value]) => `${name}=${value}`)
    .sort()
    .join();

export const deserializeRules = (text: string): Rules =>
  rulesFor('spiderette', Object.fromEntries(text ? text.split(',').map((toggle) => toggle.split('=')) : []));

const SERIALIZED_TOGGLES = TOGGLE_NAMES.flatMap((name) => TOGGLES[name].map((value) => `${name}=${value}`));

const createTextSchema = (maxLength: number) => v.pipe(v.string(), v.maxLength(maxLength));

/** Checks the length first, so that an oversized list is rejected before its items are validated. */
export const createListSchema = <Item extends v.GenericSchema>(item: Item, maxLength: number) =>
  v.pipe(
    v.custom<v.InferInput<Item>[]>((input) => !Array.isArray(input) || input.length <= maxLength),
    v.array(item),
  );

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Day = v.pipe(v.string(), v.isoDate());
export const Id = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));
export const DealNumber = v.pipe(Count, v.maxValue(MAX_DEAL));
export const Moves = createTextSchema(MAX_SAVED_MOVES * 10);
const StoredRules = v.pipe(
  v.string(),
  v.check((rules) => !rules || rules.split(',').every((toggle) => SERIALIZED_TOGGLES.includes(toggle))),
);

const ATTEMPT_FIELDS = {
  format: v.literal(FORMAT),
  id: Id,
  variant: v.picklist(VARIANT_NAMES),
  rules: StoredRules,
  deal: DealNumber,
  day: v.nullable(Day),
  elapsedMs: Count,
  moveCount: Count,
  hints: Count,
  undos: Count,
  /** The version vector of a save's `moves`. In a result, it covers every line that was won or given up. */
  version: v.record(Id, Count),
};

/** A board that shows a game: its page or `save-as` name, its attributes, and a hash of its surroundings. */
const BoardReference = v.object({
  place: createTextSchema(10_000),
  setup: createTextSchema(500),
  context: v.optional(createTextSchema(20)),
});
export type BoardReference = v.InferOutput<typeof BoardReference>;

/** One line of one attempt. */
export const SavedGame = v.object({
  ...ATTEMPT_FIELDS,
  /** `left` is a game that was given up and whose result is not recorded yet. */
  stage: v.picklist(['dealt', 'started', 'left', 'finished']),
  dealtOn: v.nullable(Day),
  isRandom: v.boolean(),
  isShown: v.boolean(),
  scoreToBeat: v.nullable(v.object({ moveCount: Count, elapsedMs: Count })),
  /** The played moves and then the undone ones, in notation. */
  moves: Moves,
  savedAt: Count,
  /** When this device last played the attempt, or 0 if it never has. It is 0 in exported data. */
  playedAt: Count,
  /** The entry of `version` that was incremented last. */
  writer: Id,
  /** Incremented by each save. It orders saves that have the same `version`. */
  revision: Count,
  boards: createListSchema(BoardReference, MAX_BOARDS),
});
export type SavedGame = v.InferOutput<typeof SavedGame>;

const RESET_FIELDS = {
  /** Excluded from the statistics, but still marked in the calendar. */
  isCleared: v.boolean(),
  /** How often this device has changed `isCleared`. It is 0 in exported data. */
  resetCount: Count,
};

export const Result = v.object({
  ...ATTEMPT_FIELDS,
  ...RESET_FIELDS,
  kind: v.literal('result'),
  isWon: v.boolean(),
  endedAt: Count,
  /** The winning line of a daily deal, from which the won game is restored. Otherwise empty. */
  moves: Moves,
});
export type Result = v.InferOutput<typeof Result>;

export const BALANCE_FIELDS = {
  played: Count,
  won: Count,
  streak: Count,
  bestStreak: Count,
  bestTimeMs: v.nullable(Count),
  /** The ids of the latest attempts in these totals, oldest first. */
  counted: createListSchema(createTextSchema(20), 1000),
  triedDays: createListSchema(Day, 7500),
  wonDays: createListSchema(Day, 7500),
};

/** One device's totals of attempts that have no result record. Results are added to them. */
export const Balance = v.object({
  format: v.literal(FORMAT),
  kind: v.literal('balance'),
  id: Id,
  rules: StoredRules,
  ...BALANCE_FIELDS,
  ...RESET_FIELDS,
});
export type Balance = v.InferOutput<typeof Balance>;

export const ResultRecord = v.union([Result, Balance]);
export type ResultRecord = Result | Balance;

export const TABLE_CHOICES = ['classic', 'blue', 'light', 'dark'] as const;
export const CARD_BACK_CHOICES = ['default', 'red', 'blue', 'green', 'purple'] as const;

/** The settings that the player has chosen. The others follow the page's attributes. */
export const Choices = v.partial(
  v.object({
    fourColor: v.boolean(),
    leftHanded: v.boolean(),
    oneTap: v.boolean(),
    safeCollect: v.boolean(),
    sound: v.boolean(),
    fairHints: v.boolean(),
    showsClock: v.boolean(),
    table: v.picklist(TABLE_CHOICES),
    cardBack: v.picklist(CARD_BACK_CHOICES),
    deals: v.picklist(['any', 'winnable', 'easy']),
  }),
);
export type Choices = v.InferOutput<typeof Choices>;

/** The choices made on this device, which override the `imported` ones. */
export const StoredSettings = v.object({ format: v.literal(FORMAT), ...Choices.entries, imported: v.optional(Choices) });
export type StoredSettings = v.InferOutput<typeof StoredSettings>;
