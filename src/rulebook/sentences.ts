// The sentences that state each rule, chosen from the rule row.
import { getDeckSize, getDeckSuits } from '../engine/deck.ts';
import { allowsReturn, getColumnCount, hasWaste, LAYOUTS, type Rules, type Toggle } from '../engine/rules.ts';
import type { enRules } from '../text/locales/en-rules.ts';
import type { Values } from '../util/interpolate.ts';

export type RuleStringKey = keyof typeof enRules;
export type Sentence = readonly [key: RuleStringKey, values?: Values];

/** Whether a card may go on the next higher one of its suit. */
export const canBuildInSuit = ({ build }: Rules): boolean => build === 'any-suit';

/** Whether any card of the deck may go on another. */
export const canBuild = (rules: Rules): boolean => canBuildInSuit(rules) || rules.suits > 1;

export const canDealOnEmpty = (rules: Rules): boolean => rules.dealOnEmpty || hasWaste(rules);

function getGroupSentence(rules: Rules): Sentence {
  if (canBuildInSuit(rules)) return [`groupMove-${rules.groupMove}`];
  return [canBuild(rules) && rules.groupMove === 'any-suit' ? 'groupMove-alternate-color' : 'groupMove-impossible'];
}

function listStockSentences(rules: Rules): Sentence[] {
  const stockSize = LAYOUTS[rules.layout].columnSizes.reduce((rest, size) => rest - size, getDeckSize(rules));
  const opening: Sentence = ['rule-stock', { count: stockSize }];
  if (rules.stockMode !== 'row') return [opening, [`rule-stock-${rules.stockMode}`], ['rule-stock-repeat']];
  const rest = stockSize % getColumnCount(rules);
  return [
    opening,
    [rest ? 'rule-stock-row-short' : 'rule-stock-row', { count: Math.ceil(stockSize / getColumnCount(rules)), rest }],
  ];
}

function listGoalSentences(rules: Rules): Sentence[] {
  const goal: Sentence = [`goal-${rules.goal}`, { count: getDeckSuits(rules).length }];
  return rules.goal === 'runs' && !canBuildInSuit(rules) ? [goal, ['goal-impossible']] : [goal];
}

/** In the order of the steps. */
export const SENTENCES: Readonly<Record<Toggle, (rules: Rules) => Sentence[]>> = {
  layout: ({ layout }) => [[`layout-${layout}`], ['rule-face-down']],
  suits: ({ suits }) => [[`suits-${suits}`]],
  build: (rules) => [[canBuild(rules) ? `rule-build-${rules.build}` : 'rule-build-impossible']],
  groupMove: (rules) => [getGroupSentence(rules)],
  emptyColumn: ({ emptyColumn }) => [[`emptyColumn-${emptyColumn}`]],
  stockMode: listStockSentences,
  dealOnEmpty: (rules) => [[canDealOnEmpty(rules) ? 'dealOnEmpty-true' : 'dealOnEmpty-false']],
  autoCollect: ({ goal, autoCollect }) => [
    [goal === 'runs' ? `autoCollect-${autoCollect}` : `autoCollect-${autoCollect}-foundations`],
  ],
  foundationReturn: (rules) => [[allowsReturn(rules) ? 'rule-return-allowed' : 'rule-return-refused']],
  goal: listGoalSentences,
};
