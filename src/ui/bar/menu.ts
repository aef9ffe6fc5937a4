import { signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit';
import { MENU_GROUPS } from '../../attributes/controls.ts';
import type { CommandName } from '../../attributes/controls.ts';
import { renderIcon } from '../common/buttons.ts';
import type { Ui } from '../ui.ts';
import { renderControlButton, selectControls, type ControlModel } from './control-button.ts';

const GROUP_NAMES = Object.keys(MENU_GROUPS) as (keyof typeof MENU_GROUPS)[];

interface GroupModel {
  readonly name: string;
  /** The top group has none. */
  readonly heading?: string;
  readonly controls: readonly ControlModel[];
}

export interface MenuModel {
  readonly label: string;
  /** Empty while the menu is closed. */
  readonly groups: readonly GroupModel[];
}

function moveFocus(event: KeyboardEvent): void {
  const items = [...(event.currentTarget as Element).querySelectorAll('button')].filter((item) => item.offsetWidth);
  const index = items.indexOf(event.target as HTMLButtonElement);
  const nextIndex = { ArrowDown: index + 1, ArrowUp: index - 1, Home: 0, End: -1 }[event.key];
  if (nextIndex === undefined) return;
  event.preventDefault();
  items.at(nextIndex % items.length)?.focus();
}

/** The menu and the button that opens it. */
export class Menu {
  readonly #renderNow: () => void;
  readonly #openPopover = signal<{ readonly element: HTMLElement; readonly listeners: AbortController }>();

  /** `renderNow` renders synchronously, since the items must exist when the popover opens. */
  constructor(renderNow: () => void) {
    this.#renderNow = renderNow;
  }

  selectModel(ui: Ui): MenuModel {
    const groups = (this.#openPopover.value ? GROUP_NAMES : []).map((name) => ({
      name,
      heading: name === 'menuTop' ? undefined : ui.t(name),
      controls: selectControls(ui, MENU_GROUPS[name]),
    }));
    return { label: ui.t('menu'), groups: groups.filter(({ controls }) => controls.length) };
  }

  render(ui: Ui, { label, groups }: MenuModel): TemplateResult {
    return html`<button part="button" class="more" popovertarget="menu" aria-label=${label} title=${label}>${renderIcon('menu')}</button>
      <div id="menu" class="menu" part="menu" popover @beforetoggle=${(event: ToggleEvent) => this.#handleToggle(event, ui)} @keydown=${moveFocus}>
        ${groups.map((group) => this.#renderGroup(ui, group))}
      </div>`;
  }

  /** Marks the menu as closed, and removes its listener from the document. */
  reset(): void {
    this.#openPopover.value?.listeners.abort();
    this.#openPopover.value = undefined;
  }

  #renderGroup(ui: Ui, { name, heading, controls }: GroupModel): TemplateResult {
    const buttons = controls.map((control) =>
      renderControlButton(ui, control, (event) => this.#hideForCommand(control.name, event)),
    );
    if (!heading) return html`<div class="top">${buttons}</div>`;
    return html`<div role="group" aria-labelledby=${name}><small id=${name} .textContent=${heading}></small>${buttons}</div>`;
  }

  /** Redo stays, so that it can be pressed repeatedly. After a pointer click the other items are hidden, to uncover the cards. */
  #hideForCommand(name: CommandName, { detail }: MouseEvent): void {
    const element = this.#openPopover.value?.element;
    if (name !== 'redo') element?.hidePopover();
    else if (detail) element?.classList.add('redoing');
  }

  #handleToggle({ newState, target }: ToggleEvent, ui: Ui): void {
    const element = target as HTMLElement;
    const opener = element.previousElementSibling as HTMLElement;
    // Inside a shadow root, a closing popover does not restore the focus.
    if (element.matches(':focus-within')) opener.focus({ preventScroll: true });
    this.reset();
    if (newState !== 'open') return;
    const listeners = new AbortController();
    this.#openPopover.value = { element, listeners };
    element.classList.remove('redoing');
    ui.session.analysis?.pauseSolution();
    this.#renderNow();
    element.querySelector('button')?.setAttribute('autofocus', '');
    // Before iOS 18.3, a tap outside does not close a popover.
    const closeIfOutside = (event: Event) => {
      if (!event.composedPath().some((node) => node === element || node === opener)) element.hidePopover();
    };
    element.ownerDocument.addEventListener('pointerup', closeIfOutside, { capture: true, signal: listeners.signal });
  }
}
