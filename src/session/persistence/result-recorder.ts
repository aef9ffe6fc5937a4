import { isWon } from '../../engine/moves.ts';
import { createPlayedMove, getPosition, type Game } from '../../game/game.ts';
import type { SavedGame } from '../../storage/format.ts';
import type { PlayerData } from '../../storage/player-data.ts';
import { replayGame, toResult } from '../../storage/saved-game.ts';
import { ignoreLoadError } from '../../util/module-load-error.ts';
import { mayAutoFinish } from '../../game/game.ts';
import type { SessionServices } from '../services.ts';
import type { SaveFinder } from './save-finder.ts';

/** The ids of the given-up games that some board of this page is solving. */
const idsBeingSolved = new WeakMap<PlayerData, Set<string>>();

/** Decides what counts as a win or a loss. It always records a result before it removes the game's save. */
export class ResultRecorder {
  readonly #services: SessionServices;
  readonly #data: PlayerData;
  readonly #finder: SaveFinder;
  readonly #idsBeingSolved: Set<string>;

  constructor(services: SessionServices, data: PlayerData, finder: SaveFinder) {
    this.#services = services;
    this.#data = data;
    this.#finder = finder;
    this.#idsBeingSolved = idsBeingSolved.get(data) ?? new Set();
    idsBeingSolved.set(data, this.#idsBeingSolved);
  }

  /** Records a game that was played to its end. One whose solution was shown is a loss. */
  recordFinishedGame(game: Game, saved: SavedGame): void {
    this.#addResult(game, saved, !game.isShown, this.#data.results.getNextEndTime());
  }

  /** A game that is given up is a loss, unless it could have been auto-finished. */
  recordAbandonedGame(game: Game, saved: SavedGame): void {
    const { events, pendingWork } = this.#services;
    const isLoss = this.wouldCountAsLoss(game, saved);
    const reportLoss = () => isLoss && events.emit({ type: 'loss', game });
    const endedAt = this.#data.results.getNextEndTime();
    if (game.isShown || !mayAutoFinish(game)) {
      this.#endGame(game, saved, false, endedAt);
      reportLoss();
      return;
    }
    // With this save, a later visit records the result if the tab closes before the solver has answered.
    const pendingSave = { ...saved, stage: 'left' as const };
    void pendingWork.track(this.#solveAndEndGame(game, pendingSave, endedAt, reportLoss));
    this.#data.games.save(pendingSave);
  }

  /** Records the given-up games whose tab closed first. */
  recordPendingGames(): void {
    for (const saved of this.#data.games.listLines()) {
      if (saved.stage !== 'left' || this.#idsBeingSolved.has(saved.id) || this.#data.isEnded(saved)) continue;
      const { game } = replayGame(saved);
      if (!game.isShown && mayAutoFinish(game))
        void this.#services.pendingWork.track(this.#solveAndEndGame(game, saved, saved.savedAt));
      else this.#endGame(game, saved, !game.isShown && isWon(getPosition(game)), saved.savedAt);
    }
  }

  /** False if the attempt continues on another line, or if it or its day is already won. */
  wouldCountAsLoss(game: Game, saved?: SavedGame): boolean {
    const isOtherLine = (line: SavedGame) => line.id === game.id && line.moves !== saved?.moves;
    const isWonElsewhere = this.#data.results.get(game.id)?.isWon || this.#isPracticeDay(game);
    return !isWonElsewhere && !this.#data.listGamesInProgress().some(isOtherLine);
  }

  async #solveAndEndGame(game: Game, saved: SavedGame, endedAt: number, onLoss?: () => void): Promise<void> {
    this.#idsBeingSolved.add(game.id);
    try {
      const moves = await this.#services.solver.findFinish(game);
      const history = game.history.slice(0, game.moveCount);
      for (const move of moves ?? [])
        history.push(createPlayedMove(history.at(-1)?.position ?? game.start, move, game.rules, 'solver'));
      this.#endGame({ ...game, history, moveCount: history.length }, saved, !!moves, endedAt);
      if (!moves) onLoss?.();
    } catch (error) {
      ignoreLoadError(error);
    } finally {
      this.#idsBeingSolved.delete(game.id);
    }
  }

  #endGame(game: Game, saved: SavedGame, isWon: boolean, endedAt: number): void {
    this.#addResult(game, saved, isWon, endedAt);
    this.#data.games.remove(saved);
  }

  #addResult(game: Game, { version }: SavedGame, isWon: boolean, endedAt: number): void {
    const result = { ...toResult(game, { isWon, endedAt, version }), isCleared: !isWon && this.#isPracticeDay(game) };
    void this.#services.pendingWork.track(this.#data.results.add(result));
  }

  /** An attempt at a daily deal that is already won cannot be lost. */
  #isPracticeDay(game: Game): boolean {
    return !!game.day && this.#finder.isDayWon(game, game.day);
  }
}
