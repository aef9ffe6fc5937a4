import type { DealChoice } from '../../attributes/deal-choice.ts';
import { getDailyDealNumber } from '../../engine/daily.ts';
import { rulesFor, type RuleSet } from '../../engine/rules.ts';
import type { Score } from '../../game/game.ts';
import { hasProvenDailyDeals } from '../../game/rule-changes.ts';

export interface DealRequest {
  readonly deal: DealChoice;
  readonly ruleSet: RuleSet;
  /** The player asked for it, so it is saved before its first move. */
  readonly isChosen?: boolean;
  /** It comes from a shared link, so it never restarts the game in progress. */
  readonly isShared?: boolean;
  /** The current game is put aside. Otherwise it is given up. */
  readonly keepsGame?: boolean;
  readonly scoreToBeat?: Score;
}

/** The day whose daily deal `deal` asks for, if any. */
export function getRequestedDay(deal: DealChoice, today: string): string | undefined {
  if (typeof deal === 'object') return deal.day;
  return deal === 'daily' ? today : undefined;
}

/** Undefined for a random deal. */
export function getRequestedNumber({ deal, ruleSet }: DealRequest, today: string): number | undefined {
  const day = getRequestedDay(deal, today);
  if (day) return getDailyDealNumber(ruleSet.variant, day);
  return typeof deal === 'number' ? deal : undefined;
}

/**
 * The rules of "Today's deal". A daily page fixes them, and so do the page's own toggles for its variant. The player's toggles
 * are left out, since with them the deal is not proven winnable, unless they only choose a level that is.
 */
export function getDailyRuleSet({ deal, ruleSet }: DealRequest, current: RuleSet): RuleSet {
  const { variant, rules } = current;
  const isPageVariant = ruleSet.variant === variant;
  if (deal === 'daily' || (isPageVariant && !hasProvenDailyDeals(ruleSet))) return ruleSet;
  if (hasProvenDailyDeals(current)) return { variant, rules };
  return isPageVariant ? ruleSet : { variant, rules: rulesFor(variant) };
}
