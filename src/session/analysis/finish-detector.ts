import { signal } from '@preact/signals-core';
import type { Position } from '../../engine/position.ts';
import { getPosition, mayAutoFinish } from '../../game/game.ts';
import { ignoreLoadError } from '../../util/module-load-error.ts';
import type { SessionServices } from '../services.ts';

/** Detects that a game can be auto-finished. The solver runs unasked only here, where it sees nothing that the player cannot. */
export class FinishDetector {
  readonly #services: SessionServices;
  readonly #provenPosition = signal<Position>();
  #search: Promise<void> = Promise.resolve();

  constructor(services: SessionServices) {
    this.#services = services;
  }

  /** Every card is face up and a win is proven. */
  get canFinish(): boolean {
    const position = this.#provenPosition.value;
    const { game } = this.#services.store;
    return !!game && getPosition(game) === position;
  }

  /** Resolves once `canFinish` is final for the current position. */
  get search(): Promise<void> {
    return this.#search;
  }

  checkPosition(): void {
    const { store, solver } = this.#services;
    const { game } = store;
    if (!game || !mayAutoFinish(game)) return;
    this.#search = solver.findFinish(game, store.abortSignal).then((moves) => {
      if (moves) this.#provenPosition.value = getPosition(game);
    }, ignoreLoadError);
  }
}
