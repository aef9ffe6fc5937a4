import { catchInputError, SpideretteError } from './error.ts';
import { createLessonError, createLessonInputError } from './lesson-error.ts';
import { parseMove, splitMoveTokens } from './move-notation.ts';
import { getRefusal, type Reason } from './moves.ts';
import { playMove } from './play.ts';
import type { Move, Position } from './position.ts';
import type { Rules } from './rules.ts';

export const MAX_LINE_MOVES = 5000;
const MAX_LINE_TEXT_LENGTH = MAX_LINE_MOVES * 20;

/** A step of a line, and the position after it. A step with a `refusal` leaves the position unchanged. */
export interface LineStep {
  readonly move: Move;
  readonly refusal?: Reason;
  readonly position: Position;
}

function parseStep(text: string, position: Position, rules: Rules): LineStep {
  const expectsRefusal = text.startsWith('!');
  const move = parseMove(text.replace(/^!(?=.)/, ''), position, rules);
  const reason = getRefusal(position, move, rules);
  if (!reason) {
    if (expectsRefusal) throw createLessonError('notRefused');
    return { move, position: playMove(position, move, rules) };
  }
  if (reason === 'no-column') throw new SpideretteError(reason);
  if (expectsRefusal) return { move, refusal: reason, position };
  const isAlreadyCollected = move.type === 'collect' && rules.autoCollect && position.foundations.length > 0;
  throw isAlreadyCollected ? createLessonError('collectedAlready') : new SpideretteError(reason);
}

/** Parses a line. Each step must be legal, or illegal if prefixed with `!`. An error names the step and the reason. */
export function parseSteps(text: string, start: Position, rules: Rules): LineStep[] {
  const tokens = splitMoveTokens(text, MAX_LINE_TEXT_LENGTH);
  if (tokens.length > MAX_LINE_MOVES) throw createLessonError('longLine', { limit: MAX_LINE_MOVES });
  let position = start;
  return tokens.map((token, index) => {
    const step = catchInputError(() => parseStep(token, position, rules));
    if (step instanceof SpideretteError) throw createLessonInputError('badStep', token, { step: index + 1, reason: step });
    position = step.position;
    return step;
  });
}

/** The moves of the steps that have no `refusal`. */
export const getLegalLineMoves = (steps: readonly LineStep[]): Move[] =>
  steps.filter((step) => !step.refusal).map((step) => step.move);

export const parseLine = (text: string, start: Position, rules: Rules): Move[] =>
  getLegalLineMoves(parseSteps(text, start, rules));
