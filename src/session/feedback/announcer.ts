import { signal } from '@preact/signals-core';
import type { Message } from '../../text/message.ts';

/** The text of the board's live region. */
export class Announcer {
  readonly #message = signal<Message>(() => '');
  #count = 0;
  #isMuted = false;

  get message(): Message {
    return this.#message.value;
  }

  announce(message: Message): void {
    if (this.#isMuted) return;
    // A live region ignores a repeated text, so every second one ends with a no-break space.
    const suffix = this.#count++ % 2 ? '\u00a0' : '';
    this.#message.value = (t) => message(t) + suffix;
  }

  /** Announces nothing while `action` runs. */
  runMuted(action: () => void): void {
    this.#isMuted = true;
    try {
      action();
    } finally {
      this.#isMuted = false;
    }
  }
}
