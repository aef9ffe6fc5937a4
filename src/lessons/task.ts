import { catchInputError, SpideretteError } from '../engine/error.ts';
import { createLessonInputError } from '../engine/lesson-error.ts';
import { formatMove, splitMoveTokens, parseWrittenMove, type WrittenMove } from '../engine/move-notation.ts';
import { MAX_LINE_MOVES } from '../engine/line-notation.ts';
import { getRefusal } from '../engine/moves.ts';
import { playMove } from '../engine/play.ts';
import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import type { CardMove } from './card-move.ts';
import { getPositionAtStep, type WrittenLine } from './line.ts';
import { findAmbiguity, fitsColumns, resolveLegalMove, listInterpretations } from './written-move.ts';

export const GOALS = ['reveal', 'empty', 'collect', 'deal', 'win'] as const;
export type Goal = (typeof GOALS)[number];

/** One requirement of a task. */
export type Objective = Goal | CardMove;

export interface Task {
  /** In canonical notation. */
  readonly text: string;
  /** Any one alternative completes the task. Its objectives are met in order, with any moves between them. */
  readonly alternatives: readonly (readonly Objective[])[];
  /** The maximum number of moves. */
  readonly limit?: number;
}

export const formatObjective = (objective: Objective): string =>
  typeof objective === 'string' ? objective : formatMove(objective.move);

function parseTaskMove(token: string, { columns }: Position): WrittenMove {
  const move = catchInputError(() => parseWrittenMove(token));
  if (move instanceof SpideretteError || !fitsColumns(move, columns.length)) {
    throw createLessonInputError('badTask', token, { choices: GOALS.join(', ') });
  }
  return move;
}

const playIfLegal = ({ move, written }: CardMove, rules: Rules): Position | undefined =>
  written && !getRefusal(written, move, rules) ? playMove(written, move, rules) : undefined;

/** Binds each move to its cards after the preceding moves. After a goal the position is unknown, so column numbers apply. */
function parseSequence(tokens: readonly string[], lesson: WrittenLine, rules: Rules): Objective[] {
  let position: Position | undefined = getPositionAtStep(lesson, lesson.openingStep);
  return tokens.map((token, index) => {
    const goal = GOALS.find((name) => name === token);
    if (goal && goal !== 'deal') {
      position = undefined;
      return goal;
    }
    const move = parseTaskMove(token, lesson.start);
    const interpretation =
      index === 0 ? listInterpretations(move, lesson, rules)[0] : position && resolveLegalMove(move, position, rules);
    const ambiguity = !interpretation && position && findAmbiguity(move, position, rules);
    if (ambiguity) throw ambiguity;
    position = interpretation && playIfLegal(interpretation, rules);
    return goal ?? interpretation ?? { move };
  });
}

function parseLimit(tokens: readonly string[]): number {
  const text = tokens.join(' ');
  const limit = Number(/^\w+ (\d+)( moves?)?$/.exec(text)?.[1]);
  if (!(limit >= 1 && limit <= MAX_LINE_MOVES)) throw createLessonInputError('badLimit', text);
  return limit;
}

/** Parses goals and moves in sequence, with `or` between alternatives, and an optional limit such as `in 2`. */
export function parseTask(input: string, lesson: WrittenLine, rules: Rules): Task {
  const tokens = splitMoveTokens(input)
    .map((token) => token.toLowerCase())
    .filter((token) => token !== 'then');
  const limitIndex = tokens.findIndex((token, index) => index > 0 && ['in', 'within'].includes(token));
  const limit = limitIndex < 0 ? undefined : parseLimit(tokens.splice(limitIndex));
  if (!tokens.length) throw createLessonInputError('badTask', input, { choices: GOALS.join(', ') });

  const sequences = tokens
    .join(' ')
    .split(/\bor\b/)
    .map((sequence) => sequence.trim());
  if (sequences.includes('')) throw createLessonInputError('badOr', input);
  const alternatives = sequences.map((sequence) => parseSequence(sequence.split(' '), lesson, rules));
  const text = alternatives.map((sequence) => sequence.map(formatObjective).join(' ')).join(' or ');
  return { text: limit ? `${text} in ${limit}` : text, alternatives, limit };
}
