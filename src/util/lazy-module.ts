import { signal } from '@preact/signals-core';
import { ModuleLoadError } from './module-load-error.ts';

/** A module that is imported on first use. A failed import is repeated by the next call to `load`. */
export class LazyModule<Module> {
  readonly #importModule: () => Promise<Module>;
  readonly #module = signal<Module>();
  #loading?: Promise<Module>;

  constructor(importModule: () => Promise<Module>) {
    this.#importModule = importModule;
  }

  /** Undefined until the module is loaded. */
  get exports(): Module | undefined {
    return this.#module.value;
  }

  /** For code that runs only after the module is loaded. */
  requireExports(): Module {
    if (!this.exports) throw new Error('LazyModule.requireExports was called before the module was loaded.');
    return this.exports;
  }

  /** Lets a build that has imported the module statically use it synchronously. */
  provide(module: Module): void {
    this.#loading = Promise.resolve((this.#module.value = module));
  }

  /** Rejects with a `ModuleLoadError`. */
  load(): Promise<Module> {
    return (this.#loading ??= this.#importModule().then(
      (module) => (this.#module.value = module),
      (cause: unknown) => {
        this.#loading = undefined;
        throw new ModuleLoadError('A module of spiderette-game could not be loaded.', { cause });
      },
    ));
  }
}
