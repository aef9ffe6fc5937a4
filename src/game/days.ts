// A day is a date written as YYYY-MM-DD.
import { DAY_MS, formatDay } from '../engine/daily.ts';

const formatsByZone = new Map<string, Intl.DateTimeFormat>();

/** The day at `time` in `timeZone`, an IANA name. The default is UTC. */
export function getDayAt(time: number, timeZone?: string): string {
  if (!timeZone) return formatDay(time);
  const format =
    formatsByZone.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  formatsByZone.set(timeZone, format);
  const { year, month, day } = Object.fromEntries(format.formatToParts(time).map(({ type, value }) => [type, value]));
  return `${year}-${month}-${day}`;
}

/** The first instant of the next day. It needs a binary search, since daylight saving can lengthen a day or skip its midnight. */
export function findNextMidnight(time: number, timeZone?: string): number {
  const today = getDayAt(time, timeZone);
  let [before, after] = [time, time + 2 * DAY_MS];
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (getDayAt(middle, timeZone) > today) after = middle;
    else before = middle;
  }
  return after;
}

export const getPreviousDay = (day: string): string => formatDay(Date.parse(day) - DAY_MS);
