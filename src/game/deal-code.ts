// A deal with its rules, as one token that is safe in a URL: 123.spidike.suits-2, or 2027-01-03.spiderette.
import { toAttributeName } from '../attributes/definitions.ts';
import { parseDay } from '../engine/daily.ts';
import { parseDealNumber } from '../engine/deal.ts';
import { createInputError } from '../engine/error.ts';
import { parseToggle, parseVariant, rulesFor, TOGGLE_NAMES, type RuleSet } from '../engine/rules.ts';
import { normalizeText } from '../engine/text.ts';
import type { Game } from './game.ts';
import { getChangedToggles } from './rule-changes.ts';

export interface DealCode {
  readonly deal: number | { readonly day: string };
  /** Absent from a plain number, which is played under the board's own rules. */
  readonly ruleSet?: RuleSet;
}

export function formatDealCode({
  variant,
  rules,
  dealNumber,
  day,
}: Pick<Game, 'variant' | 'rules' | 'dealNumber' | 'day'>): string {
  const toggles = Object.entries(getChangedToggles(rules, variant)).map(([name, value]) => `${toAttributeName(name)}-${value}`);
  return [day ?? dealNumber, variant, ...toggles].join('.');
}

function parseRuleSet(text: string): RuleSet {
  const [name, ...toggles] = text.split(/[. ]+/).filter(Boolean);
  const variant = parseVariant(name);
  const entries = toggles.map((token) => {
    const toggle = TOGGLE_NAMES.find((each) => token.startsWith(`${toAttributeName(each)}-`));
    if (!toggle) throw createInputError('badChoice', token, { choices: TOGGLE_NAMES.map(toAttributeName).join(', ') });
    return [toggle, parseToggle(toggle, token.slice(toAttributeName(toggle).length + 1))];
  });
  return { variant, rules: rulesFor(variant, Object.fromEntries(entries)) };
}

/** Reads a code, a plain number or a date. */
export function parseDealCode(input: string): DealCode {
  const text = normalizeText(input);
  const [, start = text, rules] = /^(.*?\d)[. ]+([a-z].*)$/i.exec(text) ?? [];
  return {
    deal: /^\d{4}-/.test(start) ? { day: parseDay(start) } : parseDealNumber(start),
    ruleSet: rules ? parseRuleSet(rules.toLowerCase()) : undefined,
  };
}
