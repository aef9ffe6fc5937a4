import { signal } from '@preact/signals-core';
import { Emitter } from '../../util/emitter.ts';
import { copyRevealed, revealInPlace } from './data-text.ts';

export interface Caption {
  /** Clones, since a slot can show only a whole list and not one of its items. */
  readonly nodes: readonly Node[];
  readonly highlight: string | null;
}

/** The light DOM content of the board's element. */
export class HostContent {
  readonly changed = new Emitter();
  readonly #host: Element;
  readonly #observer = new MutationObserver(() => this.#readContent());
  readonly #content = signal<{ captions: readonly Caption[]; children: readonly Element[] }>({ captions: [], children: [] });

  constructor(host: Element) {
    this.#host = host;
  }

  get captions(): readonly Caption[] {
    return this.#content.value.captions;
  }

  listSlotted(name: 'prompt' | 'success' | 'wrong' | 'won'): HTMLElement[] {
    return this.#content.value.children.filter((child) => child.slot.trim().toLowerCase() === name) as HTMLElement[];
  }

  connect(): void {
    const attributeFilter = ['slot', 'data-highlight', 'data-move', 'data-text'];
    this.#observer.observe(this.#host, { childList: true, subtree: true, characterData: true, attributeFilter });
    this.#readContent();
  }

  disconnect(): void {
    this.#observer.disconnect();
  }

  #readContent(): void {
    this.#host.querySelectorAll(':scope > [slot]:not(ol, ul)').forEach(revealInPlace);
    const items = this.#host.querySelectorAll(':scope > :is(ol, ul):is([slot=captions i], :not([slot])) > li');
    const captions = [...items].map((item) => ({
      nodes: copyRevealed(item),
      highlight: item.getAttribute('data-highlight'),
    }));
    this.#content.value = { captions, children: [...this.#host.children] };
    this.changed.emit();
  }
}
