import type { StringKey } from './locales/en.ts';
import { interpolate, type Values } from '../util/interpolate.ts';
import { ModuleLoadError } from '../util/module-load-error.ts';
import { getEnglishString, type Translate } from './translate.ts';

/** Text that is translated when it is rendered, so that it follows a change of language. */
export type Message = (t: Translate) => string;

export const createMessage =
  (key: StringKey, values?: Values): Message =>
  (t) =>
    t(key, values);

/** An error that can be shown in any language. Its own `message` is in English. */
export class MessageError extends Error {
  override name = 'SpideretteError';
  readonly code: StringKey;
  readonly values: Values;

  constructor(code: StringKey, values: Values = {}) {
    super(interpolate(String(getEnglishString(code)), values));
    this.code = code;
    this.values = values;
  }
}

/** The message of an error from the engine or from here. Any other error is a bug, and is thrown again. */
export function getErrorMessage(error: unknown): Message {
  if (error instanceof ModuleLoadError) return createMessage('notLoaded');
  if (!(error instanceof Error) || error.name !== 'SpideretteError') throw error;
  const { code, values } = error as MessageError;
  return createMessage(code, values);
}
