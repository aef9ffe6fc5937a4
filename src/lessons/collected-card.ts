// Explains a written move that fails because one of its cards is collected automatically before it.
import { catchInputError, SpideretteError } from '../engine/error.ts';
import { createLessonError, createLessonInputError } from '../engine/lesson-error.ts';
import { completeMove, parseWrittenMove, splitMoveTokens, type WrittenMove } from '../engine/move-notation.ts';
import { parseSteps, type LineStep } from '../engine/line-notation.ts';
import { getRefusal } from '../engine/moves.ts';
import { applyAutomaticMoves, playMove } from '../engine/play.ts';
import { getSourceColumn, type Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';

export const withoutAutoCollect = (rules: Rules): Rules => ({ ...rules, autoCollect: false });

/** The error for a move that is legal in `uncollected`, but whose card or target `rules` collect from there. */
export function findCollectedCard(written: WrittenMove, uncollected: Position, rules: Rules): SpideretteError | undefined {
  const move = written.type === 'move' ? completeMove(written, uncollected, rules) : undefined;
  if (move?.type !== 'move' || getRefusal(uncollected, move, rules)) return undefined;
  const { collected } = applyAutomaticMoves(uncollected, rules);
  const cards = [getSourceColumn(uncollected, move.from)?.cards.at(-move.count), uncollected.columns[move.to]?.cards.at(-1)];
  const card = cards.find((each) => each && collected.includes(each));
  return card && createLessonInputError('collectedFirst', card);
}

/** `parseSteps` from a position whose automatic collection is still to come. Its error names a collected card as the cause. */
export function parseLessonSteps(text: string, uncollectedStart: Position, rules: Rules): LineStep[] {
  const start = applyAutomaticMoves(uncollectedStart, rules).position;
  const result = catchInputError(() => parseSteps(text, start, rules));
  if (!(result instanceof SpideretteError)) return result;
  if (result.code !== 'badStep') throw result;

  const tokens = splitMoveTokens(text, Infinity).slice(0, Number(result.values.step));
  const written = catchInputError(() => parseWrittenMove(tokens.pop() ?? ''));
  const played = parseSteps(tokens.join(' '), start, rules).filter(({ refusal }) => !refusal);
  const last = played.pop();
  const uncollected = last ? playMove(played.at(-1)?.position ?? start, last.move, withoutAutoCollect(rules)) : uncollectedStart;
  const reason = !(written instanceof SpideretteError) && findCollectedCard(written, uncollected, rules);
  throw reason ? createLessonError('badStep', { ...result.values, reason }) : result;
}
