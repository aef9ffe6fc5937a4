import { html, type TemplateResult } from 'lit';
import { offersSafeCollection } from '../../engine/safe-collect.ts';
import { CARD_BACK_CHOICES, TABLE_CHOICES } from '../../storage/format.ts';
import { isCardBackSetByPage, isTableSetByPage } from '../frame/look.ts';
import type { Ui } from '../ui.ts';
import { renderCheckbox, renderSelect } from './fields.ts';

const BOOLEAN_SETTINGS = ['fourColor', 'leftHanded', 'oneTap', 'safeCollect', 'showsClock', 'sound', 'fairHints'] as const;

function renderLookSettings(ui: Ui): TemplateResult {
  const { t } = ui;
  const { settings } = ui.session;
  const tables = TABLE_CHOICES.map((name) => [name, t(name === 'classic' ? 'green' : name)] as const);
  const backs = CARD_BACK_CHOICES.map((name) => [name, t(name === 'default' ? 'defaultBack' : name)] as const);
  return html`${isTableSetByPage(ui) ? '' : renderSelect(t('tableLabel'), tables, settings.values.table, (table) => settings.saveChoices({ table }))}
    ${isCardBackSetByPage(ui) ? '' : renderSelect(t('cardBack'), backs, settings.values.cardBack, (cardBack) => settings.saveChoices({ cardBack }))}`;
}

function renderSettings(ui: Ui): TemplateResult {
  const { settings, fullGame, store } = ui.session;
  const renderSetting = (name: (typeof BOOLEAN_SETTINGS)[number]) => {
    const isLocked = name === 'fairHints' && settings.isFairnessLocked;
    return renderCheckbox(ui.t(name), settings.values[name], (isOn) => settings.saveChoices({ [name]: isOn }), isLocked);
  };
  const hasSafeCollection = !!fullGame && !!store.game && offersSafeCollection(store.game.rules);
  const names = BOOLEAN_SETTINGS.filter((name) => name !== 'safeCollect' || hasSafeCollection);
  return html`${renderLookSettings(ui)} ${names.map(renderSetting)}`;
}

export const openSettingsDialog = (ui: Ui): void => ui.dialogs.open({ title: 'settings', render: () => renderSettings(ui) });
