import { html, nothing, type TemplateResult } from 'lit';

/** Path data for a 16 by 16 view box. */
const ICONS: Record<string, string> = {
  new: 'M8 3v10M3 8h10',
  undo: 'M6 3 3 6l3 3M3 6h7a3.5 3.5 0 0 1 0 7H7',
  redo: 'm10 3 3 3-3 3m3-3H6a3.5 3.5 0 0 0 0 7h3',
  rules: 'M8 4.5Q5.5 2.5 2 3v9q3.5-.5 6 1.5 2.5-2 6-1.5V3q-3.5-.5-6 1.5v9',
  daily: 'M2.5 3.5h11v10h-11zM2.5 6.5h11M5.5 2v2.5M10.5 2v2.5',
  hint: 'M6.5 14h3M6 11.5c0-2-2-2.5-2-5.5a4 4 0 0 1 8 0c0 3-2 3.5-2 5.5z',
  answer: 'M1.5 8Q8-.5 14.5 8 8 16.5 1.5 8M7 8a1 1 0 1 0 2 0 1 1 0 1 0-2 0',
  reset: 'M3 2v3.5h3.5M3 5.5A5.4 5.4 0 1 1 2.6 9',
  back: 'M10 3 5 8l5 5',
  forward: 'm6 3 5 5-5 5',
  play: 'm5 3 8 5-8 5z',
  pause: 'M5 3v10M11 3v10',
  menu: 'M8 2.5h.5v.5H8zM8 7.75h.5v.5H8zM8 13h.5v.5H8z',
  done: 'm3 8.5 3.5 3.5L13 4.5',
  close: 'm4 4 8 8M4 12l8-8',
  exit: 'M2 6h4V2M14 6h-4V2M2 10h4v4M14 10h-4v4',
  flag: 'M4 14V2.5h8.5l-2 3 2 3H4',
};

export const renderIcon = (name: string): TemplateResult | typeof nothing =>
  name in ICONS ? html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[name]} /></svg>` : nothing;

/** A button that shows only its icon. It uses `aria-disabled`, since `disabled` would drop the focus. A string for `disabled` is the reason. */
export const renderIconButton = (
  name: string,
  label: string,
  onClick: () => unknown,
  disabled: boolean | string = false,
): TemplateResult =>
  html`<button part="button" aria-label=${label} title=${typeof disabled === 'string' ? disabled : label} aria-disabled=${!!disabled} @click=${() => disabled || onClick()}>${renderIcon(name)}</button>`;

export const renderTextButton = (
  label: string,
  onClick: (event: Event) => unknown,
  kind: 'main' | 'plain' = 'plain',
): TemplateResult => html`<button part="button" class=${kind} @click=${onClick} .textContent=${label}></button>`;
