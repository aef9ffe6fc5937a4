import { getDeckSuits } from '../../engine/deck.ts';
import { getColumnCount, LAYOUTS, type Rules } from '../../engine/rules.ts';
import {
  CARD,
  computeLayout,
  getStockFans,
  getTopRowSpan,
  MAX_STOCK_FAN,
  NUMBERS,
  SIDE_COLUMN_COUNT,
  TOP_ROW_HEIGHT,
} from './layout.ts';
import type { CardOffsets, Layout, LayoutOptions, Size } from './layout.ts';

/** Large, so that short columns use the height that the longest one needs. */
const GAME_OFFSETS: CardOffsets = { faceDown: 34, full: 46, compact: 50 };
/** The last card of a crowded column needs only its upper half. */
const OVERFLOW = CARD.height / 2;
/** With `OVERFLOW`, these fit a column of 26 cards from one deck and of 30 from two, with every index visible. */
const COLUMN_HEIGHTS = { oneDeck: 600, twoDecks: 716 };
/** The vertical margins of the table. */
const MARGINS = 28;
/** A face-up card's strip is at least this tall where there is space, so that a finger can hit it. */
const TOUCH_STRIP_PIXELS = 24;
/** A taller strip would show too much of the picture. */
const MAX_STRIP = 62;
const MAX_SPREAD = 1.3;

/** The smallest gap between columns. Narrow cards get all the width that they can. */
function getMinGap(columnPixels: number): number {
  if (columnPixels < 42) return 4;
  return columnPixels < 68 ? 7 : 12;
}

/** The layout of a full game, with the largest cards that fit into `pixels`. */
export function computeGameLayout(pixels: Size, rules: Rules, { leftHanded, numbered }: LayoutOptions = {}): Layout {
  const piles = { columns: getColumnCount(rules), suits: getDeckSuits(rules).toSorted(), ...getStockFans(MAX_STOCK_FAN, rules) };
  const columnHeight = COLUMN_HEIGHTS[LAYOUTS[rules.layout].deckCount > 1 ? 'twoDecks' : 'oneDeck'];
  const minGap = getMinGap(pixels.width / piles.columns);
  const computeScale = (columnSpan: number, height: number) =>
    Math.min(
      pixels.width / (columnSpan * (CARD.width + minGap) + minGap),
      pixels.height / (height + MARGINS + (numbered ? NUMBERS.row : 0)),
    );
  const scaleWithTopRow = computeScale(getTopRowSpan(piles), columnHeight + TOP_ROW_HEIGHT);
  const scaleWithSides = computeScale(piles.columns + SIDE_COLUMN_COUNT, columnHeight);
  const hasSidePiles = scaleWithSides > scaleWithTopRow;
  const scale = Math.max(scaleWithTopRow, scaleWithSides);
  const size = { width: pixels.width / scale, height: pixels.height / scale };
  const columnSpan = hasSidePiles ? piles.columns + SIDE_COLUMN_COUNT : getTopRowSpan(piles);
  const gap = Math.min(26, (size.width - columnSpan * CARD.width) / (columnSpan + 1));
  // A table that is taller than its columns need spreads them out.
  const spread = Math.min(MAX_SPREAD, size.height / (columnHeight + MARGINS + (hasSidePiles ? 0 : TOP_ROW_HEIGHT)));
  const compact = Math.max(GAME_OFFSETS.compact, Math.min(MAX_STRIP, TOUCH_STRIP_PIXELS / scale));
  const offsets = { faceDown: GAME_OFFSETS.faceDown * spread, full: GAME_OFFSETS.full * spread, compact };
  return computeLayout({ ...piles, gap, hasSidePiles, leftHanded, numbered, overflow: OVERFLOW }, size, offsets);
}
