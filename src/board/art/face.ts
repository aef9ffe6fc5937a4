import { type Card, getRank, type Suit, getSuit } from '../../engine/cards.ts';
import { drawCourt } from './courts.ts';
import { GOLD, createGroup, createLine, createShape, type Drawing } from './draw.ts';
import { MIDDLE, createPipsPath } from './pips.ts';
import { drawRank } from './ranks.ts';
import { SPIDER } from './spider.ts';
import { createPipPath } from './suits.ts';
import { createWebPath } from './web.ts';

const PANEL = 'M-43 54v-85q0-4 4-4h78q4 0 4 4v85z';
const PARCHMENT = '#f8eed5';

/** A large suit with a gold inlay, caught in a web. The Ace of Spades carries the maker's mark, as is the custom. */
const drawAce = (suit: Suit) => [
  createLine(
    createWebPath(32, [32, 37, 42], () => 43),
    0.8,
    GOLD,
  ),
  createShape(createPipPath(suit, 0, 0, 52)),
  suit === 'S' ? createLine(SPIDER, 1.2, GOLD) : createShape(createPipPath(suit, 0, suit === 'D' ? 0 : -4, 16), GOLD),
];

function drawPicture(rank: number, suit: Suit): Drawing {
  if (rank === 1) return createGroup(drawAce(suit), 50, MIDDLE);
  if (rank <= 10) return createShape(createPipsPath(rank, suit));
  // One suit of each colour faces the other way.
  const facing = suit === 'C' || suit === 'D' ? -1 : 1;
  return createGroup([createShape(PANEL, PARCHMENT, { stroke: GOLD }), ...drawCourt(rank, suit)], 50, 66, 1, facing);
}

const drawIndex = (rank: number, suit: Suit) => [drawRank(rank), createShape(createPipPath(suit, rank === 10 ? 53 : 46, 15, 35))];

/** The top of the full face. It ends at y = 23, and the picture starts below `PICTURE_TOP`. */
export const drawTopIndex = (rank: number, suit: Suit): Drawing => createGroup(drawIndex(rank, suit), 9, 5, 0.54, 0.58);
export const PICTURE_TOP = 30;

const drawFullFace = (rank: number, suit: Suit): Drawing[] => [
  drawTopIndex(rank, suit),
  createGroup(drawIndex(rank, suit), 92, 135, -0.33),
  drawPicture(rank, suit),
];

/** The index ends at y = 34, and the picture starts below 42. */
const drawCompactFace = (rank: number, suit: Suit): Drawing[] => [
  createGroup([drawRank(rank)], 11, 6, 0.86, 1.1),
  createShape(createPipPath(suit, 76, 19, 31) + (rank > 10 ? '' : createPipPath(suit, 50, 89, 68))),
  ...(rank > 10 ? [createGroup(drawCourt(rank, suit), 50, 79, 1.04)] : []),
];

export const drawFace = (card: Card, compact: boolean): Drawing[] =>
  (compact ? drawCompactFace : drawFullFace)(getRank(card), getSuit(card));
