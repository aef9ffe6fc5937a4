import { INK, createLine, type Drawing } from './draw.ts';

// Centre lines from Ace to King, 30 units tall and about 20 wide. The ten is 28 wide.
const STROKES = [
  'M0 30h8-6L10 0h2l8 30h-6 8M7 20h8',
  'M1 7C2-3 19-3 19 8 19 17 1 18 1 30h18v-3',
  'M2 3V0h16v1L9 12c14-1 14 18 1 18q-7 0-9-5',
  'M15 30V0h-1L0 19v2h21',
  'M17 0H4L2 14c7-5 17-3 17 6 0 12-14 13-18 5',
  'M16 1C7-3 1 4 1 15v6a9 9 0 0 0 18 0 9 9 0 0 0-18 0',
  'M1 4V0h18v1Q8 14 8 30',
  'M10 14a8 7 0 0 1 0-14 8 7 0 0 1 0 14 9 8 0 0 0 0 16 9 8 0 0 0 0-16',
  'M4 29c9 4 15-3 15-14V9A9 9 0 0 0 1 9a9 9 0 0 0 18 0',
  'M0 0h3v30M12 9a8 9 0 0 1 16 0v12a8 9 0 0 1-16 0z',
  'M10 0h10m-4 0v22c0 11-15 11-15 0',
  'M0 11a10 11 0 0 1 20 0v8a10 11 0 0 1-20 0zm11 11q4 10 11 10',
  'M0 0h6M0 30h6M3 0v30M16 0h9-6L4 17m7-4 9 17h-6 9',
];

// Square ends and corners make slab serifs. The low mitre limit blunts the sharp turns of 3, 4 and 7.
const PEN = { 'stroke-linecap': 'square', 'stroke-linejoin': 'miter', 'stroke-miterlimit': 2 };

export const drawRank = (rank: number): Drawing => createLine(STROKES[rank - 1]!, 5.6, INK, PEN);
