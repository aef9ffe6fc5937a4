import { getRank, getSuit, type Card } from '../../engine/cards.ts';
import type { Pile } from '../../engine/piles.ts';
import type { Move } from '../../engine/position.ts';
import { CARD, type Layout, type Point } from './layout.ts';
import type { CardPlacement } from './placements.ts';

/** Half the width at the tail, at the neck and across the head, and the head's length. */
const ARROW = { tail: 3.5, neck: 7.5, barb: 20, head: 32 };
/** The offset of the curve's control point, as a fraction of the length and as a maximum. */
const CURVATURE = { share: 0.22, most: 70 };

const getCenter = ({ x, y }: Point): Point => ({ x: x + CARD.width / 2, y: y + CARD.height / 2 });
const translatePoint = (from: Point, direction: Point, length: number): Point => ({
  x: from.x + direction.x * length,
  y: from.y + direction.y * length,
});
const getNormal = ({ x, y }: Point): Point => ({ x: -y, y: x });
const formatPoint = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

function getDirection(from: Point, to: Point): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** A tapering arrow that curves downwards, away from the cards' indexes. */
function createArrowOutline(tail: Point, tip: Point): string {
  const normal = getNormal(getDirection(tail, tip));
  const curvature = Math.min(CURVATURE.most, Math.hypot(tip.x - tail.x, tip.y - tail.y) * CURVATURE.share);
  const controlPoint = translatePoint(
    { x: (tail.x + tip.x) / 2, y: (tail.y + tip.y) / 2 },
    normal,
    normal.y < 0 ? -curvature : curvature,
  );
  const arrival = getDirection(controlPoint, tip);
  const neck = translatePoint(tip, arrival, -ARROW.head);
  const listEdgePoints = (side: number) => [
    formatPoint(translatePoint(tail, getNormal(getDirection(tail, controlPoint)), side * ARROW.tail)),
    formatPoint(translatePoint(controlPoint, normal, (side * (ARROW.tail + ARROW.neck)) / 2)),
    formatPoint(translatePoint(neck, getNormal(arrival), side * ARROW.neck)),
    formatPoint(translatePoint(neck, getNormal(arrival), side * ARROW.barb)),
  ];
  const [tailA, bendA, neckA, barbA] = listEdgePoints(1);
  const [tailB, bendB, neckB, barbB] = listEdgePoints(-1);
  return `M${tailA}Q${bendA} ${neckA}L${barbA} ${formatPoint(tip)} ${barbB} ${neckB}Q${bendB} ${tailB}A1 1 0 0 0 ${tailA}z`;
}

/** The foundation that a card would go to: one that it continues, or else a free one of its suit. */
function findFoundationSlot(card: Card, placements: readonly CardPlacement[], { slots }: Layout): Point | undefined {
  const ofSuit = slots.filter(({ suit }) => suit === getSuit(card));
  const countSlotCards = (slot: Point) =>
    placements.filter(({ pile, x, y }) => pile === 'foundation' && x === slot.x && y === slot.y).length;
  return ofSuit.find((slot) => countSlotCards(slot) === getRank(card) - 1) ?? ofSuit[0];
}

function findEndpoints(move: Move, placements: readonly CardPlacement[], layout: Layout): [from?: Point, to?: Point] {
  const listPileCards = (pile: Pile) => placements.filter((placement) => placement.pile === pile);
  const getLastCardPoint = (column: number) => listPileCards(column).at(-1) ?? layout.columnOrigins[column];
  if (move.type === 'deal' && layout.piles.has('waste'))
    return listPileCards('stock').length ? [layout.stock, layout.waste] : [layout.waste, layout.stock];
  if (move.type === 'return')
    return [
      listPileCards('foundation').find(({ card, isFullyCovered }) => card === move.card && !isFullyCovered),
      getLastCardPoint(move.to),
    ];
  if (move.type === 'deal')
    return [listPileCards('stock').at(-1), getLastCardPoint(Math.floor((layout.columnOrigins.length - 1) / 2))];
  const source = listPileCards(move.from);
  const last = source.at(-1);
  if (move.type === 'collect') return [last, last && findFoundationSlot(last.card, placements, layout)];
  const head = source.at(-move.count);
  // For a run, the arrow starts on the visible part of its first card, beside the index.
  const from = head && head !== last ? { x: head.x + CARD.width * 0.3, y: head.y - CARD.height * 0.39 } : head;
  return [from, move.from === move.to ? undefined : getLastCardPoint(move.to)];
}

/** SVG path data, in layout units, for a filled arrow from a move's cards to its target. Empty if either is not on the table. */
export function computeArrowPath(move: Move, placements: readonly CardPlacement[], layout: Layout): string {
  const [from, to] = findEndpoints(move, placements, layout);
  return from && to ? createArrowOutline(getCenter(from), getCenter(to)) : '';
}
