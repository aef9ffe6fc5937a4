import { getDailyDealNumber } from '../../engine/daily.ts';
import type { RuleSet } from '../../engine/rules.ts';
import { createGame, getGameStatus, isWonDaily, type Game } from '../../game/game.ts';
import { deserializeRules, serializeRules, type Result, type SavedGame } from '../../storage/format.ts';
import type { PlayerData } from '../../storage/player-data.ts';
import { replayGame } from '../../storage/saved-game.ts';
import type { DayClock } from '../dealing/day-clock.ts';
import type { SaveSlot } from './save-slot.ts';

/** Queries the stored games for one board. It never changes them. */
export class SaveFinder {
  readonly #data: PlayerData;
  readonly #dayClock: DayClock;
  readonly #getSlot: () => SaveSlot;

  constructor(data: PlayerData, dayClock: DayClock, getSlot: () => SaveSlot) {
    this.#data = data;
    this.#dayClock = dayClock;
    this.#getSlot = getSlot;
  }

  /** The saves that the board may open, the most relevant first. A board whose `deal` is a date opens only that day. */
  listOwnSaves(): SavedGame[] {
    const slot = this.#getSlot();
    const { deal } = slot.identity;
    return slot.filterOwnSaves(this.#data.games.listLines()).filter(({ day }) => typeof deal !== 'object' || day === deal.day);
  }

  /** The rules of the board's last game, which the player may have chosen. */
  findLastRuleSet(): RuleSet | undefined {
    const [last] = this.listOwnSaves();
    return last && { variant: last.variant, rules: deserializeRules(last.rules) };
  }

  /** The game that the board opens with: this tab's own, or else one in progress, or else any that is still valid. */
  findResumableGame(): Game | undefined {
    const saves = this.listOwnSaves();
    const tabSave = this.#data.tabHistory.findLatest(saves);
    const getPriority = (saved: SavedGame) => (saved === tabSave ? 2 : 0) + (saved.stage === 'started' ? 1 : 0);
    for (const saved of saves.sort((a, b) => getPriority(b) - getPriority(a))) {
      const game = this.#openIfResumable(saved);
      if (game) return game;
    }
    if (this.#data.games.hasDamagedRecords) this.#data.failures.emit('unreadable');
  }

  /** A game in progress that the board does not open by itself, but that the player probably expects on it. */
  findSuggestedSave(): SavedGame | undefined {
    const slot = this.#getSlot();
    const inProgress = this.#data.listGamesInProgress();
    const isDated = typeof slot.identity.deal === 'object';
    return (isDated ? slot.filterOwnSaves(inProgress)[0] : undefined) ?? slot.filterSamePathSaves(inProgress)[0];
  }

  /** The deal of `day` as the player has left it, on any page: won, in progress or new. */
  findDailyGame(ruleSet: RuleSet, day: string): Game {
    const [inProgress] = this.listDailyGamesInProgress(ruleSet, day);
    const game =
      this.findWonDailyGame(ruleSet, day) ??
      (inProgress && this.openGame(inProgress)) ??
      createGame(ruleSet, getDailyDealNumber(ruleSet.variant, day), { day, isPractice: this.isDayWon(ruleSet, day) });
    return { ...game, dealtOn: this.#dayClock.today };
  }

  /** The number of a daily deal that is already won gives a practice game. */
  createNumberedGame(ruleSet: RuleSet, dealNumber: number): Game {
    return createGame(ruleSet, dealNumber, { isPractice: this.#listDailyWins(ruleSet, dealNumber).length > 0 });
  }

  findWonDailyGame(ruleSet: RuleSet, day: string): Game | undefined {
    const wonSaves = this.#filterDaily(this.#data.games.listLines(), ruleSet, day).filter(
      ({ stage, isShown }) => stage === 'finished' && !isShown,
    );
    const firstWin = this.#listDailyWins(ruleSet, getDailyDealNumber(ruleSet.variant, day)).find((result) => result.day === day);
    const stored = firstWin ?? wonSaves.at(-1);
    if (!stored) return undefined;
    const { game } = replayGame(stored);
    const scoreToBeat = wonSaves.find(({ id }) => id === stored.id)?.scoreToBeat ?? null;
    const wonGame = { ...game, moveCount: game.history.length, scoreToBeat };
    return getGameStatus(wonGame) === 'won' ? wonGame : undefined;
  }

  /** It can be true without a game to show, since a balance has its won days but not their moves. */
  isDayWon({ variant, rules }: RuleSet, day: string): boolean {
    const serializedRules = serializeRules(rules);
    return this.#data.results.list().some((record) => {
      if (record.rules !== serializedRules) return false;
      return record.kind === 'balance'
        ? record.wonDays.includes(day)
        : record.isWon && record.day === day && record.variant === variant;
    });
  }

  /** The numbers of the deals that have a result or a save under these rules. */
  listPlayedDeals({ rules }: RuleSet): Set<number> {
    const serializedRules = serializeRules(rules);
    const records = [...this.#data.results.list(), ...this.#data.games.listLines()];
    return new Set(records.flatMap((record) => ('deal' in record && record.rules === serializedRules ? record.deal : [])));
  }

  listDailyGamesInProgress(ruleSet: RuleSet, day: string): SavedGame[] {
    return this.#filterDaily(this.#data.listGamesInProgress(), ruleSet, day);
  }

  openGame(saved: SavedGame): Game {
    const { game, isIntact } = this.#data.games.openGame(saved);
    if (!isIntact) this.#data.failures.emit('unreadable');
    return game;
  }

  #openIfResumable(saved: SavedGame): Game | undefined {
    if (saved.stage === 'left' || this.#data.isEnded(saved) || this.#isExpired(saved)) return undefined;
    const game = this.openGame(saved);
    if (game.day && game.stage === 'dealt') {
      const hasOtherAttempt = this.#filterDaily(this.#data.games.listLines(), game, game.day).length > 1;
      return hasOtherAttempt ? this.findDailyGame(game, game.day) : game;
    }
    return isWonDaily(game) || getGameStatus(game) !== 'won' ? game : undefined;
  }

  /** Unless it is in progress, a daily deal stays on a board for one day, and so does any deal on a `deal="daily"` board. */
  #isExpired({ stage, day, dealtOn, savedAt }: SavedGame): boolean {
    if (stage === 'started') return false;
    const { today } = this.#dayClock;
    if (day) return dealtOn !== today;
    return this.#getSlot().identity.deal === 'daily' && this.#dayClock.getDayAt(savedAt) !== today;
  }

  /** The earliest first. */
  #listDailyWins({ rules }: RuleSet, dealNumber: number): Result[] {
    const serializedRules = serializeRules(rules);
    return this.#data.results
      .list()
      .filter((record) => record.kind === 'result')
      .filter((result) => result.deal === dealNumber && result.isWon && result.day && result.rules === serializedRules)
      .sort((a, b) => a.endedAt - b.endedAt);
  }

  #filterDaily(saves: readonly SavedGame[], { variant, rules }: RuleSet, day: string): SavedGame[] {
    return saves.filter((saved) => saved.day === day && saved.variant === variant && saved.rules === serializeRules(rules));
  }
}
