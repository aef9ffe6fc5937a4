import { isWonDaily, type Game } from '../../game/game.ts';
import type { SavedGame } from '../../storage/format.ts';
import { containsLine, coversSave } from '../../storage/merge-games.ts';
import type { PlayerData } from '../../storage/player-data.ts';
import type { SaveFinder } from './save-finder.ts';

const getSaveKey = ({ id, writer, revision }: SavedGame) => `${id} ${writer} ${revision}`;

/** Finds what supersedes a board's game after a change in another tab, on another board or on another device. */
export class TabSync {
  readonly #data: PlayerData;
  readonly #finder: SaveFinder;
  /** The board's saves at the time its game started. Only a later one replaces that game. */
  #knownSaveKeys = new Set<string>();

  constructor(data: PlayerData, finder: SaveFinder) {
    this.#data = data;
    this.#finder = finder;
  }

  markSavesAsKnown(): void {
    this.#knownSaveKeys = new Set(this.#finder.listOwnSaves().map(getSaveKey));
  }

  /** Returns the game to show in place of `game`, whose save is `base`, or `ended` if it was won and there is none to show. */
  findReplacement(game: Game, base?: SavedGame): Game | 'ended' | undefined {
    if (game.isPractice || isWonDaily(game)) return undefined;
    const result = this.#data.results.get(game.id);
    const isEnded = !!base && this.#data.isEnded(base);
    const isUntouched = game.stage === 'dealt';

    if (game.day && (isUntouched || isEnded)) {
      const wonGame = this.#finder.findWonDailyGame(game, game.day);
      if (wonGame) return { ...wonGame, dealtOn: game.dealtOn };
      if (isUntouched && this.#finder.isDayWon(game, game.day)) return { ...game, isPractice: true };
    }
    const successor = base && this.#findSuccessor(base);
    if (successor) return this.#finder.openGame(successor);
    if (isEnded && result?.isWon) return 'ended';
    // A game in progress is never replaced by another attempt.
    return isUntouched || isEnded || game.stage === 'finished' ? this.#findNewAttempt(game) : undefined;
  }

  #findSuccessor(base: SavedGame): SavedGame | undefined {
    const lines = this.#data.games
      .listLines()
      .filter((line) => line.id === base.id && line.stage !== 'left' && !this.#data.isEnded(line));
    const line =
      lines.find((each) => coversSave(each, base)) ?? lines.find((each) => containsLine(each, base) && !coversSave(base, each));
    const isNewer = line && (line.revision > base.revision || !coversSave(base, line));
    return isNewer ? line : undefined;
  }

  #findNewAttempt(game: Game): Game | undefined {
    const inProgress = new Set(this.#data.listGamesInProgress());
    const ownSaves = this.#finder.listOwnSaves().filter((saved) => !this.#knownSaveKeys.has(getSaveKey(saved)));
    const dailySaves = game.day && game.stage === 'dealt' ? this.#finder.listDailyGamesInProgress(game, game.day) : [];
    const saved = [...ownSaves, ...dailySaves].find((each) => inProgress.has(each));
    return saved && this.#finder.openGame(saved);
  }
}
