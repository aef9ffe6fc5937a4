import type { Status } from '../engine/moves.ts';
import { formatPosition } from '../engine/format-position.ts';
import type { Rules, Variant } from '../engine/rules.ts';
import { getElapsedMs } from './clock.ts';
import { listMoveTexts, listPlayedMoves, getPosition, getGameStatus, type Game } from './game.ts';

/** A snapshot of a game, as plain JSON. */
export interface GameState {
  readonly variant: Variant;
  readonly rules: Rules;
  /** Null on a board that started from a `position`. */
  readonly dealNumber: number | null;
  /** The date of a daily deal, or null. */
  readonly day: string | null;
  readonly position: string;
  readonly moves: string[];
  readonly status: Status;
  readonly elapsedMs: number;
  /** Hints given in this attempt. */
  readonly hints: number;
  /** Moves undone in this attempt. */
  readonly undos: number;
  /** The step of the line that a demo is at. Null off the line, and on a board without one. */
  readonly step: number | null;
}

export const toGameState = (game: Game, step: number | null = null): GameState => ({
  variant: game.variant,
  rules: { ...game.rules },
  dealNumber: game.dealNumber,
  day: game.day,
  position: formatPosition(getPosition(game)),
  moves: listPlayedMoves(game).flatMap(listMoveTexts),
  status: getGameStatus(game),
  elapsedMs: getElapsedMs(game.clock),
  hints: game.hints,
  undos: game.undos,
  step,
});
