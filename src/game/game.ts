import { dealPosition } from '../engine/deal.ts';
import { formatMove } from '../engine/move-notation.ts';
import { getStatus, type Status } from '../engine/moves.ts';
import { computeOutcome, type Outcome } from '../engine/play.ts';
import { isFullyRevealed, type Move, type Position } from '../engine/position.ts';
import type { Rules, RuleSet } from '../engine/rules.ts';
import { findSafeCollection, offersSafeCollection } from '../engine/safe-collect.ts';
import type { Clock } from './clock.ts';

/** The origin of a move: the player or the host page, the solver, or the playback of a lesson's line or answer. */
export type MoveSource = 'player' | 'solver' | 'line' | 'answer';

export interface PlayedMove extends Outcome {
  readonly move: Move;
  /** In canonical notation. */
  readonly text: string;
  readonly source: MoveSource;
  /** The collections that the board has made after `move`, in the same undo step. The outcome includes them. */
  readonly followUps: readonly Move[];
}

/** The figures of a win. */
export interface Score {
  readonly moveCount: number;
  readonly elapsedMs: number;
}

/** One attempt at one deal. It is immutable: each change makes a new one with the same `id`. */
export interface Game extends RuleSet {
  /** Identifies the attempt, so that it counts once across tabs and devices. */
  readonly id: string;
  /** Null on a board that started from a written position. */
  readonly dealNumber: number | null;
  readonly start: Position;
  /** The deal number was drawn at random, so a change of difficulty may replace it before the first move. */
  readonly isRandom: boolean;
  /** The day whose daily deal this is. */
  readonly day: string | null;
  /** The day on which a daily deal was opened. It is later than `day` for a deal from the archive. */
  readonly dealtOn: string | null;
  /** Before the first move, after it, or won at least once. */
  readonly stage: 'dealt' | 'started' | 'finished';
  /** A daily deal that was won before. It is neither saved nor counted. */
  readonly isPractice: boolean;
  /** The solver has played a solution, so this attempt cannot be a win. */
  readonly isShown: boolean;
  readonly hints: number;
  readonly undos: number;
  readonly clock: Clock;
  /** From a shared link. */
  readonly scoreToBeat: Score | null;
  /** The moves played, followed by those that can be redone. */
  readonly history: readonly PlayedMove[];
  /** How many moves of the history are played. */
  readonly moveCount: number;
}

export const generateRandomUint32 = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

export function createGame({ variant, rules }: RuleSet, origin: number | Position, details: Partial<Game> = {}): Game {
  return {
    id: generateRandomUint32().toString(36) + generateRandomUint32().toString(36),
    variant,
    rules,
    dealNumber: typeof origin === 'number' ? origin : null,
    start: typeof origin === 'number' ? dealPosition(origin, rules) : origin,
    isRandom: false,
    day: null,
    dealtOn: null,
    stage: 'dealt',
    isPractice: false,
    isShown: false,
    hints: 0,
    undos: 0,
    clock: { accumulatedMs: 0 },
    scoreToBeat: null,
    history: [],
    moveCount: 0,
    ...details,
  };
}

/** The position after `count` moves, or else the one being played. */
export const getPosition = (game: Game, count = game.moveCount): Position => game.history[count - 1]?.position ?? game.start;

export const listPlayedMoves = (game: Game): readonly PlayedMove[] => game.history.slice(0, game.moveCount);

/** The opening position, and each one that play has passed through since. */
export const listPositions = (game: Game): Position[] => [game.start, ...listPlayedMoves(game).map(({ position }) => position)];

/** A cache, since several views read the status after each move. */
const statusCache = new WeakMap<Position, Status>();

export function getGameStatus(game: Game): Status {
  const position = getPosition(game);
  const status = statusCache.get(position) ?? getStatus(position, game.rules);
  statusCache.set(position, status);
  return status;
}

export const createPlayedMove = (position: Position, move: Move, rules: Rules, source: MoveSource): PlayedMove => ({
  ...computeOutcome(position, move, rules),
  move,
  text: formatMove(move),
  source,
  followUps: [],
});

/** Adds `move` to the undo step of `played`. */
export function addFollowUp(played: PlayedMove, move: Move, rules: Rules): PlayedMove {
  const { position, revealed, collected } = computeOutcome(played.position, move, rules);
  return {
    ...played,
    position,
    revealed: [...played.revealed, ...revealed],
    collected: [...played.collected, ...collected],
    followUps: [...played.followUps, move],
  };
}

/** Adds every safe collection to `played`, the next move of `game`. A card that the player has taken back stays. */
export function addSafeCollections(played: PlayedMove, game: Game): PlayedMove {
  if (!offersSafeCollection(game.rules)) return played;
  const returnedCards = new Set(
    [...listPlayedMoves(game), played].flatMap(({ move }) => (move.type === 'return' ? move.card : [])),
  );
  let result = played;
  for (let move; (move = findSafeCollection(result.position, game.rules, returnedCards));)
    result = addFollowUp(result, move, game.rules);
  return result;
}

/** The move of an undo step and its follow-ups, in notation. */
export const listMoveTexts = ({ text, followUps }: PlayedMove): string[] => [text, ...followUps.map(formatMove)];

/** A daily deal that counts as won, so that any further play is practice. */
export const isWonDaily = (game: Game): boolean => game.day !== null && game.stage === 'finished' && !game.isShown;

/** A started game that counts. Giving it up is a loss, unless it can be auto-finished. */
export const isInProgress = (game: Game): boolean => game.stage === 'started' && !game.isPractice;

/** Auto-finish applies only once no card is hidden. */
export const mayAutoFinish = (game: Game): boolean =>
  isFullyRevealed(getPosition(game), game.rules) && getGameStatus(game) !== 'won';
