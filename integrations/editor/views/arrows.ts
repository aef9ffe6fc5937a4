// The arrows over the canvas. They are positioned by measuring, since the cards of the top row wrap.
import { html, svg } from 'lit';
import { formatPile, getSourcePile, getTargetPile, type Pile } from '../../../src/authoring/index.ts';
import type { Move } from '../../../src/engine/index.ts';

/** How far below the top of a card an arrow starts or ends, which is within the strip of a covered card. */
const CARD_INSET_PX = 18;

/** A deal has no arrow: the canvas outlines the stock. */
const selectTransfers = (moves: readonly Move[]) => moves.filter((move) => move.type !== 'deal');

export const renderArrows = (moves: readonly Move[]): unknown =>
  html`<svg class="arrows" aria-hidden="true">
    <marker id="tip" viewBox="0 0 4 4" refX="2.5" refY="2" markerWidth="3.5" markerHeight="3.5" orient="auto">
      <path d="M0 0 4 2 0 4z" />
    </marker>
    ${selectTransfers(moves).map(() => svg`<line marker-end="url(#tip)" />`)}
  </svg>`;

/** Sets the ends of the lines that `renderArrows(moves)` has rendered in the shadow root of `canvas`. */
export function positionArrows(canvas: Element, moves: readonly Move[]): void {
  const queryAll = (selector: string) => [...(canvas.shadowRoot?.querySelectorAll(selector) ?? [])];
  const queryPile = (pile: Pile, selector = 'button') => queryAll(`[data-pile="${formatPile(pile)}"] ${selector}`);
  const origin = canvas.getBoundingClientRect();
  const lines = queryAll('.arrows line');
  const setEnd = (line: Element | undefined, end: 1 | 2, element: Element | undefined, inset: number) => {
    if (!line || !element) return;
    const { left, top, width, height } = element.getBoundingClientRect();
    line.setAttribute(`x${end}`, String(left + width / 2 - origin.left));
    line.setAttribute(`y${end}`, String(top + Math.min(inset, height * 0.7) - origin.top));
  };
  selectTransfers(moves).forEach((move, index) => {
    const sources = queryPile(getSourcePile(move), move.type === 'return' ? `[data-card="${move.card}"]` : undefined);
    setEnd(lines[index], 1, sources.at(move.type === 'move' ? -move.count : -1), CARD_INSET_PX);
    const target = queryPile(getTargetPile(move)).at(move.type === 'collect' ? 0 : -1);
    setEnd(lines[index], 2, target, CARD_INSET_PX * (move.type === 'collect' ? 1 : 2.5));
  });
}
