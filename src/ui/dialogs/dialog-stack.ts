import { signal } from '@preact/signals-core';
import type { TemplateResult } from 'lit';
import type { StringKey } from '../../text/locales/en.ts';

/** The content of one dialog. It is rendered again when a signal that `render` has read changes. */
export interface Panel {
  readonly title: StringKey;
  readonly render: () => TemplateResult;
}

/** The open panels. Only the last one shows, so a declined question returns to the panel that asked it. */
export class DialogStack {
  readonly #panels = signal<readonly Panel[]>([]);
  readonly #wasOpened = signal(false);

  get current(): Panel | undefined {
    return this.#panels.value.at(-1);
  }

  /** Most boards never open a dialog, and have no dialog view. */
  get wasOpened(): boolean {
    return this.#wasOpened.value;
  }

  open(panel: Panel): void {
    this.#wasOpened.value = true;
    this.#panels.value = [...this.#panels.value, panel];
  }

  closeCurrent(): void {
    this.#panels.value = this.#panels.value.slice(0, -1);
  }

  closeAll(): void {
    if (this.current) this.#panels.value = [];
  }
}
