import { formatMove } from '../../engine/move-notation.ts';
import type { StoreEvent } from '../../game/events.ts';
import { toGameState, type GameState } from '../../game/game-state.ts';
import { getPosition, type Game } from '../../game/game.ts';
import type { SessionEvent } from '../../session/services.ts';
import { describeRefusal } from '../../text/describe-refusal.ts';
import type { Ui } from '../../ui/ui.ts';
import type { EventDetails } from '../event-details.ts';

/**
 * Dispatches the DOM events. They are queued until the command that caused them is complete, so that a listener finds a
 * consistent state and may run any command. A board's first events also wait until the page's scripts have run.
 */
export class HostEvents {
  readonly #ui: Ui;
  readonly #queue: Event[] = [];
  /** Their `step` is set at the commit, since the demo's controller may get a store event after this one. */
  readonly #uncommittedStates: GameState[] = [];
  #reportedStep?: number | null;
  #isStarted = false;
  #isSuspended = false;

  constructor(ui: Ui) {
    const { store, events, notices } = ui.session;
    this.#ui = ui;
    store.events.subscribe((event) => this.#handleStoreEvent(event));
    events.subscribe((event) => this.#handleSessionEvent(event));
    notices.errors.subscribe((message) => this.dispatch('error', { message: message(ui.t) }));
  }

  get isStarted(): boolean {
    return this.#isStarted;
  }

  /** Dispatches the first events, and all later ones without that wait. */
  start(): void {
    this.#isStarted = true;
    this.#flush();
  }

  /** Queues the events of all commands in `runCommands`, and dispatches them afterwards. */
  runBatch(runCommands: () => void): void {
    const wasSuspended = this.#isSuspended;
    this.#isSuspended = true;
    try {
      runCommands();
    } finally {
      this.#isSuspended = wasSuspended;
    }
    this.#flush();
  }

  dispatch<Name extends keyof EventDetails>(name: Name, detail: EventDetails[Name]): void {
    this.#enqueue(name, detail);
    this.#flush();
  }

  /** Dispatches synchronously. Returns false if a listener has cancelled the event. */
  dispatchCancelable<Name extends 'before-move' | 'share'>(name: Name, detail: EventDetails[Name]): boolean {
    this.start();
    return this.#ui.host.element.dispatchEvent(this.#createEvent(name, detail, true));
  }

  #handleStoreEvent(event: StoreEvent): void {
    switch (event.type) {
      case 'start':
        return this.#enqueue('start', { state: this.#createState(event.game), resumed: event.cause === 'resumed' });
      case 'move': {
        const { text, followUps, revealed, collected } = event.played;
        const state = this.#createState(event.game);
        this.#isStarted = true;
        return this.#enqueue('move', {
          kind: event.kind,
          move: text,
          followUps: followUps.map(formatMove),
          revealed: [...revealed],
          collected: [...collected],
          state,
        });
      }
      case 'refuse': {
        const { reason, game } = event;
        this.#isStarted = true;
        return this.#enqueue('refuse', { reason, message: describeRefusal(reason, getPosition(game), game.rules)(this.#ui.t) });
      }
      case 'task':
        return this.#enqueue('task', { task: event.task, state: this.#createState(event.game) });
      case 'win':
        return this.#enqueue('win', { state: this.#createState(event.game), shown: event.game.isShown });
      case 'stuck':
        return this.#enqueue('stuck', { state: this.#createState(event.game) });
      case 'commit':
        for (const state of this.#uncommittedStates.splice(0)) Object.assign(state, { step: this.#step });
        return this.#flush();
    }
  }

  #handleSessionEvent(event: SessionEvent): void {
    switch (event.type) {
      case 'loss':
        // This event can occur in the middle of a command, or outside of one.
        this.#enqueue('abandon', { state: toGameState(event.game) });
        return queueMicrotask(() => this.#flush());
      case 'stats':
        return this.dispatch('stats', { stats: event.stats });
      case 'step':
        return this.#flush();
      case 'hint': {
        const { move, reason, plan, peeked } = event.hint;
        return this.dispatch('hint', {
          move: formatMove(move),
          reason,
          message: event.text(this.#ui.t),
          plan: plan.map(formatMove),
          peeked,
        });
      }
    }
  }

  get #step(): number | null {
    return this.#ui.session.demo?.publicStep ?? null;
  }

  #createState(game: Game): GameState {
    const state = toGameState(game);
    this.#uncommittedStates.push(state);
    return state;
  }

  /** The step that a board opens at is no change. */
  #enqueueStepChange(): void {
    const { game } = this.#ui.session.store;
    if (!game) return;
    const [previous, step] = [this.#reportedStep, this.#step];
    this.#reportedStep = step;
    if (previous !== undefined && previous !== step) this.#enqueue('step', { step, state: toGameState(game, step) });
  }

  #enqueue<Name extends keyof EventDetails>(name: Name, detail: EventDetails[Name]): void {
    this.#queue.push(this.#createEvent(name, detail));
  }

  /** A demo of `<spiderette-rules>` keeps its events in that shadow root. In the Rules dialog they would pass for the game's. */
  #createEvent(name: string, detail: unknown, cancelable = false): Event {
    const composed = !this.#ui.host.element.hasAttribute('data-rule-demo');
    return new CustomEvent(`spiderette-${name}`, { detail, bubbles: true, composed, cancelable });
  }

  /** Events that a listener causes are appended to the queue, so every listener receives all events in order. */
  #flush(): void {
    if (this.#isSuspended) return;
    this.#enqueueStepChange();
    if (!this.#isStarted) return;
    this.#isSuspended = true;
    for (let event; (event = this.#queue.shift());) {
      this.#ui.host.element.dispatchEvent(event);
      this.#enqueueStepChange();
    }
    this.#isSuspended = false;
  }
}
