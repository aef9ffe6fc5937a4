import { signal } from '@preact/signals-core';
import { canStockHelp } from '../../engine/moves.ts';
import type { Position } from '../../engine/position.ts';
import { getPosition } from '../../game/game.ts';
import { LazyModule } from '../../util/lazy-module.ts';
import { ignoreLoadError } from '../../util/module-load-error.ts';
import { runInSlices } from '../../util/scheduler.ts';
import type { SessionServices } from '../services.ts';

export const deadEndModule = new LazyModule(() => import('../../solver/dead-end.ts'));

/** Detects, from the visible cards alone, that no more cards can be turned up, brought in from the stock or collected. */
export class DeadEndDetector {
  readonly #services: SessionServices;
  readonly #provenPosition = signal<Position>();

  constructor(services: SessionServices) {
    this.#services = services;
  }

  get isDeadEnd(): boolean {
    const position = this.#provenPosition.value;
    const { game } = this.#services.store;
    return !!game && getPosition(game) === position;
  }

  checkPosition(): void {
    const { store, pendingWork } = this.#services;
    const { game, abortSignal } = store;
    if (!game) return;
    const position = getPosition(game);
    const applyResult = (isDeadEnd?: boolean) => isDeadEnd && (this.#provenPosition.value = position);
    if (canStockHelp(position, game.rules)) return;
    // Every move from a dead end leads to another, unless it takes back a card that can then be collected again.
    const followsDeadEnd = game.moveCount && getPosition(game, game.moveCount - 1) === this.#provenPosition.value;
    if (followsDeadEnd && game.history[game.moveCount - 1]?.move.type !== 'return') return void applyResult(true);
    const search = deadEndModule
      .load()
      .then(({ createDeadEndJob }) => runInSlices(createDeadEndJob(position, game.rules), { signal: abortSignal }));
    void pendingWork.track(search.then(applyResult, ignoreLoadError));
  }
}
