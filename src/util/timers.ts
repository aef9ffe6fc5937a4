/** Resolves to true after `durationMs`, or to false as soon as `signal` aborts. */
export const delay = (durationMs: number, signal: AbortSignal): Promise<boolean> =>
  new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      signal.removeEventListener('abort', finish);
      resolve(!signal.aborted);
    };
    const timer = setTimeout(finish, signal.aborted ? 0 : durationMs);
    signal.addEventListener('abort', finish);
  });

/** Resolves to whether `work` resolved within `timeoutMs`. A timeout does not cancel `work`. */
export const waitWithTimeout = (work: Promise<unknown>, timeoutMs: number): Promise<boolean> =>
  new Promise((resolve) => {
    AbortSignal.timeout(timeoutMs).onabort = () => resolve(false);
    void work.then(() => resolve(true));
  });
