// Upgrades format 1 records to format 2. Format 1 has its own keys, and totals in place of results.
import * as v from 'valibot';
import type { DealChoice } from '../../attributes/deal-choice.ts';
import { formatDay } from '../../engine/daily.ts';
import { rulesFor, VARIANT_NAMES, type Rules, type RuleSet } from '../../engine/rules.ts';
import type { DatabaseEntry } from '../device.ts';
import { BALANCE_FIELDS, Count, Day, DealNumber, Id, Moves, serializeRules, type Choices } from '../format.ts';
import { parseRecord, UNREADABLE, type ParsedRecord } from '../parse-record.ts';

const TOGGLE_ORDER = ['layout', 'suits', 'goal', 'emptyColumn', 'groupMove', 'dealOnEmpty', 'autoCollect'] as const;
const MAX_DATE_MS = 253_402_300_799_999;

/** Each record has four candidate keys. An unreadable record was left under its key, and the next key was used. */
const listKeys = (recordName: string): string[] => [0, 1, 2, 3].map((index) => `spiderette-game ${index} ${recordName}`);

const getRecordName = (key: string) => key.replace(/^spiderette-game \d /, '');

export const listGamePrefixes = (storageName: string): string[] => listKeys(`game [${JSON.stringify(storageName)},`);
export const listSettingsKeys = (storageName: string): string[] => listKeys(`settings ${storageName}`);
export const listTotalsPrefixes = (storageName: string): string[] => listKeys(`${storageName} `);

export interface BoardLocation {
  readonly storageName: string;
  readonly id: string;
  readonly ruleSet: RuleSet;
  readonly deal: DealChoice;
  /** The board's index among the identical boards of its page. */
  readonly index: number;
  readonly url: URL;
}

/** The record name under which a board saved its game. It becomes the `place` of the migrated game. */
export function getGameRecordName({ storageName, id, ruleSet, deal, index, url }: BoardLocation): string {
  const board = [storageName, id, ruleSet.variant, TOGGLE_ORDER.map((name) => ruleSet.rules[name]).join(), deal];
  const query = [...url.searchParams].filter(([name]) => !/^utm_|^mc_|^_g|clid$/.test(name));
  const page = url.pathname + query.sort().join() + (/^#[/!]/.test(url.hash) ? url.hash : '');
  return `game ${JSON.stringify(board)} ${page} ${index}`;
}

function migrateRules(variant: RuleSet['variant'], toggles: unknown): string | undefined {
  try {
    return serializeRules(rulesFor(variant, toggles as Partial<Rules>));
  } catch {
    return undefined;
  }
}

const Game = v.object({
  format: v.literal(1),
  id: Id,
  variant: v.picklist(VARIANT_NAMES),
  rules: v.unknown(),
  deal: DealNumber,
  day: v.union([v.literal(''), Day]),
  stage: v.picklist(['dealt', 'started', 'ended', 'counted']),
  shown: v.boolean(),
  elapsedMs: Count,
  savedAt: v.pipe(Count, v.maxValue(MAX_DATE_MS)),
  cursor: Count,
  moves: Moves,
});

/** An `ended` game was won, and its result may not have been stored. */
const STAGES = { dealt: 'dealt', started: 'started', ended: 'left', counted: 'finished' } as const;

export function migrateGame(key: string, stored: unknown): ParsedRecord<object> {
  const { value, isIntact } = parseRecord(Game, stored, {
    id: 'salvaged',
    day: '',
    stage: 'started',
    shown: false,
    elapsedMs: 0,
    savedAt: 0,
    cursor: Number.MAX_SAFE_INTEGER,
    moves: '',
  });
  if (!value) return UNREADABLE;
  const { id, variant, deal, day, elapsedMs, savedAt, moves } = value;
  const rules = migrateRules(variant, value.rules);
  return {
    isIntact: isIntact && rules !== undefined,
    value: {
      format: 2,
      id,
      variant,
      rules: rules ?? serializeRules(rulesFor(variant)),
      deal,
      day: day || null,
      dealtOn: day ? formatDay(savedAt) : null,
      stage: STAGES[value.stage],
      isRandom: false,
      isShown: value.shown,
      scoreToBeat: null,
      elapsedMs,
      // The win of an `ended` game may have been undone since, and is then the last of the moves to redo.
      moveCount: value.stage === 'ended' ? Number.MAX_SAFE_INTEGER : value.cursor,
      hints: 0,
      undos: 0,
      moves,
      savedAt,
      revision: 0,
      boards: [{ place: getRecordName(key), setup: '' }],
    },
  };
}

const SettingNames = v.array(v.picklist(['fourColor', 'leftHanded', 'oneTap', 'sound', 'winnable']));
const Settings = v.object({ format: v.literal(1), on: SettingNames, off: SettingNames });

export function migrateSettings(stored: unknown): ParsedRecord<Choices> {
  const { value, isIntact } = parseRecord(Settings, stored, { on: [], off: [] });
  if (!value) return UNREADABLE;
  const choices: Choices = {};
  for (const name of [...value.on, ...value.off]) {
    const isOn = value.on.includes(name);
    if (name === 'winnable') choices.deals = isOn ? 'winnable' : 'any';
    else choices[name] = isOn;
  }
  return { value: choices, isIntact };
}

const Totals = v.object({ format: v.literal(1), ...BALANCE_FIELDS });
const ZERO_TOTALS = { played: 0, won: 0, streak: 0, bestStreak: 0, bestTimeMs: null, counted: [], triedDays: [], wonDays: [] };

/** Converts each rule set's totals to a balance. `entries` must be sorted by key. */
export function migrateTotals(storageName: string, entries: readonly DatabaseEntry[]): ParsedRecord<object>[] {
  const balancesByRules = new Map<string, ParsedRecord<object>>();
  for (const [key, stored] of entries) {
    const values = getRecordName(key).slice(storageName.length + 1);
    const toggles = Object.fromEntries(values.split(',').map((value, index) => [TOGGLE_ORDER[index], value]));
    const rules = migrateRules('spiderette', toggles);
    // A space means that the key belongs to a longer storage name with the same prefix.
    if (rules === undefined || values.includes(' ') || balancesByRules.get(rules)?.isIntact) continue;
    const { value, isIntact } = parseRecord(Totals, stored, ZERO_TOTALS);
    // The id of the first counted attempt distinguishes one device's totals from another's.
    const id = `balance-${value?.counted[0] ?? value?.triedDays.at(-1) ?? ''}`;
    balancesByRules.set(rules, {
      isIntact,
      value: value && { ...value, format: 2, kind: 'balance', id, rules, isCleared: false },
    });
  }
  return [...balancesByRules.values()];
}
