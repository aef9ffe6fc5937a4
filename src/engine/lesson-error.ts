// Mistakes in what a writer gives a demo: its position, line, task and highlights. A full game needs none of these messages.
import type { Values } from '../util/interpolate.ts';
import { quoteInput, SpideretteError } from './error.ts';
import { LESSON_ERROR_MESSAGES, type LessonErrorCode } from './lesson-error-messages.ts';

export const createLessonError = (code: LessonErrorCode, values: Values = {}): SpideretteError =>
  new SpideretteError(code, values, LESSON_ERROR_MESSAGES[code]);

/** Creates an error that quotes `input`. */
export function createLessonInputError(code: LessonErrorCode, input: unknown, values?: Values): SpideretteError {
  const text = quoteInput(input);
  return text ? createLessonError(code, { ...values, text }) : new SpideretteError('blankText');
}
