import { html, type TemplateResult } from 'lit';
import { getColumnCount, hasWaste, type Rules } from '../../engine/rules.ts';
import type { StringKey } from '../../text/locales/en.ts';
import { enKeys } from '../../text/locales/en-keys.ts';
import { addEnglishStrings, type Translate } from '../../text/translate.ts';
import { CONTROL_KEYS } from '../commands/keys.ts';
import type { Ui } from '../ui.ts';

addEnglishStrings(enKeys);

export type Shortcut = readonly [keys: string, action: string];

/** The list of the dialog and of `<spiderette-keys>`. It leaves out the controls that the page of `ui` has disabled. */
export function listShortcuts(t: Translate, rules: Rules, ui?: Ui): Shortcut[] {
  const controls = (Object.keys(CONTROL_KEYS) as (keyof typeof CONTROL_KEYS)[]).filter((name) => ui?.allowsControl(name) ?? true);
  const columnCount = getColumnCount(rules);
  const rows: (readonly [keys: string, action: StringKey])[] = [
    ['\u2190 \u2192 \u2191 \u2193', 'keyArrows'],
    ['Enter', 'keyEnter'],
    [columnCount > 9 ? '1\u20139 0' : `1\u2013${columnCount}`, 'keyDigits'],
    ...(hasWaste(rules) ? [['W', 'keyWaste'] as const] : []),
    [columnCount > 9 ? 'C' : 'C 0', 'keyZero'],
    [t('space'), 'hintDeal'],
    ...controls.map((name) => [CONTROL_KEYS[name], name] as const),
    ['Esc', 'keyEscape'],
  ];
  return rows.map(([keys, action]) => [keys, t(action).replace(/\.$/, '')]);
}

export const renderShortcuts = (shortcuts: readonly Shortcut[]): TemplateResult =>
  html`<dl class="keys" part="keys">
    ${shortcuts.map(
      ([keys, action]) =>
        html`<dt>${keys.split(' ').map((key) => html`<kbd part="key" .textContent=${key}></kbd>`)}</dt>
          <dd part="action" .textContent=${action}></dd>`,
    )}
  </dl>`;

export const openKeysDialog = (ui: Ui, rules: Rules): void =>
  ui.dialogs.open({ title: 'keys', render: () => renderShortcuts(listShortcuts(ui.t, rules, ui)) });
