import type { Suit } from '../../engine/cards.ts';
import { scalePath, createShape, type Drawing } from './draw.ts';

// Each is 40 units tall and starts with a move from its centre. The spade is one sharp mass and the club has deep
// cuts between its leaves, so the two differ even at a few pixels.
const OUTLINES: Record<Suit, string> = {
  C: 'm-2 5c-5 11-18 7-18-2 0-7 7-11 13-7-6-6-2-16 7-16s13 10 7 16c6-4 13 0 13 7 0 9-13 13-18 2q0 11 6 15l-16 0q6-4 6-15z',
  D: 'm0-21q7 12 17 21-10 9-17 21-7-12-17-21 10-9 17-21z',
  H: 'm0-10c3-13 19-11 19 2 0 10-12 16-19 28-7-12-19-18-19-28 0-13 16-15 19-2z',
  S: 'm0-21c6 11 18 16 18 26 0 9-12 12-16 4q0 7 5 11l-14 0q5-4 5-11c-4 8-16 5-16-4 0-10 12-15 18-26z',
};

const sized: Record<string, string> = {};

/** Path data for a suit centred on `x`, `y`. A negative height turns it upside down. */
export const createPipPath = (suit: Suit, x: number, y: number, height: number): string =>
  `M${x} ${y}${(sized[suit + height] ??= scalePath(OUTLINES[suit], height / 40))}`;

/** One big suit, centred on a card. */
export const drawLargeSuit = (suit: Suit): Drawing => createShape(createPipPath(suit, 50, 70, 60));
