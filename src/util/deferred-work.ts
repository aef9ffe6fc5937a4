/** Runs tasks at once, except during a deferral, which queues them until it ends. */
export class DeferredWork {
  #deferral?: Promise<void>;

  /** Undefined while tasks run at once. */
  get deferral(): Promise<void> | undefined {
    return this.#deferral;
  }

  /** Starts a deferral that ends with the promise of `waitForEnd`. A running one is not extended, so no task starves. */
  defer(waitForEnd: () => Promise<unknown>): Promise<void> {
    return (this.#deferral ??= waitForEnd().then(() => (this.#deferral = undefined)));
  }

  run(task: () => void): void {
    if (this.#deferral) void this.#deferral.then(task);
    else task();
  }
}
