import { TOGGLE_NAMES, VARIANTS, type Rules, type RuleSet, type Variant } from '../engine/rules.ts';
import { isEqual } from '../util/equality.ts';

/** The toggles in which `rules` differ from a variant's own. */
export function getChangedToggles(rules: Rules, variant: Variant): Partial<Rules> {
  const changed = TOGGLE_NAMES.filter((name) => rules[name] !== VARIANTS[variant][name]);
  return Object.fromEntries(changed.map((name) => [name, rules[name]]));
}

/** Besides a variant's own rules, its daily deals are proven winnable under each of these. */
const PROVEN_LEVELS: Partial<Record<Variant, readonly Partial<Rules>[]>> = {
  spider: [{ suits: 2 }, { suits: 1 }],
  klondike: [{ stockMode: 'draw-3' }],
};

export const hasProvenDailyDeals = ({ rules, variant }: RuleSet): boolean =>
  [{}, ...(PROVEN_LEVELS[variant] ?? [])].some((level) => isEqual(level, getChangedToggles(rules, variant)));

export const hasStandardRules = ({ rules, variant }: RuleSet): boolean => !Object.keys(getChangedToggles(rules, variant)).length;
