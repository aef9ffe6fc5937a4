// Resolves a move written in a task, a prose button or a wrong answer.
import { catchInputError, SpideretteError } from '../engine/error.ts';
import { completeMove, parseWrittenMove, type WrittenMove } from '../engine/move-notation.ts';
import { getRefusal } from '../engine/moves.ts';
import { playMove } from '../engine/play.ts';
import type { Move, Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import {
  createCardMove,
  isMoveApplied,
  matchesCardMove,
  findLegalCandidate,
  listCandidateMoves,
  listCompletions,
  type BoundMove,
  type CardMove,
} from './card-move.ts';
import { getPositionAtStep, type WrittenLine } from './line.ts';

/** Whether its columns exist and are distinct. */
export function fitsColumns(move: WrittenMove, columnCount: number): boolean {
  if (move.type === 'deal') return true;
  const columns = [move.type !== 'return' && move.from, move.type !== 'collect' && move.to].filter(
    (pile) => typeof pile === 'number',
  );
  return new Set(columns).size === columns.length && columns.every((column) => column >= 0 && column < columnCount);
}

/** The error for a return that names no card, if several are legal in `position`. */
export function findAmbiguity(written: WrittenMove, position: Position, rules: Rules): SpideretteError | undefined {
  const result = catchInputError(() => completeMove(written, position, rules));
  return result instanceof SpideretteError && result.code === 'ambiguousReturn' ? result : undefined;
}

/** Binds `written` to its cards in `position`, if it means exactly one legal move there. */
export function resolveLegalMove(written: WrittenMove, position: Position, rules: Rules): BoundMove | undefined {
  const [move, other] = listCompletions(written, position, rules).filter((each) => !getRefusal(position, each, rules));
  return move && !other ? { move, written: position } : undefined;
}

/** Binds `written` to its cards at the opening step, at the start, and at each step of the line that matches it. */
export function listInterpretations(written: WrittenMove, lesson: WrittenLine, rules: Rules): CardMove[] {
  const inPositions = [lesson.openingStep, 0].flatMap(
    (step) => resolveLegalMove(written, getPositionAtStep(lesson, step), rules) ?? [],
  );
  const inLine = lesson.line.flatMap(({ move }, step) => {
    const before = getPositionAtStep(lesson, step);
    return matchesCardMove({ move: written }, move, before, rules) ? createCardMove(move, before) : [];
  });
  return [...inPositions, ...inLine];
}

/** Binds `written` to its cards at each of the `played` moves that matches it. */
function listPlayedInterpretations(written: WrittenMove, start: Position, played: readonly Move[], rules: Rules): CardMove[] {
  const interpretations = [];
  let position = start;
  for (const move of played) {
    if (matchesCardMove({ move: written }, move, position, rules)) interpretations.push(createCardMove(move, position));
    position = playMove(position, move, rules);
  }
  return interpretations;
}

export type ButtonMove =
  { readonly move: Move; readonly isDone?: undefined } | { readonly isDone: true; readonly move?: undefined };

/**
 * Resolves a prose button in `position`: a move, legal or not, or `isDone` if its cards are already at their target.
 * A move that is illegal throughout `lesson` is identified by column numbers, until it occurs in `played`.
 * Throws if `text` is not a move, or is a return that could mean no card or several.
 */
export function resolveButtonMove(
  text: string,
  lesson: WrittenLine | undefined,
  position: Position,
  rules: Rules,
  played: readonly Move[] = [],
): ButtonMove {
  const written = parseWrittenMove(text);
  if (!lesson) return { move: completeMove(written, position, rules) };

  const interpretations = listInterpretations(written, lesson, rules);
  if (!interpretations.length) interpretations.push(...listPlayedInterpretations(written, lesson.start, played, rules));
  const pending = interpretations.filter((interpretation) => !isMoveApplied(interpretation, position));
  const byColumns = resolveLegalMove(written, position, rules)?.move;
  const isMeant = (move: Move) =>
    !interpretations.length || pending.some((interpretation) => matchesCardMove(interpretation, move, position, rules));
  if (byColumns && isMeant(byColumns)) return { move: byColumns };

  const legal = pending.map((interpretation) => findLegalCandidate(interpretation, position, rules)).find((move) => move);
  if (legal) return { move: legal };
  if (pending.length < interpretations.length) return { isDone: true };

  // Return the illegal move of the cards that the writer meant, so that the refusal names them.
  const opening = getPositionAtStep(lesson, lesson.openingStep);
  const refused = pending[0] ?? createCardMove(completeMove(written, opening, rules), opening);
  return { move: listCandidateMoves(refused, position, rules)[0] ?? completeMove(written, position, rules) };
}

/** Whether `move`, played in `before`, matches a wrong answer's `data-move`. False if `text` is not a move. */
export function matchesWrongMove(text: string, lesson: WrittenLine, before: Position, move: Move, rules: Rules): boolean {
  const written = catchInputError(() => parseWrittenMove(text));
  if (written instanceof SpideretteError) return false;
  const interpretations = listInterpretations(written, lesson, rules);
  if (!interpretations.length) return matchesCardMove({ move: written }, move, before, rules);
  return interpretations.some((interpretation) => matchesCardMove(interpretation, move, before, rules));
}
