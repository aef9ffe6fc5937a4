import { createInputError, SpideretteError } from './error.ts';

export const MAX_TEXT_LENGTH = 4000;

/** Normalizes the quotes, dashes, whitespace and invisible characters of typed text. Every parser calls it first. */
export function normalizeText(input: unknown, limit = MAX_TEXT_LENGTH): string {
  const text = String(input);
  if (text.length > limit) throw new SpideretteError('longText', { limit });
  return text
    .replace(/[\u2032\u2033]/g, '"')
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/^ ?["'\u2018-\u201f\u00ab\u00bb](.*)["'\u2018-\u201f\u00ab\u00bb] ?$/, '$1')
    .trim();
}

/** The items of a list written with spaces or commas. */
export const splitTokens = (text: string): string[] => text.match(/[^ ,]+/g) ?? [];

function normalizeChoice(value: unknown): string {
  // A hyphen in front is a minus sign, and stays.
  return normalizeText(value)
    .toLowerCase()
    .replace('colour', 'color')
    .replace(/[ _'\u2019]|(?!^)-/g, '');
}

/** The choice that `input` names, whatever its letter case, spaces and hyphens. */
export function parseChoice<T extends string | number>(input: unknown, choices: readonly T[]): T {
  // Most callers pass a choice itself, and normalizing each one is slow.
  if (choices.includes(input as T)) return input as T;
  const normalizedInput = normalizeChoice(input);
  const choice = choices.find((each) => normalizeChoice(each) === normalizedInput);
  if (choice === undefined) throw createInputError('badChoice', input, { choices: choices.join(', ') });
  return choice;
}

/** Returns true for the empty string, true, on, yes, 1 or `attributeName`, and false for false, off, no or 0. */
export function parseBoolean(input: unknown, attributeName = ''): boolean {
  const token = normalizeText(input).toLowerCase();
  if (['false', 'off', 'no', '0'].includes(token)) return false;
  if (['', 'true', 'on', 'yes', '1'].includes(token)) return true;
  if (attributeName && normalizeChoice(token) === normalizeChoice(attributeName)) return true;
  throw createInputError('badChoice', input, { choices: 'true, false' });
}
