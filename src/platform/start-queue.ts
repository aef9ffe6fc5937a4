import { waitForNextTask } from '../util/scheduler.ts';
import { waitForFrame } from './frames.ts';

/** About as many demos as fill a first screen. */
const IMMEDIATE_COUNT = 3;
const SLICE_MS = 8;

const queue: (() => Promise<unknown>)[] = [];
let requestCount = 0;

async function drainQueue(): Promise<void> {
  // The first screen is painted before any of the rest is rendered.
  await waitForFrame();
  let index = 0;
  do {
    const pausedAt = performance.now();
    await waitForNextTask();
    // The browser's own work grows with the page. Slices of the same length keep the total time linear in the number of demos.
    const now = performance.now();
    const end = now + Math.max(SLICE_MS, now - pausedAt);
    while (index < queue.length && performance.now() < end) await queue[index++]?.();
  } while (index < queue.length);
  queue.length = requestCount = 0;
}

/** When many demos are connected together, all but the first few start in later tasks, so that the page can paint between them. */
export function scheduleStart(start: () => Promise<unknown>): Promise<unknown> {
  if (!requestCount++) void drainQueue();
  if (requestCount <= IMMEDIATE_COUNT) return Promise.resolve().then(start);
  return new Promise((resolve) => queue.push(() => start().then(resolve, reportError)));
}
