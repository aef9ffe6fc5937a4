export interface Stats {
  played: number;
  won: number;
  /** From 0 to 1. */
  winRate: number;
  streak: number;
  bestStreak: number;
  /** Null before a win. */
  bestTimeMs: number | null;
  /** Days won in a row, up to today or yesterday. */
  dailyStreak: number;
}

export const NO_STATS: Readonly<Stats> = {
  played: 0,
  won: 0,
  winRate: 0,
  streak: 0,
  bestStreak: 0,
  bestTimeMs: null,
  dailyStreak: 0,
};
