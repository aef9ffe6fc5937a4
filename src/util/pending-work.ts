/** Tracks asynchronous operations, so that one caller can wait for all of them. */
export class PendingWork {
  readonly #operations = new Set<Promise<unknown>>();

  get isIdle(): boolean {
    return !this.#operations.size;
  }

  /** Returns `operation`. Its rejection remains the caller's to handle. */
  track<Result>(operation: Promise<Result>): Promise<Result> {
    const remove = () => this.#operations.delete(operation);
    this.#operations.add(operation);
    operation.then(remove, remove);
    return operation;
  }

  /** Also waits for the operations that start in the meantime. */
  async waitUntilIdle(): Promise<void> {
    while (!this.isIdle) await Promise.allSettled(this.#operations);
  }
}
