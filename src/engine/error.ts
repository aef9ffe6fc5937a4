import { interpolate, type Values } from '../util/interpolate.ts';
import { ERROR_MESSAGES } from './error-messages.ts';
import type { LessonErrorCode } from './lesson-error-messages.ts';

export type GameErrorCode = keyof typeof ERROR_MESSAGES;
export type ErrorCode = GameErrorCode | LessonErrorCode;

/** Bad input or an illegal move. `code` is stable; `code` and `values` rebuild the message in any language. */
export class SpideretteError extends Error {
  override name = 'SpideretteError';
  readonly code: ErrorCode;
  readonly values: Values;

  constructor(code: GameErrorCode, values?: Values);
  constructor(code: ErrorCode, values: Values, template: string);
  constructor(code: ErrorCode, values: Values = {}, template = ERROR_MESSAGES[code as GameErrorCode]) {
    super(interpolate(template, values, (value) => (value instanceof Error ? value.message : String(value))));
    this.code = code;
    this.values = values;
  }
}

const MAX_QUOTE_LENGTH = 40;

/** `input` as trimmed text, truncated to `MAX_QUOTE_LENGTH`. */
export function quoteInput(input: unknown): string {
  const text = String(input).trim();
  return text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}...` : text;
}

/** Creates an error that quotes `input`. */
export function createInputError(code: GameErrorCode, input: unknown, values?: Values): SpideretteError {
  const text = quoteInput(input);
  return text ? new SpideretteError(code, { ...values, text }) : new SpideretteError('blankText');
}

/** Returns the result of `parse`, or the `SpideretteError` that it throws. */
export function catchInputError<Result>(parse: () => Result): Result | SpideretteError {
  try {
    return parse();
  } catch (error) {
    if (error instanceof SpideretteError) return error;
    throw error;
  }
}
