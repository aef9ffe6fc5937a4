import { signal, type Signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit';
import { hasWaste, isSameRuleSet, rulesFor, TOGGLE_NAMES, TOGGLES, VARIANT_NAMES } from '../../engine/rules.ts';
import type { Rules, RuleSet, Toggle, Variant } from '../../engine/rules.ts';
import type { Game } from '../../game/game.ts';
import type { SettingValues } from '../../session/settings.ts';
import { getLeaveConsequence, startChosenDeal } from '../commands/choose-deal.ts';
import { formatToggleValue } from '../common/format.ts';
import type { Ui } from '../ui.ts';
import { renderCheckbox, renderRadioGroup, renderSelect } from './fields.ts';

/** The main games first. */
const VARIANT_ORDER = [...new Set<Variant>(['spiderette', 'spidike', 'spider', 'klondike', ...VARIANT_NAMES])];

function setToggle(draft: Signal<RuleSet>, name: Toggle, value: Rules[Toggle]): void {
  draft.value = { ...draft.value, rules: { ...draft.value.rules, [name]: value } };
}

function renderToggle({ t }: Ui, draft: Signal<RuleSet>, name: Toggle): TemplateResult {
  const value = draft.value.rules[name];
  if (typeof value === 'boolean') return renderCheckbox(t(name), value, (isOn) => setToggle(draft, name, isOn));
  const options = TOGGLES[name].map((option) => [option as typeof value, formatToggleValue(t, option)] as const);
  return renderSelect(t(name), options, value, (next) => setToggle(draft, name, next));
}

function renderGameChoice({ t }: Ui, draft: Signal<RuleSet>): TemplateResult {
  const { variant, rules } = draft.value;
  const variants = VARIANT_ORDER.map((name) => [name, t(name)] as const);
  const draws = (['draw-1', 'draw-3'] as const).map((mode) => [mode, t(mode)] as const);
  const suitCounts = TOGGLES.suits.toReversed().map((count) => [count, t('suitCount', { count })] as const);
  const level = hasWaste(rules)
    ? renderRadioGroup<Rules['stockMode']>(t('stock'), draws, rules.stockMode, (mode) => setToggle(draft, 'stockMode', mode))
    : renderRadioGroup(t('suits'), suitCounts, rules.suits, (count) => setToggle(draft, 'suits', count));
  return html`${renderRadioGroup(t('variant'), variants, variant, (name) => (draft.value = { variant: name, rules: rulesFor(name) }))} ${level}`;
}

function renderDealChoice({ t }: Ui, deals: Signal<SettingValues['deals']>): TemplateResult {
  const options = (['any', 'winnable', 'easy'] as const).map((name) => [name, t(name === 'any' ? 'anyDeals' : name)] as const);
  return html`${renderRadioGroup(t('deals'), options, deals.value, (next) => (deals.value = next))}
    <p class="note" .textContent=${t('dealsNote')}></p>`;
}

function renderMoreRules(ui: Ui, draft: Signal<RuleSet>): TemplateResult {
  // Without a waste, the suits have a row of their own.
  const names = TOGGLE_NAMES.filter((name) => name !== 'suits' || hasWaste(draft.value.rules));
  return html`<details>
    <summary .textContent=${ui.t('more')}></summary>
    ${names.map((name) => renderToggle(ui, draft, name))}
  </details>`;
}

/** Offers the game, its level and the kind of deal. It opens with the last choice, and its button confirms leaving `game`. */
export function openNewGameDialog(ui: Ui, game: Game): void {
  const { settings } = ui.session;
  const draft = signal<RuleSet>({ variant: game.variant, rules: game.rules });
  const deals = signal(settings.values.deals);
  const startGame = () => {
    if (deals.value !== settings.values.deals) settings.saveChoices({ deals: deals.value });
    startChosenDeal(ui, { deal: 'random', ruleSet: draft.value });
  };
  ui.dialogs.open({
    title: 'new',
    render() {
      const offersRules = ui.showsControl('rules');
      const consequence = getLeaveConsequence(ui);
      return html`<div class="chooser">
          ${offersRules ? renderGameChoice(ui, draft) : ''} ${ui.showsControl('settings') ? renderDealChoice(ui, deals) : ''}
          ${offersRules ? renderMoreRules(ui, draft) : ''}
        </div>
        <footer class="confirmation">
          <p id="note" .textContent=${consequence ? ui.t(consequence === 'leaveNote' ? 'replaceNote' : 'replaceNoLoss') : ''}></p>
          <button part="button" class="main" autofocus @click=${startGame} .textContent=${ui.t(isSameRuleSet(draft.value, game) ? 'start' : 'applyRules')}></button>
        </footer>`;
    },
  });
}
