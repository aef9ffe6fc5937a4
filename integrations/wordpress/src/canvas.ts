// The editor's canvas may be an iframe, with a document and custom elements of its own.
import { useEffect, useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';

/** Events that must not bubble from a board to the block editor, which would move the caret, or copy or delete the block. */
const ISOLATED_EVENTS = ['keydown', 'copy', 'cut', 'paste'];
/** The save, undo and redo shortcuts still reach the block editor. */
const SHORTCUT_KEYS = ['s', 'z', 'y'];

function loadScript(ownerDocument: Document, url: string): void {
  if ([...ownerDocument.scripts].some(({ src }) => src === url)) return;
  // The editor's script reads `wp.i18n`, and an iframe has neither that nor the translations.
  const canvasWindow = ownerDocument.defaultView as { wp?: { i18n?: object } } | null;
  if (canvasWindow && canvasWindow !== window)
    canvasWindow.wp = { ...canvasWindow.wp, i18n: { ...canvasWindow.wp?.i18n, __, sprintf } };
  ownerDocument.head.append(Object.assign(ownerDocument.createElement('script'), { src: url }));
}

/** Loads a script into the document of `block`. Returns true once its element is defined. */
export function useElement(block: HTMLElement | null, name: keyof typeof spideretteGameScripts): boolean {
  const [readyDocument, setReadyDocument] = useState<Document>();
  useEffect(() => {
    const ownerDocument = block?.ownerDocument;
    if (!ownerDocument) return;
    loadScript(ownerDocument, new URL(spideretteGameScripts[name], location.href).href);
    void ownerDocument.defaultView?.customElements.whenDefined(`spiderette-${name}`).then(() => setReadyDocument(ownerDocument));
  }, [block, name]);
  return !!block && readyDocument === block.ownerDocument;
}

/** Stops events from the shadow tree of `host`. Events from slotted children belong to the block editor, and propagate. */
export function isolateEvents(host: HTMLElement, signal: AbortSignal): void {
  const stopEvent = (event: Event) => {
    const { ctrlKey, metaKey, key = '' } = event as Partial<KeyboardEvent>;
    const isShortcut = (ctrlKey || metaKey) && SHORTCUT_KEYS.includes(key.toLowerCase());
    if (event.target === host && !isShortcut) event.stopPropagation();
  };
  for (const type of ISOLATED_EVENTS) host.addEventListener(type, stopEvent, { signal });
}
