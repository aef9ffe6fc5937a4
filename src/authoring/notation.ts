// Lenient readers for notation that the writer is still editing.
import type { Card } from '../engine/cards.ts';
import { dealPosition } from '../engine/deal.ts';
import { catchInputError, type SpideretteError } from '../engine/error.ts';
import { getRefusal } from '../engine/moves.ts';
import { parseMove, splitMoveTokens } from '../engine/move-notation.ts';
import { parseSteps, type LineStep } from '../engine/line-notation.ts';
import type { Pile } from '../engine/piles.ts';
import { playMove } from '../engine/play.ts';
import { parsePosition } from '../engine/position-notation.ts';
import type { Move, Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { findMove } from '../lessons/card-move.ts';
import { parseHighlight } from '../lessons/highlight.ts';
import { evaluateTask } from '../lessons/judge.ts';
import { getPositionAtStep, type WrittenLine } from '../lessons/line.ts';
import { parseTask } from '../lessons/task.ts';
import { readRuleSet, type Attributes } from './attributes.ts';
import { readFixedDealNumber } from './setup.ts';
import { tryParse } from './try-parse.ts';

export { MAX_LINE_MOVES } from '../engine/line-notation.ts';
export { normalizeText } from '../engine/text.ts';
export { GOALS, type Goal } from '../lessons/task.ts';
export { getPositionAtStep };

/** The longest valid prefix of a line. */
export interface PlayableLine extends WrittenLine {
  readonly rules: Rules;
}

/** A highlight with each arrow resolved to a move in one position. */
export interface ResolvedHighlight {
  readonly cards: readonly Card[];
  readonly piles: readonly Pile[];
  readonly arrows: readonly Move[];
}

/** The items of a line, task or highlight. Empty if `text` is longer than `maxLength`, which `checkEmbed` reports. */
export const splitItems = (text = '', maxLength?: number): string[] => tryParse(() => splitMoveTokens(text, maxLength)) ?? [];

/** The position, or the error that says why it is invalid. */
export const readPosition = (text: string, rules: Rules): Position | SpideretteError =>
  catchInputError(() => parsePosition(text, rules));

/** One move, legal or not, with or without the `!` of a refused step. Undefined if `text` is not a move. */
export const readMove = (text: string, position: Position, rules: Rules): Move | undefined =>
  tryParse(() => parseMove(text.replace(/^!/, ''), position, rules));

/** Undefined if `attributes` has no valid position or fixed deal. */
export function readPlayableLine(attributes: Attributes): PlayableLine | undefined {
  const { rules } = readRuleSet(attributes);
  const dealNumber = readFixedDealNumber(attributes);
  const start =
    dealNumber === undefined ? tryParse(() => parsePosition(attributes.position ?? '', rules)) : dealPosition(dealNumber, rules);
  if (!start) return undefined;
  const line: LineStep[] = [];
  for (const text of splitItems(attributes.moves, Infinity)) {
    const steps = tryParse(() => parseSteps(text, line.at(-1)?.position ?? start, rules));
    if (!steps) break;
    line.push(...steps);
  }
  const openingStep = Math.min(Math.max(0, Math.trunc(Number(attributes.step)) || 0), line.length);
  return { start, line, rules, openingStep };
}

/** Resolves the valid items of a highlight, and skips the others. */
export function resolveHighlight(text: string | undefined, position: Position, rules: Rules): ResolvedHighlight {
  const items = splitItems(text).flatMap((item) => tryParse(() => parseHighlight(item, position, rules)) ?? []);
  return {
    cards: items.flatMap(({ cards }) => cards),
    piles: items.flatMap(({ piles }) => piles),
    arrows: items.flatMap(({ arrows }) => arrows).flatMap((arrow) => findMove(arrow, position, rules) ?? []),
  };
}

/** Whether the legal `move`, played at the line's opening step, advances the task. False if `taskText` is invalid. */
export function advancesTask(taskText: string, line: PlayableLine, move: Move): boolean {
  const task = tryParse(() => parseTask(taskText, line, line.rules));
  return !!task && evaluateTask(task, getPositionAtStep(line, line.openingStep), [move], line.rules).hasAdvanced;
}

/** For each column, how many of its cards stay face down through the line, the task's moves and `wrongMoves`. */
export function listUnrevealedCounts(attributes: Attributes, wrongMoves: readonly string[]): number[] {
  const line = readPlayableLine(attributes);
  if (!line) return [];
  const { start, rules } = line;
  const tasks = [attributes.task ?? '', ...wrongMoves].flatMap((text) => tryParse(() => parseTask(text, line, rules)) ?? []);
  const afterAnswers = tasks
    .flatMap(({ alternatives }) => alternatives.flat())
    .flatMap((objective) =>
      typeof objective === 'object' && objective.written && !getRefusal(objective.written, objective.move, rules)
        ? playMove(objective.written, objective.move, rules)
        : [],
    );
  const positions = [...line.line.map(({ position }) => position), ...afterAnswers];
  return start.columns.map(({ cards }, index) =>
    Math.min(cards.length, ...positions.map(({ columns }) => columns[index]?.hidden ?? 0)),
  );
}
