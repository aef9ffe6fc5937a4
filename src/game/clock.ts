/** Playing time. It needs no timer, since the elapsed time is computed on demand. */
export interface Clock {
  readonly accumulatedMs: number;
  /** The `performance.now()` of the latest start. Undefined while the clock is stopped. */
  readonly startedAt?: number;
}

export const isClockRunning = (clock: Clock): boolean => clock.startedAt !== undefined;

export const getElapsedMs = ({ accumulatedMs, startedAt }: Clock): number =>
  startedAt === undefined ? accumulatedMs : Math.round(accumulatedMs + performance.now() - startedAt);

export function setClockRunning(clock: Clock, shouldRun: boolean): Clock {
  if (shouldRun === isClockRunning(clock)) return clock;
  return shouldRun
    ? { accumulatedMs: clock.accumulatedMs, startedAt: performance.now() }
    : { accumulatedMs: getElapsedMs(clock) };
}
