import { waitForNextTask } from '../util/scheduler.ts';

/** A hidden tab renders no frames. */
const FRAME_TIMEOUT_MS = 100;

/** Resolves just before the next frame is rendered. */
export const waitForFrame = (): Promise<unknown> =>
  new Promise((resolve) => {
    requestAnimationFrame(resolve);
    AbortSignal.timeout(FRAME_TIMEOUT_MS).onabort = resolve;
  });

/** Resolves in a task after the next frame. */
export const waitUntilPainted = (): Promise<void> => waitForFrame().then(waitForNextTask);
