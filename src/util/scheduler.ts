/** A long computation as a generator. It yields many times per millisecond, and can be suspended at each yield. */
export type Job<Result> = Generator<void, Result, void>;

export interface JobLimits {
  /** A wall-clock timeout. The default is none. */
  readonly timeMs?: number;
  readonly signal?: AbortSignal;
}

const SLICE_MS = 4;

/** Waits for a new task. Unlike a timer, a message is neither clamped to 4 ms nor throttled in a hidden tab. */
export const waitForNextTask = () =>
  new Promise<void>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });

/**
 * Runs `job` in time slices of `SLICE_MS`. Returns undefined if `timeMs` elapses or `signal` aborts first.
 * Even the first slice has a task of its own, so that many short jobs never add up to a long task.
 */
export async function runInSlices<Result>(
  job: Job<Result>,
  { timeMs = Infinity, signal }: JobLimits = {},
): Promise<Result | undefined> {
  const deadline = performance.now() + Number(timeMs);
  do {
    await waitForNextTask();
    if (signal?.aborted) return undefined;
    const sliceEnd = performance.now() + SLICE_MS;
    while (performance.now() < sliceEnd) {
      const { done, value } = job.next();
      if (done) return value;
    }
  } while (performance.now() < deadline);
  return undefined;
}

/** Returns undefined if `job` does not end within `maxStepCount` steps. Unlike a timeout, that limit is the same on every device. */
export function* limitSteps<Result>(job: Job<Result>, maxStepCount: number): Job<Result | undefined> {
  for (let stepCount = 0; stepCount < maxStepCount; stepCount++) {
    const step = job.next();
    if (step.done) return step.value;
    yield;
  }
}
