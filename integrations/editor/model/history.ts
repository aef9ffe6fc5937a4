const MAX_STEPS = 200;

/** Undo and redo stacks of immutable snapshots. */
export class History<Value> {
  #undoStack: Value[] = [];
  #redoStack: Value[] = [];
  #field?: string;

  get canUndo(): boolean {
    return this.#undoStack.length > 0;
  }

  get canRedo(): boolean {
    return this.#redoStack.length > 0;
  }

  /** Records the value before a change. Consecutive changes to the same `field` form one step. */
  record(before: Value, field?: string): void {
    if (field === undefined || field !== this.#field) this.#undoStack = [...this.#undoStack, before].slice(-MAX_STEPS);
    this.#redoStack = [];
    this.#field = field;
  }

  undo(current: Value): Value {
    return this.#moveEntry(current, this.#undoStack, this.#redoStack);
  }

  redo(current: Value): Value {
    return this.#moveEntry(current, this.#redoStack, this.#undoStack);
  }

  #moveEntry(current: Value, from: Value[], to: Value[]): Value {
    const next = from.pop();
    if (next === undefined) return current;
    to.push(current);
    this.#field = undefined;
    return next;
  }
}
