// No panel is a <form>: a sandboxed frame may not submit one.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export const renderCheckbox = (
  label: string,
  checked: boolean,
  onChange: (checked: boolean) => void,
  isDisabled = false,
): TemplateResult =>
  html`<label>
    <span .textContent=${label}></span>
    <input type="checkbox" .checked=${live(checked)} ?disabled=${isDisabled} @change=${(event: Event) => onChange((event.target as HTMLInputElement).checked)} />
  </label>`;

export function renderSelect<Value extends string | number>(
  label: string,
  options: readonly (readonly [value: Value, name: string])[],
  current: Value,
  onChange: (value: Value) => void,
): TemplateResult {
  const handleChange = ({ target }: Event) => onChange(options[(target as HTMLSelectElement).selectedIndex]?.[0] ?? current);
  return html`<label>
    <span .textContent=${label}></span>
    <select @change=${handleChange}>
      ${options.map(([value, name]) => html`<option value=${value} .selected=${live(value === current)} .textContent=${name}></option>`)}
    </select>
  </label>`;
}

/** A row of buttons of which one is chosen. `label` must be unique in its dialog. */
export const renderRadioGroup = <Value extends string | number>(
  label: string,
  options: readonly (readonly [value: Value, name: string])[],
  current: Value,
  onChange: (value: Value) => void,
): TemplateResult =>
  html`<div class="choices" role="radiogroup" aria-label=${label}>
    ${options.map(
      ([value, name]) =>
        html`<label><input type="radio" name=${label} .checked=${live(value === current)} @change=${() => onChange(value)} /><span .textContent=${name}></span></label>`,
    )}
  </div>`;

/** Text for the player to copy, which is selected when it gets the focus. */
export function renderCopyField(label: string, text: string): TemplateResult {
  const selectAll = ({ target }: Event) => (target as HTMLTextAreaElement).select();
  return html`<textarea readonly autofocus rows="5" aria-label=${label} .value=${text} @focus=${selectAll}></textarea>`;
}
