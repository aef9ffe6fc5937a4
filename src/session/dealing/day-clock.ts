import { signal } from '@preact/signals-core';
import { findNextMidnight, getDayAt } from '../../game/days.ts';

/** Timers do not run while a device sleeps, so the date is polled at this interval and not only at midnight. */
const POLL_INTERVAL_MS = 60_000;

/** The current day in a board's time zone. */
export class DayClock {
  readonly #onTick: () => void;
  readonly #timeZone = signal<string>();
  /** Makes the getters reactive, although they read the system clock. */
  readonly #tickCount = signal(0);
  #timer?: ReturnType<typeof setTimeout>;

  /** `onTick` is called every minute and at midnight, while the clock is running. */
  constructor(onTick: () => void) {
    this.#onTick = onTick;
  }

  get today(): string {
    return this.getDayAt(this.#now);
  }

  get msToMidnight(): number {
    const now = this.#now;
    return findNextMidnight(now, this.#timeZone.value) - now;
  }

  getDayAt(time: number): string {
    return getDayAt(time, this.#timeZone.value);
  }

  setTimeZone(timeZone?: string): void {
    this.#timeZone.value = timeZone;
  }

  setRunning(isRunning: boolean): void {
    clearTimeout(this.#timer);
    if (!isRunning) return;
    const isMidnightNear = this.getDayAt(Date.now() + POLL_INTERVAL_MS) !== this.today;
    this.#timer = setTimeout(() => this.tick(), isMidnightNear ? this.msToMidnight : POLL_INTERVAL_MS);
  }

  /** Rereads the date, and restarts the timer. */
  tick(): void {
    this.setRunning(true);
    this.#tickCount.value++;
    this.#onTick();
  }

  get #now(): number {
    void this.#tickCount.value;
    return Date.now();
  }
}
