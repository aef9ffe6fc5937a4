import { computed } from '@preact/signals-core';
import type { Rules } from '../../engine/rules.ts';
import type { Game } from '../../game/game.ts';
import { serializeRules } from '../../storage/format.ts';
import type { PlayerData } from '../../storage/player-data.ts';
import { computeStatistics, type Statistics } from '../../storage/statistics.ts';
import type { Stats } from '../../storage/stats.ts';
import type { DayClock } from '../dealing/day-clock.ts';

export type PersonalBest = 'bestTimeMs' | 'bestStreak';

/** The player's statistics under the rules of a board's game. They are recomputed only when an input changes. */
export class BoardStatistics {
  readonly #getRules: () => Rules | undefined;
  readonly #data: PlayerData;
  readonly #dayClock: DayClock;

  readonly #rules = computed(() => {
    const rules = this.#getRules();
    return rules ? serializeRules(rules) : '';
  });

  readonly #today = computed(() => this.#dayClock.today);
  readonly #statistics = computed(() => computeStatistics(this.#data.listFinalResults(), this.#rules.value, this.#today.value));

  constructor(getRules: () => Rules | undefined, data: PlayerData, dayClock: DayClock) {
    this.#getRules = getRules;
    this.#data = data;
    this.#dayClock = dayClock;
  }

  /** In serialized form. */
  get rules(): string {
    return this.#rules.value;
  }

  get stats(): Stats {
    return { ...this.#statistics.value.stats };
  }

  /** A day with a started game counts as tried. */
  get calendar(): Omit<Statistics, 'stats'> {
    const { wonDays, triedDays } = this.#statistics.value;
    const saves = this.#data.games.listLines().filter(({ rules, stage }) => rules === this.rules && stage !== 'dealt');
    return { wonDays, triedDays: new Set([...triedDays, ...saves.flatMap(({ day }) => day ?? [])]) };
  }

  /** The personal bests that a won game has improved. A first win has none to improve. */
  listImprovedBests(game: Game): PersonalBest[] {
    const result = this.#data.results.get(game.id);
    if (!result?.isWon || game.isPractice) return [];
    const earlier = this.#data
      .listFinalResults()
      .filter((record) => record.kind === 'balance' || record.endedAt < result.endedAt);
    const before = computeStatistics(earlier, result.rules, this.#today.value).stats;
    const after = computeStatistics([...earlier, result], result.rules, this.#today.value).stats;
    return before.won ? (['bestTimeMs', 'bestStreak'] as const).filter((name) => after[name] !== before[name]) : [];
  }

  reset(): Promise<void> {
    return this.#data.resetStatistics(this.rules);
  }
}
