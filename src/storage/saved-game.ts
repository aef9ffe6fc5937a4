// Converts between a game and its stored forms.
import { parseMove } from '../engine/move-notation.ts';
import type { Move } from '../engine/position.ts';
import { splitTokens } from '../engine/text.ts';
import { getElapsedMs } from '../game/clock.ts';
import {
  addFollowUp,
  createGame,
  createPlayedMove,
  listMoveTexts,
  listPlayedMoves,
  type Game,
  type PlayedMove,
} from '../game/game.ts';
import { deserializeRules, FORMAT, MAX_SAVED_MOVES, serializeRules, type Result, type SavedGame } from './format.ts';

/** Joins the moves of one undo step. */
const FOLLOW_UP_SEPARATOR = '+';

export const serializeMoves = (moves: readonly PlayedMove[]): string =>
  moves.map((played) => listMoveTexts(played).join(FOLLOW_UP_SEPARATOR)).join(' ');

const toAttemptFields = (game: Game) =>
  ({
    format: FORMAT,
    id: game.id,
    variant: game.variant,
    rules: serializeRules(game.rules),
    deal: game.dealNumber ?? 0,
    day: game.day,
    elapsedMs: getElapsedMs(game.clock),
    moveCount: game.moveCount,
    hints: game.hints,
    undos: game.undos,
  }) as const;

export const toSavedGame = (
  game: Game,
  fields: Pick<SavedGame, 'moves' | 'writer' | 'version' | 'revision' | 'boards'>,
): SavedGame => ({
  ...toAttemptFields(game),
  stage: game.stage,
  dealtOn: game.dealtOn,
  isRandom: game.isRandom,
  isShown: game.isShown,
  scoreToBeat: game.scoreToBeat,
  savedAt: Date.now(),
  playedAt: Date.now(),
  ...fields,
});

export const toResult = (game: Game, fields: Pick<Result, 'isWon' | 'endedAt' | 'version'>): Result => ({
  ...toAttemptFields(game),
  kind: 'result',
  moves: fields.isWon && game.day && game.moveCount <= MAX_SAVED_MOVES ? serializeMoves(listPlayedMoves(game)) : '',
  isCleared: false,
  resetCount: 0,
  ...fields,
});

function getStoredProgress(stored: SavedGame | Result): Partial<Game> {
  if ('kind' in stored) return { stage: 'finished' };
  const { stage, dealtOn, isRandom, isShown, scoreToBeat } = stored;
  return { stage: stage === 'left' ? 'started' : stage, dealtOn, isRandom, isShown, scoreToBeat };
}

/** Replays the stored moves up to the first illegal one. `isIntact` is true if all are legal. */
export function replayGame(stored: SavedGame | Result): { game: Game; isIntact: boolean } {
  const { id, variant, day, hints, undos } = stored;
  const rules = deserializeRules(stored.rules);
  const clock = { accumulatedMs: stored.elapsedMs };
  const game = createGame({ variant, rules }, stored.deal, { id, day, hints, undos, clock });
  const tokens = splitTokens(stored.moves);
  const history: PlayedMove[] = [];
  // A canonical token means the same move in every position, and a long game has few distinct ones.
  const movesByToken = new Map<string, Move[]>();
  try {
    for (const token of tokens) {
      const position = history.at(-1)?.position ?? game.start;
      const moves = movesByToken.get(token) ?? token.split(FOLLOW_UP_SEPARATOR).map((text) => parseMove(text, position, rules));
      movesByToken.set(token, moves);
      const [first, ...followUps] = moves;
      if (!first) break;
      const played = createPlayedMove(position, first, rules, 'player');
      history.push(followUps.reduce((step, move) => addFollowUp(step, move, rules), played));
    }
  } catch {
    // The moves before the illegal one are still a valid game.
  }
  return {
    game: { ...game, ...getStoredProgress(stored), history, moveCount: Math.min(stored.moveCount, history.length) },
    isIntact: history.length === tokens.length,
  };
}
