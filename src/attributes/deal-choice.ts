import { parseDay } from '../engine/daily.ts';
import { parseDealNumber } from '../engine/deal.ts';
import { catchInputError, createInputError, SpideretteError } from '../engine/error.ts';
import { normalizeText } from '../engine/text.ts';

/** A number, a fresh random deal, today's deal, or the daily deal of a given day. */
export type DealChoice = number | 'random' | 'daily' | { readonly day: string };

export function parseDealChoice(input: unknown): DealChoice {
  const token = normalizeText(input).toLowerCase();
  if (token === 'random' || token === 'daily') return token;
  if (/^\d{4}\D+\d\d?\D+\d\d?$/.test(token)) return { day: parseDay(token) };
  const number = catchInputError(() => parseDealNumber(input));
  if (number instanceof SpideretteError) throw token ? createInputError('badDealChoice', input) : number;
  return number;
}
