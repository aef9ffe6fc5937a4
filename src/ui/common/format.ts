import { html, type TemplateResult } from 'lit';
import { hasWaste, LAYOUTS, type RuleSet, type Toggle } from '../../engine/rules.ts';
import type { Score } from '../../game/game.ts';
import { getChangedToggles } from '../../game/rule-changes.ts';
import type { StringKey } from '../../text/locales/en.ts';
import type { Translate } from '../../text/translate.ts';
import { deserializeRules, type SavedGame } from '../../storage/format.ts';
import type { Stats } from '../../storage/stats.ts';

const padTwoDigits = (count: number) => `${count}`.padStart(2, '0');

/** `4:07`, or `1:04:07` past an hour. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000) % 60;
  const minutes = Math.floor(ms / 60_000) % 60;
  const hours = Math.floor(ms / 3_600_000);
  return hours ? `${hours}:${padTwoDigits(minutes)}:${padTwoDigits(seconds)}` : `${minutes}:${padTwoDigits(seconds)}`;
}

export const formatScore = (t: Translate, { moveCount, elapsedMs }: Score): string =>
  `${t('moveCount', { count: moveCount })} \u00b7 ${formatTime(elapsedMs)}`;

export function formatToggleValue(t: Translate, value: string | number | boolean): string {
  if (typeof value === 'boolean') return t(value ? 'on' : 'off');
  // As a string key, `spider` names the variant.
  if (value === 'spider') return t('twoDecks');
  return typeof value === 'number' ? `${value}` : t(value as StringKey);
}

/** The variant's name with its suits or draw, and the other toggles that differ from it. */
function splitRuleSet(t: Translate, { variant, rules }: RuleSet): { nameParts: string[]; otherToggles: Toggle[] } {
  const { suits, ...changed } = getChangedToggles(rules, variant);
  const namesSuits = suits ?? LAYOUTS[rules.layout].deckCount > 1;
  return {
    nameParts: [
      t(variant),
      ...(namesSuits ? [t('suitCount', { count: rules.suits })] : []),
      ...(hasWaste(rules) ? [t(rules.stockMode)] : []),
    ],
    otherToggles: (Object.keys(changed) as Toggle[]).filter((name) => name !== 'stockMode' || !hasWaste(rules)),
  };
}

/** A short name for the rules. It says that further toggles differ, but not which. */
export function formatGameName(t: Translate, ruleSet: RuleSet): string {
  const { nameParts, otherToggles } = splitRuleSet(t, ruleSet);
  return [...nameParts, ...(otherToggles.length ? [t('customRules')] : [])].join(' \u00b7 ');
}

/** The variant's name, and each toggle that differs from it. */
export function formatRuleSet(t: Translate, ruleSet: RuleSet): string {
  const { nameParts, otherToggles } = splitRuleSet(t, ruleSet);
  return [...nameParts, ...otherToggles.map((name) => `${t(name)}: ${formatToggleValue(t, ruleSet.rules[name])}`)].join(
    ' \u00b7 ',
  );
}

/** The rules, and the deal's date or number. */
export function formatDeal(t: Translate, ruleSet: RuleSet, deal: string | number): string {
  return `${formatRuleSet(t, ruleSet)} \u00b7 ${typeof deal === 'string' ? deal : t('dealNumber', { number: `${deal}` })}`;
}

export const formatSavedDeal = (t: Translate, { variant, rules, day, deal }: SavedGame): string =>
  formatDeal(t, { variant, rules: deserializeRules(rules) }, day ?? deal);

export type Figure = readonly [label: string, value: string];

export const renderFigures = (figures: readonly Figure[]): TemplateResult =>
  html`<dl class="stats" part="stats">
    ${figures.map(
      ([label, value]) =>
        html`<div part="stat"><dt part="label" .textContent=${label}></dt><dd part="value" .textContent=${value}></dd></div>`,
    )}
  </dl>`;

/** The same figures in the menu and in `<spiderette-stats>`. */
export function formatStats(t: Translate, stats: Stats): Figure[] {
  const formatCount = (name: 'played' | 'won' | 'streak' | 'bestStreak') =>
    [t(name), stats[name].toLocaleString(t.lang)] as const;
  return [
    formatCount('played'),
    formatCount('won'),
    [t('winRate'), stats.winRate.toLocaleString(t.lang, { style: 'percent' })],
    formatCount('streak'),
    formatCount('bestStreak'),
    [t('bestTimeMs'), stats.bestTimeMs === null ? '\u2013' : formatTime(stats.bestTimeMs)],
  ];
}
