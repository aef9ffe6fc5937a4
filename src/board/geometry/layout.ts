// The coordinates of the piles. A card is 100 units wide, so only the board's aspect ratio has to be measured.
import type { Suit } from '../../engine/cards.ts';
import { getDrawCount, hasWaste, type Rules } from '../../engine/rules.ts';
import type { Pile } from '../../engine/piles.ts';

export const CARD = { width: 100, height: 140 };

/** Under this many pixels a card is too narrow for pips, and shows its compact face. */
export const SMALL_CARD_PIXELS = 62;

/** A demo's cards are never wider than this many pixels. */
export const DEMO_CARD_PIXELS = 78;

export interface Point {
  readonly x: number;
  readonly y: number;
}
export interface Size {
  readonly width: number;
  readonly height: number;
}
export type Box = Point & Size;

/** The vertical offset after a face-down card, and after a face-up one with the full or the compact face. */
export interface CardOffsets {
  readonly faceDown: number;
  readonly full: number;
  readonly compact: number;
}

export interface LayoutOptions {
  readonly leftHanded?: boolean;
  readonly numbered?: boolean;
}

export interface Layout extends Size {
  /** Each visible pile, in reading order, with its hit area. */
  readonly piles: ReadonlyMap<Pile, Box>;
  /** The coordinates of each column's first card. */
  readonly columnOrigins: readonly Point[];
  /** Where each column's number is centred. Empty unless the board is numbered. */
  readonly numbers: readonly Point[];
  readonly slots: readonly (Point & { readonly suit: Suit; readonly height: number })[];
  /** The last round of the stock, and the offset from each round to the one before. */
  readonly stock: Point;
  readonly stockOffset: Point;
  /** The first card of the waste's fan, and the offset from each of its cards to the next. */
  readonly waste: Point;
  readonly wasteOffset: Point;
  /** The maximum offset of a column's last card from its first. */
  readonly maxColumnOffset: number;
  /** How far the last card of a crowded column may extend past the table's edge. */
  readonly overflow: number;
  /** The preferred offsets. A column that would exceed `maxColumnOffset` is compressed. */
  readonly cardOffsets: CardOffsets;
}

/** The piles of a layout. */
export interface PileCounts {
  readonly columns: number;
  readonly suits: readonly Suit[];
  /** The stock rounds that are drawn with an offset, or 0 for no stock. */
  readonly rounds: number;
  /** The waste cards that are drawn with an offset, or 0 for no waste. */
  readonly wasteFan: number;
}

/** The inputs of a layout. */
interface LayoutPlan extends LayoutOptions, PileCounts {
  readonly gap: number;
  /** The stock and foundations are beside the columns, not above them. */
  readonly hasSidePiles?: boolean;
  readonly overflow?: number;
}

/** The maximum number of stock rounds that are drawn with an offset. */
export const MAX_STOCK_FAN = 4;
/** The height of the stock and foundations above the columns. */
export const TOP_ROW_HEIGHT = CARD.height + 20;
/** The row height and font size of the column numbers. */
export const NUMBERS = { row: 28, fontSize: 22 };
/** The width of the stock and foundations beside the columns, in columns. */
export const SIDE_COLUMN_COUNT = 2.3;
/** The offset in the waste's fan that shows a card's index: beside the next card, and above it. */
const WASTE_OFFSETS = { horizontal: 50, vertical: 46 };

/** The width of the waste in columns. Its fan takes a second one. */
const getWasteSpan = (wasteFan: number) => Math.min(wasteFan, 2);

/** The width in columns of a layout whose stock, waste and foundations are above the columns. */
export const getTopRowSpan = ({ columns, suits, rounds, wasteFan }: PileCounts): number =>
  Math.max(columns, suits.length + Math.sign(rounds) + getWasteSpan(wasteFan));

/** The `rounds` and `wasteFan` of a stock that deals `roundCount` times. A stock with a waste is one neat pile. */
export const getStockFans = (roundCount: number, rules: Rules): Pick<PileCounts, 'rounds' | 'wasteFan'> => ({
  rounds: Math.min(roundCount, hasWaste(rules) ? 1 : MAX_STOCK_FAN),
  wasteFan: hasWaste(rules) && roundCount ? getDrawCount(rules) : 0,
});

export function computeLayout(plan: LayoutPlan, size: Size, cardOffsets: CardOffsets): Layout {
  const { columns, suits, rounds, wasteFan, gap, hasSidePiles, leftHanded, numbered, overflow = 0 } = plan;
  const pitch = CARD.width + gap;
  const edge = Math.min(gap, 14);
  const columnSpan = hasSidePiles ? columns + SIDE_COLUMN_COUNT : getTopRowSpan(plan);
  /** The left edge of a card that is `offset` columns from the centre. */
  const getLeft = (offset: number) => (size.width - CARD.width) / 2 + offset * pitch;
  const direction = leftHanded ? -1 : 1;
  const end = (columnSpan - 1) / 2;
  const top = edge + (!hasSidePiles && (suits.length || rounds) ? TOP_ROW_HEIGHT : 0) + (numbered ? NUMBERS.row : 0);

  const columnOrigins = Array.from({ length: columns }, (_, index) => ({ x: getLeft(index - (columns - 1) / 2), y: top }));
  const numbers = numbered
    ? columnOrigins.map(({ x }) => ({ x: x + CARD.width / 2, y: top - NUMBERS.row + NUMBERS.fontSize / 2 }))
    : [];
  // Eight foundations beside the columns overlap, so their outlines are shorter than a card.
  const slotPitch = Math.min(CARD.height + 12, (size.height - 2 * edge - CARD.height) / (suits.length - 1));
  const slots = suits.map((suit, index) => ({
    suit,
    x: getLeft(hasSidePiles ? -direction * end : leftHanded ? end - suits.length + 1 + index : index - end),
    y: edge + (hasSidePiles ? index * slotPitch : 0),
    height: hasSidePiles ? Math.min(CARD.height, slotPitch - 6) : CARD.height,
  }));
  const stock = { x: getLeft(direction * end), y: edge };
  const spread = columnSpan > suits.length + 1 ? 14 : 2;
  const stockOffset = hasSidePiles ? { x: 0, y: 20 } : { x: -direction * spread, y: 0 };
  const wasteOffset = hasSidePiles ? { x: 0, y: WASTE_OFFSETS.vertical } : { x: WASTE_OFFSETS.horizontal, y: 0 };
  const wasteFanSize = { x: wasteOffset.x * (wasteFan - 1), y: wasteOffset.y * (wasteFan - 1) };
  // The fan opens to the right for either hand, since a card's index is on its left.
  const waste = hasSidePiles
    ? { x: stock.x, y: edge + CARD.height + 12 }
    : { x: leftHanded ? stock.x + pitch : stock.x - pitch - wasteFanSize.x, y: edge };

  const createBox = (first: Point, last: Point): Box => ({
    x: Math.min(first.x, last.x) - gap / 2,
    y: first.y - edge / 2,
    width: Math.abs(first.x - last.x) + pitch,
    height: last.y - first.y + CARD.height + edge,
  });
  const maxColumnOffset = size.height - edge - CARD.height - top;
  const piles = new Map<Pile, Box>(
    columnOrigins.map((head, index) => [index, createBox(head, { x: head.x, y: top + maxColumnOffset })]),
  );
  if (rounds)
    piles.set(
      'stock',
      createBox(stock, { x: stock.x + stockOffset.x * (rounds - 1), y: stock.y + stockOffset.y * (rounds - 1) }),
    );
  if (wasteFan) piles.set('waste', createBox(waste, { x: waste.x + wasteFanSize.x, y: waste.y + wasteFanSize.y }));
  if (slots.length) piles.set('foundation', createBox(slots[0]!, slots.at(-1)!));
  return {
    ...size,
    piles,
    columnOrigins,
    numbers,
    slots,
    stock,
    stockOffset,
    waste,
    wasteOffset,
    maxColumnOffset,
    overflow,
    cardOffsets,
  };
}
