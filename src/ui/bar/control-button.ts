import { html, nothing, type TemplateResult } from 'lit';
import { getDisabledReason, runCommand } from '../commands/commands.ts';
import type { CommandName } from '../../attributes/controls.ts';
import { renderIcon } from '../common/buttons.ts';
import type { Ui } from '../ui.ts';

export interface ControlModel {
  readonly name: CommandName;
  readonly icon: string;
  readonly label: string;
  /** Shows in place of the icon and `label`, which stays the accessible name. */
  readonly shortLabel?: string;
  /** Undefined while the control is enabled. */
  readonly disabledReason?: string;
}

/** The models of those of `names` that have a button. */
export function selectControls(ui: Ui, names: readonly CommandName[]): ControlModel[] {
  return names
    .filter((name) => ui.showsControl(name))
    .map((name) => {
      const icon = name === 'play' && ui.session.demo?.isPlaying ? 'pause' : name;
      const label = ui.t(name === 'fullscreen' && ui.isFullScreen ? 'exit' : icon);
      const reason = getDisabledReason(name, ui);
      return {
        name,
        icon,
        label,
        shortLabel: name === 'answer' ? ui.t('answerShort') : undefined,
        disabledReason: reason && ui.t(reason),
      };
    });
}

/** It uses `aria-disabled`: `disabled` would drop the focus, and the board's keys would stop working. */
export function renderControlButton(ui: Ui, control: ControlModel, beforeRun?: (event: MouseEvent) => void): TemplateResult {
  const { name, icon, label, shortLabel, disabledReason } = control;
  const handleClick = (event: MouseEvent) => {
    beforeRun?.(event);
    runCommand(name, ui, true);
  };
  return html`<button part="button" class=${name} aria-label=${shortLabel ? label : nothing} aria-disabled=${!!disabledReason} aria-description=${disabledReason ?? nothing} @click=${handleClick}>${shortLabel ? '' : renderIcon(icon)}<span .textContent=${shortLabel ?? label}></span></button>`;
}
