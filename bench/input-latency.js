import { setTimeout } from 'node:timers/promises';

/** Idle time before each input. It leaves the CPU caches cold, as in real play. */
export const IDLE_MS = 400;

/** Runs in the page. Adds trace markers to the task that handles the next input, and to the following frame. */
function installTraceMarkers() {
  const inputs = new AbortController();
  window.markInput = () => {
    inputs.abort();
    console.timeStamp('input');
    requestAnimationFrame(() => console.timeStamp('frame'));
  };
  for (const type of ['pointerup', 'keydown']) addEventListener(type, window.markInput, { capture: true, signal: inputs.signal });
}

/** Returns main-thread CPU time from a trace. `performance.now()` would include the idle time before the frame. */
export async function measureInput(page, input, afterMs = IDLE_MS) {
  const browser = page.context().browser();
  await page.evaluate(installTraceMarkers);
  await browser.startTracing(page, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  await setTimeout(IDLE_MS);
  await input();
  await setTimeout(afterMs);
  const { traceEvents } = JSON.parse(await browser.stopTracing());

  const [start, end] = ['input', 'frame'].map((stamp) => traceEvents.find(({ args }) => args.data?.message === stamp));
  const tasks = traceEvents
    .filter(({ name, pid, tid }) => name === 'RunTask' && pid === start.pid && tid === start.tid)
    .filter(({ ts, dur }) => ts + dur >= start.ts)
    .sort((a, b) => a.ts - b.ts);
  const sumThreadTime = (list) => list.reduce((sum, { tdur = 0 }) => sum + tdur / 1000, 0);
  const tasksUntilFrame = tasks.filter(({ ts }) => ts <= end.ts);
  return {
    input: sumThreadTime(tasksUntilFrame.slice(0, -1)),
    frame: sumThreadTime(tasksUntilFrame.slice(-1)),
    all: sumThreadTime(tasks),
  };
}
