import { signal } from '@preact/signals-core';
import type { Move } from '../../engine/position.ts';
import type { MoveSource } from '../../game/game.ts';
import type { GameStore } from '../../game/store.ts';
import { delay } from '../../util/timers.ts';

export type PlaybackKind = 'finish' | 'show' | 'answer';

const PLAYBACK_OPTIONS: Record<PlaybackKind, { intervalMs: number; source: MoveSource }> = {
  finish: { intervalMs: 110, source: 'solver' },
  show: { intervalMs: 650, source: 'solver' },
  answer: { intervalMs: 900, source: 'answer' },
};

/** Plays a list of moves at intervals. Any other move stops it. */
export class Playback {
  readonly #store: GameStore;
  readonly #run = signal<{ readonly kind: PlaybackKind; readonly controller: AbortController }>();

  constructor(store: GameStore) {
    this.#store = store;
  }

  /** Undefined while nothing is playing. */
  get kind(): PlaybackKind | undefined {
    return this.#run.value?.kind;
  }

  /** Resolves to whether all `moves` were played. */
  async playMoves(moves: readonly Move[], kind: PlaybackKind): Promise<boolean> {
    const store = this.#store;
    const { intervalMs, source } = PLAYBACK_OPTIONS[kind];
    this.stop();
    const run = (this.#run.value = { kind, controller: new AbortController() });
    let playedCount = 0;
    for (const move of moves) {
      const expectedRevision = store.revision + 1;
      // The host page may cancel the move, or respond with a move of its own.
      if (!store.move(move, source) || store.revision !== expectedRevision) break;
      if (++playedCount === moves.length) break;
      if (!(await delay(intervalMs, AbortSignal.any([store.abortSignal, run.controller.signal])))) break;
    }
    if (this.#run.value === run) this.stop();
    return playedCount === moves.length;
  }

  stop(): void {
    this.#run.value?.controller.abort();
    this.#run.value = undefined;
  }
}
