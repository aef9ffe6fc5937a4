// For editors that strip unknown tags: <div class="spiderette-game" data-variant="spidike">.
// The div's own nodes belong to the host, which may be a framework, so they stay where they are. The div's shadow root shows
// only the element, and the element holds copies of them.

const TAGS = ['game', 'stats', 'calendar', 'rules', 'keys', 'daily-number'].map((name) => `spiderette-${name}`);
/** The number stands inside a paragraph, which a `div` would end. */
const SELECTOR = `${TAGS.map((tag) => `div.${tag}`).join()},span.spiderette-daily-number`;
/** Also marks the element as mounted here, in a clone or a cached snapshot of the div too. */
const SLOT = 'spiderette-mounted';

/** The div that an element is mounted in, if any. */
export const getMountContainer = (element: Element): HTMLElement | undefined =>
  (element.slot === SLOT && element.parentElement) || undefined;

/** A copy of a host's node. A plain button in it forwards its clicks, since the host's listeners are on the original. */
function cloneContent(original: Node): Node {
  const copy = original.cloneNode(true) as Node & Partial<HTMLElement>;
  if (copy.dataset?.slot) copy.slot = copy.dataset.slot;
  const listButtons = (node: Node) =>
    [node, ...((node as Element).querySelectorAll?.('button') ?? [])].filter(
      (each) => each.nodeName === 'BUTTON',
    ) as HTMLButtonElement[];
  const originals = listButtons(original);
  listButtons(copy).forEach((button, index) =>
    button.addEventListener('click', (event) => {
      if (event.defaultPrevented || button.form) return;
      event.stopPropagation();
      originals[index]?.click();
    }),
  );
  return copy;
}

class Mount {
  readonly #container: HTMLElement;
  readonly #slot = document.createElement('slot');
  #element?: HTMLElement;
  #hasFocus = false;
  /** The div's attributes and content as last copied. What a script has since set on the element itself is left alone. */
  readonly #attributes = new Map<string, string | null>();
  #copied?: Node[];

  constructor(container: HTMLElement) {
    this.#container = container;
    container.attachShadow({ mode: 'open' }).append(this.#slot);
    container.addEventListener('focusin', () => (this.#hasFocus = true));
    container.addEventListener('focusout', () => queueMicrotask(() => this.#handleFocusLoss()));
    new MutationObserver(() => this.update()).observe(container, {
      attributes: true,
      childList: true,
      subtree: true,
      characterData: true,
    });
  }

  update(): void {
    const container = this.#container;
    const tag = TAGS.find((each) => container.classList.contains(each));
    const found = tag ? [...container.querySelectorAll<HTMLElement>(tag)] : [];
    // A div around an element that the page wrote itself is only a wrapper.
    const expectedTag = found.every(({ slot }) => slot === SLOT) ? tag : undefined;
    const reusable = this.#element?.localName === expectedTag ? this.#element : undefined;
    const element = (this.#element = expectedTag ? (reusable ?? found[0] ?? document.createElement(expectedTag)) : undefined);
    for (const child of [...container.children]) if (child.slot === SLOT && child !== element) child.remove();
    this.#slot.name = element ? SLOT : '';
    if (!element) return;
    if (element !== reusable) {
      this.#attributes.clear();
      this.#copied = undefined;
    }
    if (element.slot !== SLOT) element.slot = SLOT;
    this.#copyAttributes(element);
    this.#copyContent(element);
    if (element.parentNode === container) return;
    // A morph removes the element, which its markup does not have. The player's keys must keep working.
    container.append(element);
    if (this.#hasFocus && container.ownerDocument.activeElement === container.ownerDocument.body) element.focus();
  }

  /** If the focus was lost because the element was removed, it is restored later. */
  #handleFocusLoss(): void {
    if (this.#element?.isConnected) this.#hasFocus = this.#container.matches(':focus-within');
  }

  /** Only the element's own attributes: data-onclick must never become a handler. */
  #copyAttributes(element: Element): void {
    const known = (customElements.get(element.localName) as { observedAttributes?: string[] }).observedAttributes ?? [];
    for (const name of [...known, 'lang']) {
      const value = this.#container.getAttribute(`data-${name}`);
      if (value === this.#attributes.get(name)) continue;
      this.#attributes.set(name, value);
      if (value !== null) element.setAttribute(name, value);
      else if (element.hasAttribute(name)) element.removeAttribute(name);
    }
  }

  #copyContent(element: Element): void {
    const content = [...this.#container.childNodes].filter((node) => node !== element);
    const copied = this.#copied;
    if (content.length === copied?.length && copied.every((node, index) => content[index]?.isEqualNode(node))) return;
    this.#copied = content.map((node) => node.cloneNode(true));
    element.replaceChildren(...content.map(cloneContent));
  }
}

function mountContainer(element: Element): void {
  // A shadow root shows that the div is mounted already.
  if (element.matches(SELECTOR) && !element.shadowRoot) new Mount(element as HTMLElement).update();
}

function mountDescendants(node: Node): void {
  if (node.nodeType !== Node.ELEMENT_NODE) return;
  mountContainer(node as Element);
  (node as Element).querySelectorAll(SELECTOR).forEach(mountContainer);
}

/** Mounts on the page's divs, now and whenever one is added or given the class. */
export function watchForMounts(): void {
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      if (type === 'attributes') mountContainer(target as Element);
      addedNodes.forEach(mountDescendants);
    }
  }).observe(document, { childList: true, subtree: true, attributeFilter: ['class'] });
  document.querySelectorAll(SELECTOR).forEach(mountContainer);
}
