import type { PageAddress } from '../session/persistence/page-name.ts';
import { waitForNextTask } from '../util/scheduler.ts';
import { browserDevice } from '../storage/browser-device.ts';
import { PlayerData } from '../storage/player-data.ts';

const dataByName = new Map<string, PlayerData>();

/** Boards with the same storage name share one instance, so they agree even when storage is blocked. */
export function getPlayerData(name: string): PlayerData {
  const data = dataByName.get(name) ?? new PlayerData(name, browserDevice);
  dataByName.set(name, data);
  return data;
}

export function getPageAddress(): PageAddress {
  const canonical = document.querySelector<HTMLLinkElement>('link[rel~=canonical i][href]')?.href;
  return { url: new URL(location.href), canonical: canonical && URL.canParse(canonical) ? new URL(canonical) : undefined };
}

let contentLoaded: Promise<unknown> | undefined;

function waitForContentLoaded(): Promise<unknown> {
  const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // `readyState` is `interactive` both before and after the deferred scripts have run.
  const hasFired =
    document.readyState === 'complete' || (document.readyState === 'interactive' && timing?.domContentLoadedEventStart);
  return new Promise((resolve) => {
    if (hasFired) return resolve(undefined);
    const listeners = new AbortController();
    for (const type of ['DOMContentLoaded', 'load']) addEventListener(type, () => resolve(listeners.abort()), listeners);
  });
}

let nextTask: Promise<unknown> | undefined;

/** Resolves once the page's own scripts have had the chance to add their listeners. */
export async function waitForPageScripts(): Promise<void> {
  await (contentLoaded ??= waitForContentLoaded());
  await (nextTask ??= waitForNextTask().then(() => (nextTask = undefined)));
}
