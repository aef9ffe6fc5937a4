import { __, sprintf } from '@wordpress/i18n';
import { html, LitElement, nothing, unsafeCSS, type PropertyValues } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import {
  formatPile,
  getDrawCount,
  UNKNOWN_CARD,
  type Pile,
  type ResolvedHighlight,
  type Setup,
  type SetupCard,
} from '../../../src/authoring/index.ts';
import { type Rules } from '../../../src/engine/index.ts';
import { getPileCards, countFaceDown, listPiles, showsWaste, type SetupLocation } from '../model/setup.ts';
import { formatCardLabel, labels } from '../model/labels.ts';
import { positionArrows, renderArrows } from './arrows.ts';
import cardStyles from './card.css?inline';
import { renderCard, type CardSide } from './card.ts';
import { trackDrag, preventFling } from './drag.ts';
import { RovingFocus } from './roving-focus.ts';
import canvasStyles from './canvas.css?inline';

/** The content of the canvas, and its gesture handlers. */
export interface CanvasModel {
  readonly setup: Setup;
  readonly rules: Rules;
  /** Shows the identity of every card, and drags single cards instead of runs. */
  readonly isEditable?: boolean;
  readonly selection?: SetupLocation;
  readonly highlight?: ResolvedHighlight;
  /** Handles a tap. If omitted, the first tap selects cards and the second drops them. */
  onSelect?(location: SetupLocation): void;
  /** Handles a drop on a pile. A tap on the stock is a drop from the stock on itself. */
  onDrop?(from: SetupLocation, to: Pile): void;
  onKey?(key: string, location: SetupLocation): void;
}

/** The part of a pile that a player sees. */
function selectVisibleCards<Item>(cards: Item[], pile: Pile, rules: Rules): Item[] {
  if (pile === 'stock') return cards.slice(0, 1);
  return pile === 'waste' ? cards.slice(-getDrawCount(rules)) : cards;
}

/** Renders a setup without enforcing rules, so that the writer can arrange any cards and try any move. */
export class EditorCanvas extends LitElement {
  static override styles = [unsafeCSS(cardStyles), unsafeCSS(canvasStyles)];
  static override properties = { model: { attribute: false }, moveSource: { state: true } };

  declare model?: CanvasModel;
  declare private moveSource?: SetupLocation;

  constructor() {
    super();
    new RovingFocus(this);
    new ResizeObserver(() => this.updated()).observe(this);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const before = changed.get('model') as CanvasModel | undefined;
    if (before && (this.model?.onSelect || JSON.stringify(before.setup) !== JSON.stringify(this.model?.setup)))
      this.moveSource = undefined;
  }

  protected override updated(): void {
    if (this.model) positionArrows(this, this.model.highlight?.arrows ?? []);
  }

  protected override render(): unknown {
    const { model } = this;
    if (!model) return nothing;
    const { setup, rules } = model;
    const { columns, stock, waste, foundations } = setup;
    const hasTopRow = model.isEditable || stock.length || waste.length || foundations.length || !rules.autoCollect;
    const topPiles: Pile[] = showsWaste(setup, rules) ? ['stock', 'waste', 'foundation'] : ['stock', 'foundation'];
    return html`
      ${hasTopRow ? html`<div class="top">${topPiles.map((pile) => this.#renderPile(model, pile))}</div>` : nothing}
      <div class="columns">${columns.map((_, column) => this.#renderPile(model, column))}</div>
      ${renderArrows(model.highlight?.arrows ?? [])}
    `;
  }

  #renderPile(model: CanvasModel, pile: Pile): unknown {
    const { setup, rules, selection, highlight, isEditable } = model;
    const name = labels.formatPile(pile, rules);
    const cards = [...getPileCards(setup, pile).entries()];
    const visibleCards = isEditable ? cards : selectVisibleCards(cards, pile, rules);
    const isDealHighlighted = pile === 'stock' && !!highlight?.arrows.some(({ type }) => type === 'deal');
    const isSelected = selection?.pile === pile;
    const isHighlighted = isDealHighlighted || !!highlight?.piles.includes(pile);
    return html`<div
      class=${classMap({ pile: true, chosen: isSelected, marked: isHighlighted })}
      role="group"
      aria-label=${name}
      data-pile=${formatPile(pile)}
      @click=${(event: Event) => event.target === event.currentTarget && this.#handleTap(model, { pile })}
    >
      <button
        class="head"
        aria-label=${name}
        aria-pressed=${model.onSelect ? isSelected || isHighlighted : nothing}
        @click=${() => this.#handleTap(model, { pile })}
        @keydown=${(event: KeyboardEvent) => this.#handleKey(model, event, { pile })}
      >
        ${typeof pile === 'number' ? pile + 1 : name}
      </button>
      ${visibleCards.map(([index, card]) => this.#renderCard(model, card, pile, index))}
    </div>`;
  }

  #renderCard(model: CanvasModel, card: SetupCard, pile: Pile, index: number): unknown {
    const { setup, selection, highlight, isEditable } = model;
    const location = { pile, index };
    const isFaceDown = pile === 'stock' || index < countFaceDown(setup, pile);
    const back: CardSide = isEditable ? 'known' : 'back';
    const name = isFaceDown && !isEditable ? __('Card', 'spiderette-game') : formatCardLabel(card);
    const { pile: sourcePile, index: sourceIndex = Infinity } = this.moveSource ?? {};
    const isMoving = sourcePile === pile && (typeof pile === 'number' ? index >= sourceIndex : index === sourceIndex);
    const isSelected = selection?.pile === pile && selection.index === index;
    const isHighlighted = !isFaceDown && !!highlight?.cards.some((each) => each === card);
    const isDraggable = !!model.onDrop && (isEditable || !isFaceDown);
    return html`<button
      class=${classMap({ place: true, loose: isDraggable })}
      data-card=${card === UNKNOWN_CARD || (isFaceDown && !isEditable) ? nothing : card}
      aria-label=${isFaceDown ? sprintf(__('%s, face down', 'spiderette-game'), name) : name}
      aria-pressed=${isMoving || isSelected || isHighlighted}
      @click=${() => this.#handleTap(model, location)}
      @keydown=${(event: KeyboardEvent) => this.#handleKey(model, event, location)}
      @touchmove=${isDraggable ? preventFling : nothing}
      @pointerdown=${(event: PointerEvent) => isDraggable && this.#startDrag(model, event, location)}
    >
      ${renderCard(card, isFaceDown ? back : 'face')}
    </button>`;
  }

  #handleTap(model: CanvasModel, location: SetupLocation): void {
    const { moveSource } = this;
    const { pile, index } = location;
    this.moveSource = undefined;
    if (model.onSelect) model.onSelect(location);
    else if (pile === 'stock') model.onDrop?.(location, pile);
    else if (moveSource && moveSource.pile !== pile && pile !== 'waste') model.onDrop?.(moveSource, pile);
    else if (index !== undefined && (pile !== moveSource?.pile || index !== moveSource.index)) this.moveSource = location;
  }

  #handleKey(model: CanvasModel, event: KeyboardEvent, location: SetupLocation): void {
    if (event.key === 'Escape') this.moveSource = undefined;
    else if (!event.ctrlKey && !event.metaKey && !event.altKey) model.onKey?.(event.key, location);
  }

  #startDrag(model: CanvasModel, down: PointerEvent, from: SetupLocation): void {
    if (down.button !== 0) return;
    const card = down.currentTarget as HTMLElement;
    const pile = [...(card.parentElement?.querySelectorAll<HTMLElement>('.place') ?? [])];
    trackDrag(down, model.isEditable || typeof from.pile !== 'number' ? [card] : pile.slice(from.index), (x, y) => {
      const label = this.shadowRoot?.elementFromPoint(x, y)?.closest<HTMLElement>('.pile')?.dataset.pile;
      const to = listPiles(model.setup).find((each) => formatPile(each) === label);
      this.moveSource = undefined;
      if (to !== undefined && to !== from.pile) model.onDrop?.(from, to);
    });
  }
}
