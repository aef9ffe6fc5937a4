import type { Visibility } from '../game/events.ts';
import { shareObserver } from './shared-observer.ts';

interface Watcher {
  readonly onChange: (change: Partial<Visibility>) => void;
  /** The player has returned from another tab or window. */
  readonly onReturn: () => void;
}

const isVisible = (page: Document) => page.visibilityState !== 'hidden';

const watchPage = shareObserver<Document, Watcher>((page, watchers) => {
  const listeners = new AbortController();
  const handleChange = (event: Event) => {
    // The first `pageshow` only ends the page's load.
    if (event.type === 'pageshow' && !(event as PageTransitionEvent).persisted) return;
    const isPageVisible = event.type !== 'pagehide' && isVisible(page);
    for (const { onChange, onReturn } of watchers) {
      onChange({ isPageVisible });
      if (isPageVisible) onReturn();
    }
  };
  page.addEventListener('visibilitychange', handleChange, listeners);
  for (const type of ['pagehide', 'pageshow', 'focus']) page.defaultView?.addEventListener(type, handleChange, listeners);
  return () => listeners.abort();
});

const onScreenWatchers = new WeakMap<Element, Watcher>();
let intersectionObserver: IntersectionObserver | undefined;

function reportIntersections(entries: IntersectionObserverEntry[]): void {
  for (const { target, isIntersecting } of entries) onScreenWatchers.get(target)?.onChange({ isOnScreen: isIntersecting });
}

/** Reports whether the page of `element` is visible, and whether `element` is on screen. */
export function watchVisibility(element: Element, watcher: Watcher): () => void {
  const observer = (intersectionObserver ??= new IntersectionObserver(reportIntersections));
  const stopWatchingPage = watchPage(element.ownerDocument, watcher);
  onScreenWatchers.set(element, watcher);
  observer.observe(element);
  watcher.onChange({ isConnected: true, isPageVisible: isVisible(element.ownerDocument) });
  return () => {
    stopWatchingPage();
    observer.unobserve(element);
    onScreenWatchers.delete(element);
    watcher.onChange({ isConnected: false });
  };
}
