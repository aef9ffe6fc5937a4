import type { Control } from '../../attributes/controls.ts';
import { isStockLocked } from '../../engine/moves.ts';
import type { Pile } from '../../engine/piles.ts';
import { findEmptyColumns, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { RefuseReason } from '../../game/events.ts';
import { getPosition } from '../../game/game.ts';
import { PositionState } from '../../game/position-state.ts';
import type { GameStore } from '../../game/store.ts';
import { describeRefusal } from '../../text/describe-refusal.ts';
import { createMessage, type Message } from '../../text/message.ts';
import { Emitter } from '../../util/emitter.ts';
import { ModuleLoadError } from '../../util/module-load-error.ts';
import type { Announcer } from './announcer.ts';

/** Work that ends sooner than this shows no progress notice. */
const PROGRESS_DELAY_MS = 200;

/** A button on a notice. */
export interface NoticeAction {
  readonly label: Message;
  readonly run: () => unknown;
  /** The equivalent control, which the page may have disabled. */
  readonly control?: Control;
}

export interface Notice {
  readonly text: Message;
  readonly blockingPiles?: readonly Pile[];
  readonly actions?: readonly NoticeAction[];
  /** The text says that the game is lost, so a review is offered. */
  readonly isLoss?: boolean;
}

/** The piles that cause a refusal, and that the player can do something about. */
export const findBlockingPiles = (reason: RefuseReason, position: Position, rules: Rules): Pile[] =>
  reason === 'empty-column' && !isStockLocked(position, rules) ? findEmptyColumns(position) : [];

/** The transient notice, which shows until the position changes or it is dismissed. */
export class Notices {
  /** Emits the messages of invalid input and of failures, which the host page receives too. */
  readonly errors = new Emitter<Message>();
  readonly #notice: PositionState<Notice>;
  readonly #announcer: Announcer;

  constructor(store: GameStore, announcer: Announcer) {
    this.#notice = new PositionState(store);
    this.#announcer = announcer;
    store.events.subscribe((event) => {
      if (event.type !== 'refuse') return;
      const refusal = [event.reason, getPosition(event.game), event.game.rules] as const;
      this.show({ text: describeRefusal(...refusal), blockingPiles: findBlockingPiles(...refusal) });
    });
  }

  get current(): Notice | undefined {
    return this.#notice.value;
  }

  show(notice: Notice): void {
    this.#notice.value = notice;
    this.#announcer.announce(notice.text);
  }

  dismiss(): void {
    this.#notice.value = undefined;
  }

  showError(text: Message, actions?: readonly NoticeAction[]): void {
    this.show({ text, actions });
    this.errors.emit(text);
  }

  /** Reports a `ModuleLoadError`, with a button that calls `retry`. Rethrows any other error. */
  showLoadError(error: unknown, retry?: () => unknown): undefined {
    if (!(error instanceof ModuleLoadError)) throw error;
    const run = () => {
      this.dismiss();
      return retry?.();
    };
    this.showError(createMessage('notLoaded'), retry && [{ label: createMessage('tryAgain'), run }]);
  }

  /** Shows a progress notice from `PROGRESS_DELAY_MS` until `work` settles. */
  async showProgress<Result>(work: Promise<Result>): Promise<Result> {
    const notice = { text: createMessage('thinking') };
    const timer = setTimeout(() => this.show(notice), PROGRESS_DELAY_MS);
    try {
      return await work;
    } finally {
      clearTimeout(timer);
      if (this.current === notice) this.dismiss();
    }
  }
}
