import type { Suit } from '../../engine/cards.ts';
import { formatPile, type Pile } from '../../engine/piles.ts';
import { createRecycleIcon, createSuitIcon } from '../art/index.ts';
import { describePile } from '../../text/describe-board.ts';
import { CARD, type Box, type Layout, type Point } from '../geometry/layout.ts';
import { getStockBadgeNumber } from '../geometry/placements.ts';
import type { Scene } from '../scene.ts';
import { createDiv } from './div.ts';

function positionElement(element: HTMLElement, box: Box, within: Box): HTMLElement {
  const formatPercent = (length: number, whole: number) => `${(length / whole) * 100}%`;
  Object.assign(element.style, {
    left: formatPercent(box.x - within.x, within.width),
    top: formatPercent(box.y - within.y, within.height),
    width: formatPercent(box.width, within.width),
    height: formatPercent(box.height, within.height),
  });
  return element;
}

function listSlots(pile: Pile, layout: Layout): readonly (Point & { suit?: Suit; height?: number })[] {
  if (pile === 'foundation') return layout.slots;
  return typeof pile === 'number' ? layout.columnOrigins.slice(pile, pile + 1) : [layout[pile]];
}

/** Pile elements: the focus targets, with ARIA labels. */
export class PileLayer {
  readonly element = createDiv();
  readonly elements = new Map<Pile, HTMLElement>();
  #layout?: Layout;
  #stockBadge?: HTMLElement;
  #labelledScene?: Scene;

  applyLayout(layout: Layout): void {
    if (layout === this.#layout) return;
    const bounds = { ...layout, x: 0, y: 0 };
    this.#layout = layout;
    this.#stockBadge = this.#labelledScene = undefined;
    // A pile's element is reused, since it may have the focus or get it back from a dialog.
    for (const [pile, element] of this.elements) if (!layout.piles.has(pile) && this.elements.delete(pile)) element.remove();
    [...layout.piles].forEach(([pile, box], index) => {
      const element = this.elements.get(pile) ?? this.element.insertBefore(createDiv(), this.element.children[index] ?? null);
      this.elements.set(pile, positionElement(element, box, bounds));
      element.dataset.pile = formatPile(pile);
      element.replaceChildren();
      createDiv('cover', element);
      for (const point of listSlots(pile, layout)) {
        const slot = positionElement(createDiv('slot', element), { ...CARD, ...point }, box);
        slot.ariaHidden = 'true';
        slot.part = 'slot';
        if (point.suit) slot.append(createSuitIcon(point.suit));
        if (pile === 'stock' && layout.piles.has('waste')) slot.append(createRecycleIcon());
        if (pile === 'stock') this.#stockBadge = slot.appendChild(document.createElement('b'));
      }
    });
  }

  findPile(target: EventTarget | null): Pile | undefined {
    return [...this.elements].find(([, element]) => element.contains(target as Node))?.[0];
  }

  updateLabels(scene: Scene): void {
    const { t, position, rules, still } = scene;
    const previous = this.#labelledScene?.t === t ? this.#labelledScene.position : undefined;
    this.#labelledScene = scene;
    if (position === previous) return;
    for (const [pile, element] of this.elements) {
      if (typeof pile === 'number' && position.columns[pile] === previous?.columns[pile]) continue;
      const label = describePile(t, pile, position, rules);
      if (!previous) element.role = still ? 'img' : 'button';
      if (element.ariaLabel !== label) element.ariaLabel = label;
    }
    const badgeText = `${getStockBadgeNumber(position, rules) || ''}`;
    if (this.#stockBadge && this.#stockBadge.textContent !== badgeText) this.#stockBadge.textContent = badgeText;
  }

  /** Without a `tabStop`, no pile takes the focus. */
  updateClassNames(getClassName: (pile: Pile) => string, tabStop?: Pile): void {
    for (const [pile, element] of this.elements) {
      const className = getClassName(pile);
      const tabIndex = pile === tabStop ? '0' : '-1';
      if (element.className !== className) element.className = className;
      if (tabStop === undefined) element.removeAttribute('tabindex');
      else if (element.getAttribute('tabindex') !== tabIndex) element.setAttribute('tabindex', tabIndex);
    }
  }
}
