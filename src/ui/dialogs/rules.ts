import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { RuleSet } from '../../engine/rules.ts';
import { formatRuleSet } from '../common/format.ts';
import type { Ui } from '../ui.ts';

/** The steps of `<spiderette-rules>`, with the board's own look and strings. */
export function openRulesDialog(ui: Ui, ruleSet: RuleSet): void {
  const { config, settings } = ui.session;
  const inputs = {
    variant: ruleSet.variant,
    ...ruleSet.rules,
    theme: config?.values.theme,
    fourColor: settings.values.fourColor,
    strings: Reflect.get(ui.host.element, 'strings') as unknown,
  };
  const setInputs = (element?: Element) => element && Object.assign(element, inputs);
  ui.dialogs.open({
    title: 'rules',
    render: () =>
      html`<p .textContent=${formatRuleSet(ui.t, ruleSet)}></p>
        <spiderette-rules exportparts="step" ${ref(setInputs)}></spiderette-rules>`,
  });
}
