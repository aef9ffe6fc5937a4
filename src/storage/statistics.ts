// Statistics are derived from the results, so merging results cannot make them inconsistent.
import { getPreviousDay } from '../game/days.ts';
import type { Balance, ResultRecord } from './format.ts';
import type { Stats } from './stats.ts';

export interface Statistics {
  readonly stats: Stats;
  readonly wonDays: ReadonlySet<string>;
  readonly triedDays: ReadonlySet<string>;
}

/** The streak is not broken while the deal of `today` is still open. */
function countDailyStreak(wonDays: ReadonlySet<string>, today: string): number {
  let streak = 0;
  for (let day = wonDays.has(today) ? today : getPreviousDay(today); wonDays.has(day); day = getPreviousDay(day)) streak++;
  return streak;
}

/** For each attempt in `balances`, whether it was counted as a win. Only those in a balance's final streak are known to be. */
function indexBalanceAttempts(balances: readonly Balance[]): Map<string, boolean> {
  return new Map(balances.flatMap(({ counted, streak }) => counted.map((id, index) => [id, counted.length - index <= streak])));
}

/** The statistics and calendar of `rules`, which is in serialized form. */
export function computeStatistics(records: readonly ResultRecord[], rules: string, today: string): Statistics {
  const ruleRecords = records.filter((record) => record.rules === rules);
  const balances = ruleRecords.filter((record) => record.kind === 'balance');
  const results = ruleRecords
    .filter((record) => record.kind === 'result')
    .sort((a, b) => a.endedAt - b.endedAt || (a.id < b.id ? -1 : 1));
  const wonDays = new Set(balances.flatMap((balance) => balance.wonDays));
  const triedDays = new Set(balances.flatMap((balance) => balance.triedDays));
  for (const { day, isWon } of results) if (day) (isWon ? wonDays : triedDays).add(day);

  const countedBalances = balances.filter(({ isCleared }) => !isCleared);
  let [played, won, streak, bestStreak, bestTimeMs] = [0, 0, 0, 0, Infinity];
  for (const balance of countedBalances) {
    played += Math.max(balance.played, balance.won);
    won += balance.won;
    streak = Math.max(streak, balance.streak);
    bestStreak = Math.max(bestStreak, balance.bestStreak);
    bestTimeMs = Math.min(bestTimeMs, balance.bestTimeMs ?? Infinity);
  }

  const balanceOutcomes = indexBalanceAttempts(countedBalances);
  // A balance with more won days than wins was reset, and does not count those days.
  const countedDays = new Set(
    countedBalances.flatMap((balance) => (balance.wonDays.length <= balance.won ? balance.wonDays : [])),
  );
  for (const { id, day, isWon, elapsedMs } of results.filter(({ isCleared }) => !isCleared)) {
    const balanceOutcome = balanceOutcomes.get(id);
    if (isWon) bestTimeMs = Math.min(bestTimeMs, elapsedMs);
    // A daily deal counts as one win, even if two devices have each won it. A result can only turn a balance's loss into a win.
    const isCounted = isWon ? balanceOutcome || (day !== null && countedDays.has(day)) : balanceOutcome !== undefined;
    if (isCounted) continue;
    if (isWon && day) countedDays.add(day);
    if (balanceOutcome === undefined) played++;
    if (isWon) won++;
    streak = isWon ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }

  played = Math.max(played, won);
  const stats = {
    played,
    won,
    winRate: played && won / played,
    streak,
    bestStreak,
    bestTimeMs: bestTimeMs === Infinity ? null : bestTimeMs,
    dailyStreak: countDailyStreak(wonDays, today),
  };
  return { stats, wonDays, triedDays };
}
