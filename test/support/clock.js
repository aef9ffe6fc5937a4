// Fake timers for element tests. The clock advances in real time, so polling works, and a test can also skip ahead.
import { nextFrame } from '@open-wc/testing';
import { install } from '@sinonjs/fake-timers';

const STEP_MS = 250;
const MAX_STEP_COUNT = 400;

let clock;

afterEach(() => {
  clock?.uninstall();
  clock = undefined;
});

/** Fakes `setTimeout` and the `otherApis` until the test ends. Call it before mounting a board. */
export function installClock(...otherApis) {
  const toFake = ['setTimeout', 'clearTimeout', ...otherApis];
  clock = install({ toFake, shouldAdvanceTime: true, shouldClearNativeTimers: true });
}

export const advanceClock = (durationMs) => clock.tickAsync(durationMs);

/** Advances the clock and lets the views update, before any other task runs. */
export async function advanceClockNow(durationMs) {
  clock.tick(durationMs);
  for (let microtaskCount = 0; microtaskCount < 20; microtaskCount++) await undefined;
}

/** Advances the clock in steps, with a frame after each, until `condition` holds. */
export async function advanceClockUntil(condition) {
  for (let stepCount = 0; !condition(); stepCount++) {
    if (stepCount === MAX_STEP_COUNT) throw new Error(`Condition still false after ${stepCount * STEP_MS} ms: ${condition}`);
    await advanceClock(STEP_MS);
    await nextFrame();
  }
}
