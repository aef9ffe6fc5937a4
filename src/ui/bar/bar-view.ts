import { html } from 'lit';
import { BAR_CONTROLS, listIconControls, MENU_CONTROLS } from '../../attributes/controls.ts';
import { runCommand } from '../commands/commands.ts';
import type { CommandName } from '../../attributes/controls.ts';
import { renderIconButton } from '../common/buttons.ts';
import { TemplateView } from '../common/template-view.ts';
import { renderControlButton, selectControls, type ControlModel } from './control-button.ts';
import { Menu, type MenuModel } from './menu.ts';

/** A demo shows up to this many menu items as buttons in the bar. */
const MAX_INLINE_ITEMS = 2;

/** The menu items that the wide bar of a full game also shows, each beside its related button. */
const RELATED_CONTROLS: Partial<Record<CommandName, CommandName>> = { new: 'daily', undo: 'redo' };

interface BarModel {
  readonly iconControls: readonly ControlModel[];
  readonly labelledControls: readonly ControlModel[];
  readonly hasInfo: boolean;
  /** The label of the button that exits full screen. */
  readonly exitLabel?: string;
  readonly menu?: MenuModel;
}

/** The buttons and the menu. */
export class BarView extends TemplateView<BarModel> {
  readonly #menu = new Menu(() => this.performUpdate());

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#menu.reset();
  }

  protected selectModel(): BarModel {
    const { ui } = this;
    const menuItems = MENU_CONTROLS.filter((name) => ui.showsControl(name));
    const isInline = !!ui.session.demo && menuItems.length <= MAX_INLINE_ITEMS;
    const barControls = BAR_CONTROLS.flatMap((name) => {
      const relatedName = !ui.session.demo && ui.showsControl(name) && RELATED_CONTROLS[name];
      return relatedName ? [name, relatedName] : name;
    });
    const iconNames = listIconControls((name) => ui.showsControl(name));
    const answer = iconNames.length ? [] : (['answer'] as const);
    return {
      iconControls: selectControls(ui, iconNames),
      labelledControls: selectControls(ui, [...answer, ...barControls, ...(isInline ? menuItems : []), 'reset']),
      hasInfo: ui.showsControl('info'),
      exitLabel: ui.isFullScreen ? ui.t('exit') : undefined,
      menu: menuItems.length && !isInline ? this.#menu.selectModel(ui) : undefined,
    };
  }

  protected renderModel({ iconControls, labelledControls, hasInfo, exitLabel, menu }: BarModel): unknown {
    const { ui } = this;
    const renderIconControl = ({ name, icon, label, disabledReason }: ControlModel) =>
      renderIconButton(icon, label, () => runCommand(name, ui), disabledReason);
    return html`${iconControls.map(renderIconControl)}${labelledControls.map((control) => renderControlButton(ui, control))}
      ${hasInfo ? html`<spiderette-info class="info" part="info"></spiderette-info>` : ''}
      ${exitLabel ? renderIconButton('exit', exitLabel, () => ui.setFullScreen(false)) : ''}
      ${menu ? this.#menu.render(ui, menu) : ''}`;
  }
}
