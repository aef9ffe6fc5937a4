// The rules of one game as steps, or those in which two games differ.
import { AttributeError } from '../attributes/game-config.ts';
import { catchInputError, SpideretteError } from '../engine/error.ts';
import { allowsReturn, hasWaste, parseVariant, rulesFor, type Rules, type RuleSet, type Toggle } from '../engine/rules.ts';
import { normalizeText } from '../engine/text.ts';
import { hasStandardRules } from '../game/rule-changes.ts';
import { en } from '../text/locales/en.ts';
import { enRules } from '../text/locales/en-rules.ts';
import { addEnglishStrings, type Translate } from '../text/translate.ts';
import { createRuleDemo, type RuleDemo } from './demo.ts';
import { canDealOnEmpty, SENTENCES } from './sentences.ts';

addEnglishStrings({ ...en, ...enRules });

/** One game's version of a rule. */
export interface RuleCase {
  /** The game's name. Only a comparison has it. */
  readonly name?: string;
  readonly text: string;
  readonly demo: RuleDemo;
}

export interface RuleStep {
  readonly rule: Toggle;
  readonly heading: string;
  /** One, or two in a comparison. */
  readonly cases: readonly RuleCase[];
}

export interface Rulebook {
  readonly steps: readonly RuleStep[];
  /** Says that a comparison has found no difference. */
  readonly note?: string;
}

const STEP_ORDER = Object.keys(SENTENCES) as Toggle[];

/** A single game's steps leave out the rules that its player would never ask about. */
function isRelevant(rule: Toggle, rules: Rules): boolean {
  if (rule === 'suits') return rules.suits < 4;
  if (rule === 'dealOnEmpty') return !hasWaste(rules);
  return rule !== 'foundationReturn' || rules.goal === 'foundations';
}

/** Two of the toggles have no effect under some values of the others. */
const getEffectiveRules = (rules: Rules): Rules => ({
  ...rules,
  dealOnEmpty: canDealOnEmpty(rules),
  foundationReturn: allowsReturn(rules),
});

function describeRule(t: Translate, rule: Toggle, rules: Rules): string {
  const sentences = SENTENCES[rule](rules).map(([key, values]) => t(key, values));
  // A full-width full stop is not followed by a space.
  return sentences.join(' ').replaceAll('\u3002 ', '\u3002');
}

function isDifferent(t: Translate, rule: Toggle, first: Rules, second: Rules): boolean {
  const hasOtherValue = getEffectiveRules(first)[rule] !== getEffectiveRules(second)[rule];
  return hasOtherValue && describeRule(t, rule, first) !== describeRule(t, rule, second);
}

/** Reads the `compare` attribute. Throws an `AttributeError` if it is neither blank nor a variant. */
export function parseComparison(input: string | null | undefined): RuleSet | undefined {
  if (!normalizeText(input ?? '', Infinity)) return undefined;
  const variant = catchInputError(() => parseVariant(input));
  if (variant instanceof SpideretteError) throw new AttributeError('compare', variant);
  return { variant, rules: rulesFor(variant) };
}

/** With `other`, the steps are only those in which it differs from `ruleSet`. */
export function createRulebook(t: Translate, ruleSet: RuleSet, other?: RuleSet): Rulebook {
  const formatName = (each: RuleSet) =>
    hasStandardRules(each) ? t(each.variant) : t('changedRules', { variant: t(each.variant) });
  const createCase = (rule: Toggle, each: RuleSet): RuleCase => ({
    name: other && formatName(each),
    text: describeRule(t, rule, each.rules),
    demo: createRuleDemo(t, rule, each),
  });
  const shownRules = STEP_ORDER.filter((rule) =>
    other ? isDifferent(t, rule, ruleSet.rules, other.rules) : isRelevant(rule, ruleSet.rules),
  );
  const steps = shownRules.map((rule) => ({
    rule,
    heading: t(`heading-${rule}`),
    cases: [ruleSet, other ?? []].flat().map((each) => createCase(rule, each)),
  }));
  return {
    steps,
    note: other && !steps.length ? t('sameRules', { first: formatName(ruleSet), second: formatName(other) }) : undefined,
  };
}
