import alea from 'seedrandom/lib/alea.js';
import { SKIPS } from './daily-skips.ts';
import { createInputError } from './error.ts';
import { MAX_DEAL } from './deal.ts';
import { parseVariant, type Variant } from './rules.ts';
import { normalizeText } from './text.ts';

export const DAY_MS = 86_400_000;

/** The first day whose deals are proven winnable. */
export const FIRST_DAY = '2026-01-01';

/** The UTC day of an instant, as `YYYY-MM-DD`. */
export function formatDay(date: Date | string | number): string {
  const instant = new Date(date);
  if (Number.isNaN(+instant)) throw createInputError('badDate', date);
  return instant.toISOString().replace(/T.*/, '');
}

/** Parses a year-first calendar date and returns it as `YYYY-MM-DD`. */
export function parseDay(text: string): string {
  const [, year, month, date] = /^(\d{4}) ?[-/.] ?(\d\d?) ?[-/.] ?(\d\d?)$/.exec(normalizeText(text)) ?? [];
  if (!year || !month || !date) throw createInputError('badDate', text);
  const day = `${year}-${month.padStart(2, '0')}-${date.padStart(2, '0')}`;
  // Some JavaScript engines reject 30 February, and others overflow into March.
  if (Number.isNaN(Date.parse(day)) || formatDay(day) !== day) throw createInputError('noSuchDay', text);
  return day;
}

/** The candidate deal number of `day` at index `skips`. */
export const computeDailyCandidate = (variant: Variant, day: string, skips: number): number =>
  Math.floor(alea(`${variant} ${day} ${skips}`)() * (MAX_DEAL + 1));

/** In the table, `a` stands for no skip, `b` for one, and so on. */
export const NO_SKIP = 'a'.charCodeAt(0);

/** The number of a variant's deal for the UTC day of `date`. It is proven winnable on each day from 2026 through 2036. */
export function getDailyDealNumber(variant: Variant, date: Date | string | number): number {
  const name = parseVariant(variant);
  const day = formatDay(date);
  const [spanDays, letters] = SKIPS[name];
  const daysSinceFirst = (Date.parse(day) - Date.parse(FIRST_DAY)) / DAY_MS;
  const letter = letters[Math.floor(daysSinceFirst / spanDays)];
  const skips = letter ? letter.charCodeAt(0) - NO_SKIP : 0;
  return computeDailyCandidate(name, day, skips);
}
