import { playMove } from '../../engine/play.ts';
import type { Move, Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { findMove } from '../../lessons/card-move.ts';
import type { Highlight } from '../../lessons/highlight.ts';
import { computeArrowPath } from '../geometry/arrow.ts';
import { NUMBERS, type Layout } from '../geometry/layout.ts';
import type { CardPlacement } from '../geometry/placements.ts';

/** The part of a `Scene` that decides the arrows. */
interface AnnotatedScene {
  readonly position: Position;
  readonly rules: Rules;
  readonly highlight?: Highlight;
  readonly hintedMoves?: readonly Move[];
}

type GetPlacements = (position: Position) => readonly CardPlacement[];

interface Arrow {
  /** SVG path data. Empty if the move's cards are not on the board. */
  readonly path: string;
  readonly isFaint: boolean;
}

/** The hint's arrows replace those of the highlight. A later move of a hint is drawn where its cards will be by then. */
function computeArrows(scene: AnnotatedScene, layout: Layout, getPlacements: GetPlacements): Arrow[] {
  const { hintedMoves, highlight, rules } = scene;
  let { position } = scene;
  if (!hintedMoves) {
    const moves = highlight?.arrows.flatMap((arrow) => findMove(arrow, position, rules) ?? []) ?? [];
    return moves.map((move) => ({ path: computeArrowPath(move, getPlacements(position), layout), isFaint: false }));
  }
  return hintedMoves.map((move, index) => {
    const previousMove = hintedMoves[index - 1];
    if (previousMove) position = playMove(position, previousMove, rules);
    return { path: computeArrowPath(move, getPlacements(position), layout), isFaint: index > 0 };
  });
}

function createSvgElement(tag: string, attributes: Record<string, string | number>): Element {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/** The SVG layer of arrows and column numbers. It exists only while there are any. */
export class Annotations {
  readonly #parent: Element;
  #layer?: Element;
  #renderedKey = '';

  constructor(parent: Element) {
    this.#parent = parent;
  }

  render(scene: AnnotatedScene, layout: Layout, getPlacements: GetPlacements): void {
    const arrows = computeArrows(scene, layout, getPlacements)
      .filter(({ path }) => path)
      .toReversed();
    const { width, height, numbers } = layout;
    const key = arrows.length || numbers.length ? JSON.stringify([arrows, numbers, width, height]) : '';
    if (key === this.#renderedKey) return;
    this.#renderedKey = key;
    this.#layer?.remove();
    if (!key) return;
    this.#layer = createSvgElement('svg', { class: 'annotations', viewBox: `0 0 ${width} ${height}`, 'aria-hidden': 'true' });
    this.#layer.append(
      ...numbers.map(({ x, y }, index) =>
        Object.assign(createSvgElement('text', { x, y, 'font-size': NUMBERS.fontSize, part: 'number' }), {
          textContent: index + 1,
        }),
      ),
      ...arrows.map(({ path, isFaint }) => createSvgElement('path', { d: path, part: isFaint ? 'arrow later-arrow' : 'arrow' })),
    );
    this.#parent.append(this.#layer);
  }
}
