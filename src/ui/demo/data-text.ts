// Displays text that a writer has put in `data-text`, where no filter, feed or page without the script prints it.

/** The elements that may have a shadow root, among those that prose uses. */
const CARRIERS = 'p, div, span';

const revealed = new WeakSet<Element>();

const listCarriers = (root: Element) =>
  [root, ...root.querySelectorAll(CARRIERS)].filter((element) => element.matches(CARRIERS)) as HTMLElement[];

/** Shows each `data-text` in `root` through a shadow root. A new text node would fail a framework's hydration. */
export function revealInPlace(root: Element): void {
  for (const carrier of listCarriers(root)) {
    const { text } = carrier.dataset;
    if (text === undefined && !revealed.has(carrier)) continue;
    revealed.add(carrier);
    const shadowRoot = carrier.shadowRoot ?? carrier.attachShadow({ mode: 'open' });
    // A slot shows the carrier's own children again once the attribute is removed.
    const content = carrier.ownerDocument.createElement(text === undefined ? 'slot' : 'span');
    content.textContent = text ?? '';
    shadowRoot.replaceChildren(content);
  }
}

/** Copies the content of `element`, with each `data-text` as ordinary text. */
export function copyRevealed(element: Element): Node[] {
  const copy = element.cloneNode(true) as HTMLElement;
  for (const carrier of [copy, ...listCarriers(copy)]) if (carrier.dataset.text) carrier.textContent = carrier.dataset.text;
  return [...copy.childNodes];
}
