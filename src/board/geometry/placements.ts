// The coordinates of each card of a position, and hit testing.
import { listCardsUpTo, getRank, getSuit, type Card } from '../../engine/cards.ts';
import { getRunLength } from '../../engine/moves.ts';
import { countStockRounds, type Column, type Position } from '../../engine/position.ts';
import { allowsReturn, getDrawCount, hasWaste, type Rules } from '../../engine/rules.ts';
import type { Pile } from '../../engine/piles.ts';
import { CARD, MAX_STOCK_FAN, type Box, type Layout, type Point } from './layout.ts';

export interface CardPlacement extends Point {
  readonly card: Card;
  readonly pile: Pile;
  /** Counted from the deepest card of the pile. */
  readonly index: number;
  readonly face: 'back' | 'full' | 'compact';
  /** Completely covered by another card. */
  readonly isFullyCovered?: boolean;
  /** Directly under a movable card, so that a drag uncovers it. */
  readonly isUnderMovable?: boolean;
  /** Face down under another face-down card, so that only its edge can ever show. */
  readonly showsEdgeOnly?: boolean;
  /** The number of cards from this one to the last of its pile. Only a card that the player can try to lift has it. */
  readonly count?: number;
  readonly isMovable?: boolean;
}

/** The smallest offsets that show a face-down card's edge and a face-up card's index. */
export const MIN_OFFSETS = { faceDown: 4, faceUp: 26 };
/** Below this offset the compact face's large index is clipped, so the full face is used. */
const COMPACT_INDEX_HEIGHT = 36;

/** The offsets that fit a column into `maxColumnOffset`. Face-down cards are compressed first. */
function fitCardOffsets(
  { cards, hidden }: Column,
  { cardOffsets, maxColumnOffset, overflow }: Layout,
  isSmall: boolean,
): { down: number; up: number } {
  const covered = Math.max(0, cards.length - hidden - 1);
  const preferred = isSmall ? cardOffsets.compact : cardOffsets.full;
  const available = hidden && (maxColumnOffset - covered * preferred) / hidden;
  const minimum = Math.min(MIN_OFFSETS.faceDown, maxColumnOffset / cards.length);
  const down = Math.min(cardOffsets.faceDown, Math.max(minimum, available));
  const fitFaceUp = (limit: number) => (covered ? (limit - hidden * down) / covered : preferred);
  // The last card crosses the edge only as far as the indexes above it need.
  const legible = Math.min(isSmall ? COMPACT_INDEX_HEIGHT : MIN_OFFSETS.faceUp, fitFaceUp(maxColumnOffset + overflow));
  return { down, up: Math.min(preferred, Math.max(legible, fitFaceUp(maxColumnOffset))) };
}

function computeColumnPlacements(column: Column, pile: number, layout: Layout, rules: Rules, isSmall: boolean): CardPlacement[] {
  const { cards, hidden } = column;
  const { x, y } = layout.columnOrigins[pile]!;
  const { down, up } = fitCardOffsets(column, layout, isSmall);
  const run = getRunLength(column, rules);
  return cards.map((card, index): CardPlacement => ({
    card,
    pile,
    index,
    x,
    y: y + Math.min(index, hidden) * down + Math.max(0, index - hidden) * up,
    face: index < hidden ? 'back' : isSmall && up >= COMPACT_INDEX_HEIGHT ? 'compact' : 'full',
    showsEdgeOnly: index < hidden - 1,
    count: cards.length - index,
    isMovable: cards.length - index <= run,
  }));
}

function computeStockPlacements(
  { stock, columns }: Position,
  { stock: { x, y }, stockOffset }: Layout,
  rules: Rules,
): CardPlacement[] {
  const roundSize = hasWaste(rules) ? stock.length : columns.length;
  const last = Math.ceil(stock.length / roundSize) - 1;
  return stock.toReversed().map((card, index): CardPlacement => {
    const turn = stock.length - 1 - index;
    const offset = Math.min(last - Math.floor(turn / roundSize), MAX_STOCK_FAN - 1);
    return {
      card,
      pile: 'stock',
      index,
      x: x + stockOffset.x * offset,
      y: y + stockOffset.y * offset,
      face: 'back',
      showsEdgeOnly: turn > 0,
      isFullyCovered: turn % roundSize > 0,
    };
  });
}

/** The number on the stock: its cards if it has a waste, and otherwise its rounds. */
export const getStockBadgeNumber = (position: Position, rules: Rules): number =>
  hasWaste(rules) ? position.stock.length : countStockRounds(position, rules);

function computeWastePlacements({ waste }: Position, layout: Layout, rules: Rules, isSmall: boolean): CardPlacement[] {
  const firstFanIndex = Math.max(0, waste.length - getDrawCount(rules));
  return waste.map((card, index): CardPlacement => {
    const offset = Math.max(0, index - firstFanIndex);
    const count = waste.length - index;
    // Only the full face shows both rank and suit beside the next card.
    const showsLeftHalf = count > 1 && index >= firstFanIndex && layout.wasteOffset.x > 0;
    return {
      card,
      pile: 'waste',
      index,
      x: layout.waste.x + layout.wasteOffset.x * offset,
      y: layout.waste.y + layout.wasteOffset.y * offset,
      face: isSmall && !showsLeftHalf ? 'compact' : 'full',
      isFullyCovered: index < firstFanIndex,
      count: index < firstFanIndex ? undefined : count,
      isMovable: count === 1,
      isUnderMovable: count === 2,
    };
  });
}

function computeFoundationPlacements(
  { foundations }: Position,
  { slots }: Layout,
  rules: Rules,
  isSmall: boolean,
): CardPlacement[] {
  const free = [...slots];
  return foundations.flatMap((top) => {
    const [slot] = free.splice(
      free.findIndex(({ suit }) => suit === getSuit(top)),
      1,
    );
    const first = slots.indexOf(slot!) * 13;
    return listCardsUpTo(top).map((card, rank): CardPlacement => ({
      ...slot!,
      card,
      pile: 'foundation',
      index: first + rank,
      face: isSmall ? 'compact' : 'full',
      isFullyCovered: card !== top,
      isUnderMovable: allowsReturn(rules) && rank === getRank(top) - 2,
      ...(card === top && allowsReturn(rules) && { count: 1, isMovable: true }),
    }));
  });
}

/** Every card's placement, each pile from its deepest card. With `isSmall`, cards use the compact face. */
export const computePlacements = (position: Position, layout: Layout, rules: Rules, isSmall: boolean): CardPlacement[] => [
  ...computeStockPlacements(position, layout, rules),
  ...computeWastePlacements(position, layout, rules, isSmall),
  ...computeFoundationPlacements(position, layout, rules, isSmall),
  ...position.columns.flatMap((column, pile) => computeColumnPlacements(column, pile, layout, rules, isSmall)),
];

const MAX_HALF_GAP = 14;

const isWithin = (offset: number, length: number, margin: number) => offset >= -margin && offset <= length + margin;

const computeOverlap = (a: Box, b: Box) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

/** The piles that `box` overlaps, by descending overlap. */
export const findOverlappingPiles = (box: Box, { piles }: Layout): Pile[] =>
  [...piles.keys()]
    .filter((pile) => computeOverlap(box, piles.get(pile)!))
    .sort((a, b) => computeOverlap(box, piles.get(b)!) - computeOverlap(box, piles.get(a)!));

/** The pile at `point`, and its topmost card there that has a `count`. The gap beside a card counts as that card. */
export function hitTest(
  point: Point,
  layout: Layout,
  placements: readonly CardPlacement[],
): { pile?: Pile; placement?: CardPlacement } {
  const [pile] = findOverlappingPiles({ ...point, width: 0.1, height: 0.1 }, layout);
  const findCard = (margin: number) =>
    placements.findLast(
      ({ pile: cardPile, count, x, y }) =>
        cardPile === pile && count && isWithin(point.y - y, CARD.height, 0) && isWithin(point.x - x, CARD.width, margin),
    );
  const placement = findCard(0) ?? findCard(MAX_HALF_GAP);
  return { pile, placement };
}
