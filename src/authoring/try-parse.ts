import { catchInputError, SpideretteError } from '../engine/error.ts';

/** The result of `parse`, or undefined if it throws a `SpideretteError`. */
export function tryParse<Result>(parse: () => Result): Result | undefined {
  const result = catchInputError(parse);
  return result instanceof SpideretteError ? undefined : result;
}
