import { __, sprintf } from '@wordpress/i18n';
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Attributes, Field } from '../model/options.ts';

export const getInput = ({ target }: Event) => target as HTMLInputElement;

export const renderButton = (label: string, action: () => void, isEnabled = true): unknown =>
  // `aria-disabled` keeps the button focusable, so that disabling it does not drop keyboard focus.
  html`<button type="button" aria-disabled=${!isEnabled} @click=${() => isEnabled && action()}>${label}</button>`;

export const renderRemoveButton = (subject: string, action: () => void): unknown =>
  html`<button type="button" class="remove" aria-label=${sprintf(__('Remove %s', 'spiderette-game'), subject)} title=${__('Remove', 'spiderette-game')} @click=${action}>×</button>`;

export const renderChip = (label: string, remove: () => void): unknown =>
  html`<li class="chip">${label}${renderRemoveButton(label, remove)}</li>`;

export const renderCheckbox = (label: string, isChecked: boolean, set: (isChecked: boolean) => void, name?: string): unknown =>
  html`<label class="check">
    <input type="checkbox" name=${name ?? nothing} .checked=${live(isChecked)} @change=${(event: Event) => set(getInput(event).checked)} />
    ${label}
  </label>`;

export const renderRadio = (name: string, label: unknown, isChecked: boolean, onSelect: () => void): unknown =>
  html`<label class="check"><input type="radio" name=${name} .checked=${live(isChecked)} @change=${onSelect} /><span>${label}</span></label>`;

/** A radio group styled as tabs. Names in `flagged` get a marker. */
export function renderTabs<Name extends string>(
  label: string,
  titles: Readonly<Record<Name, string>>,
  selected: Name,
  onSelect: (name: Name) => void,
  flagged: readonly (Name | undefined)[] = [],
): unknown {
  const renderTitle = (name: Name) => html`<span class=${flagged.includes(name) ? 'flagged' : ''}>${titles[name]}</span>`;
  return html`<div class="tabs" role="radiogroup" aria-label=${label}>
    ${(Object.keys(titles) as Name[]).map((name) => renderRadio(label, renderTitle(name), name === selected, () => onSelect(name)))}
  </div>`;
}

export function renderField(field: Field, change: (attributes: Attributes, fieldName?: string) => void): unknown {
  const { name, label } = field;
  switch (field.type) {
    case 'switch':
      return renderCheckbox(label, field.value, (isChecked) => change(field.set(isChecked)), name);
    case 'choice':
      return html`<label>
        ${label}
        <select name=${name} @change=${(event: Event) => change(field.set(getInput(event).value))}>
          ${field.choices.map(({ value, label }) => html`<option value=${value} .selected=${live(value === field.value)}>${label}</option>`)}
        </select>
      </label>`;
    case 'text':
      return html`<label>
        ${label}
        <input
          name=${name}
          placeholder=${field.example ?? nothing}
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          .value=${live(field.value)}
          @input=${(event: Event) => change(field.set(getInput(event).value), name)}
        />
      </label>`;
    case 'list': {
      const createToggleHandler = (value: string) => (isChecked: boolean) => change(field.toggle(value, isChecked));
      return html`<fieldset name=${name}>
        <legend>${label}</legend>
        <div class="fields">${field.choices.map(({ value, label }) => renderCheckbox(label, field.value.includes(value), createToggleHandler(value)))}</div>
      </fieldset>`;
    }
  }
}
