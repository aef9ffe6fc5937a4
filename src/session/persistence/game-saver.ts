import { getElapsedMs } from '../../game/clock.ts';
import { generateRandomUint32, type Game } from '../../game/game.ts';
import { MAX_SAVED_MOVES, type SavedGame } from '../../storage/format.ts';
import { coversSave, startsWithLine } from '../../storage/merge-games.ts';
import type { PlayerData } from '../../storage/player-data.ts';
import { serializeMoves, toSavedGame } from '../../storage/saved-game.ts';
import { joinVersions, type Version } from '../../storage/version.ts';
import type { SaveSlot } from './save-slot.ts';

/** Writes one board's game, and tracks the version that the board has. */
export class GameSaver {
  readonly #data: PlayerData;
  #base?: SavedGame;
  /** This board's entry in the version vector. Two lines never share one, so it is valid only while `#base` stays the same line. */
  #writer?: string;

  constructor(data: PlayerData) {
    this.#data = data;
  }

  /** The save that the board's game was last read from or written to. Another tab may have written a later one since. */
  get base(): SavedGame | undefined {
    return this.#base;
  }

  /** Looks up the save that `game` was opened from. */
  attachGame(game: Game): void {
    const moves = serializeMoves(game.history);
    const lines = this.#data.games.listLines().filter(({ id }) => id === game.id);
    // A save with an illegal move is longer than its game.
    this.#base = lines.find((line) => line.moves === moves) ?? lines.find((line) => startsWithLine(line.moves, moves));
    if (this.#base?.writer !== this.#writer) this.#writer = undefined;
  }

  /** The record of `game` as the successor of `base`. It is not written. */
  createSave(game: Game, slot: SaveSlot): SavedGame {
    const base = this.#base;
    const moves = serializeMoves(game.history);
    const stored = this.#data.games.readAttempt(game.id);
    const revision = Math.max(base?.revision ?? 0, ...stored.map((saved) => saved.revision)) + 1;
    const boards = slot.addReference((base && this.#findCurrentBase(stored, base))?.boards ?? base?.boards);
    return toSavedGame(game, { moves, revision, boards, ...this.#computeVersion(moves, stored) });
  }

  /** Returns false if `game` has too many moves to be saved. */
  writeSave(game: Game, saved: SavedGame): boolean {
    if (game.history.length > MAX_SAVED_MOVES) return false;
    this.#base = saved;
    if (this.#data.isEnded(saved)) return true;
    this.#data.games.save(saved);
    this.#data.tabHistory.add(saved);
    return true;
  }

  /** Updates the stored clock, and with `slot` the board references, unless another tab has saved since. */
  refreshSave(game: Game, slot?: SaveSlot): void {
    const { games, tabHistory } = this.#data;
    const base = this.#base;
    const stored = base?.id === game.id && this.#findCurrentBase(games.readAttempt(game.id), base);
    if (!stored || stored.revision !== base.revision || stored.stage === 'left' || game.isPractice) return;
    const elapsedMs = Math.max(stored.elapsedMs, getElapsedMs(game.clock));
    this.#base = { ...stored, elapsedMs, boards: slot?.addReference(stored.boards) ?? stored.boards };
    games.save(this.#base);
    if (slot) tabHistory.add(stored);
  }

  #findCurrentBase(stored: readonly SavedGame[], base: SavedGame): SavedGame | undefined {
    const sameVersion = stored.filter((saved) => coversSave(saved, base) && coversSave(base, saved));
    return sameVersion.sort((a, b) => b.revision - a.revision)[0];
  }

  /** Only a change of `moves` increments the version, so a hint, undo or redo on a stale copy never conflicts with real progress. */
  #computeVersion(moves: string, stored: readonly SavedGame[]): { writer: string; version: Version } {
    const base = this.#base;
    // The player had all moves of these concurrent saves in view, so the new version replaces them too.
    const isContained = (saved: SavedGame) =>
      startsWithLine(base?.moves ?? '', saved.moves) || startsWithLine(moves, saved.moves);
    const contained = base
      ? stored.filter((saved) => !coversSave(base, saved) && !coversSave(saved, base) && isContained(saved))
      : [];
    if (base?.moves === moves && !contained.length) return { writer: base.writer, version: base.version };
    const writer = (this.#writer ??= generateRandomUint32().toString(36));
    const version = joinVersions(base?.version ?? {}, ...contained.map((saved) => saved.version));
    return { writer, version: joinVersions(version, { [writer]: (version[writer] ?? 0) + 1 }) };
  }
}
