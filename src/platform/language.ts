import { localeListeners } from '../text/translate.ts';
import { shareObserver } from './shared-observer.ts';

/** The host of the shadow tree that a node is in, if any. */
export const getShadowHost = (node: Node): Element | undefined => (node.getRootNode() as Partial<ShadowRoot>).host;

/** The nearest `lang`, across shadow boundaries. */
export function findNearestLang(element: Element | undefined): string {
  return element ? (element.closest('[lang]')?.getAttribute('lang') ?? findNearestLang(getShadowHost(element))) : '';
}

const watchRoot = shareObserver<Node, () => void>((root, listeners) => {
  const observer = new MutationObserver(() => listeners.forEach((listener) => listener()));
  observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
  return () => observer.disconnect();
});

/** Calls `listener` when a `lang` above `host` may have changed, or a language is registered. */
export function watchLanguage(host: Element, listener: () => void): () => void {
  const cleanups: (() => unknown)[] = [() => localeListeners.delete(listener)];
  localeListeners.add(listener);
  for (let element: Element | undefined = host; element; element = getShadowHost(element)) {
    cleanups.push(watchRoot(element.getRootNode(), listener));
  }
  return () => cleanups.forEach((cleanup) => cleanup());
}
