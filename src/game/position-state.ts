import { signal } from '@preact/signals-core';
import type { GameStore } from './store.ts';

/** A value that expires with the next start, move, undo or redo. No listener has to clear it, so none depends on another's order. */
export class PositionState<Value> {
  readonly #store: GameStore;
  readonly #entry = signal<{ value: Value; revision: number }>();

  constructor(store: GameStore) {
    this.#store = store;
  }

  get value(): Value | undefined {
    const entry = this.#entry.value;
    return entry && entry.revision === this.#store.revision ? entry.value : undefined;
  }

  set value(value: Value | undefined) {
    this.#entry.value = value === undefined ? undefined : { value, revision: this.#store.revision };
  }
}
