import type { Suit } from '../../engine/cards.ts';
import { createPipPath } from './suits.ts';

/** The middle of the space between the two indexes. */
export const MIDDLE = 76;

// For Two to Ten: the rows of the two side columns, then those of the centre column, in steps from the middle.
const LAYOUTS: [sides: number[], centre: number[]][] = [
  [[], [-3, 3]],
  [[], [-3, 0, 3]],
  [[-3, 3], []],
  [[-3, 3], [0]],
  [[-3, 0, 3], []],
  [[-3, 0, 3], [-1.5]],
  [
    [-3, 0, 3],
    [-1.5, 1.5],
  ],
  [[-3, -1, 1, 3], [0]],
  [
    [-3, -1, 1, 3],
    [-2, 2],
  ],
];

/** Path data for all the pips of a number card. */
export function createPipsPath(rank: number, suit: Suit): string {
  const [sides, centre] = LAYOUTS[rank - 2]!;
  const height = rank > 8 ? 19 : 22;
  const createColumn = (x: number, rows: number[]) =>
    rows.map((row) => createPipPath(suit, x, MIDDLE + (row * (86 - height)) / 6, row > 0 ? -height : height)).join('');
  return createColumn(26, sides) + createColumn(50, centre) + createColumn(74, sides);
}
