// Deals that are verified ahead of time, so that a device needs no search to find one.
import { hasWaste, TOGGLE_NAMES, VARIANTS, type Rules } from '../engine/rules.ts';
import { DEAL_TABLE } from './deal-table-data.ts';

export type Difficulty = 'easy' | 'winnable';

/** The rules of each row. Winnable deals need rows only under the strictest rules, where a search rarely finds one. */
export const ROW_RULES: Record<Difficulty, Record<string, Rules>> = {
  easy: {
    ...VARIANTS,
    'spider-2-suits': { ...VARIANTS.spider, suits: 2 },
    'spider-1-suit': { ...VARIANTS.spider, suits: 1 },
    'klondike-draw-3': { ...VARIANTS.klondike, stockMode: 'draw-3' },
  },
  winnable: {
    spiderette: { ...VARIANTS.spiderette, emptyColumn: 'king' },
    'will-o-the-wisp': { ...VARIANTS['will-o-the-wisp'], emptyColumn: 'king' },
  },
};

const RADIX = 36;

/** Spreads consecutive indexes over the deal numbers. The multiplier is odd, so no two indexes share a number. */
export const getCandidateNumber = (index: number): number => Math.imul(index, 0x9e3779b1) >>> 0;

/** A row lists the differences between ascending candidate indexes. */
export const formatRow = (indexes: readonly number[]): string =>
  indexes.map((index, at) => (index - (indexes[at - 1] ?? 0)).toString(RADIX)).join(' ');

export function parseRow(row = ''): number[] {
  let index = 0;
  return (row.match(/\w+/g) ?? []).map((difference) => (index += parseInt(difference, RADIX)));
}

/**
 * The deals of the row with the same layout, goal and kind of stock whose rules differ least from `rules`. `isVerified` tells whether they do
 * not differ at all. The list is empty if there is no such row.
 */
export function findNearestRow(difficulty: Difficulty, rules: Rules): { dealNumbers: number[]; isVerified: boolean } {
  const [nearest] = Object.entries(ROW_RULES[difficulty])
    .filter(([, row]) => row.layout === rules.layout && row.goal === rules.goal && hasWaste(row) === hasWaste(rules))
    .map(([name, rowRules]) => ({ name, distance: TOGGLE_NAMES.filter((toggle) => rowRules[toggle] !== rules[toggle]).length }))
    .sort((a, b) => a.distance - b.distance);
  const row = nearest && DEAL_TABLE[difficulty][nearest.name];
  return { dealNumbers: parseRow(row).map(getCandidateNumber), isVerified: nearest?.distance === 0 };
}
