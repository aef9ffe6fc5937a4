// What the court figures hold, in their coordinates. The hand closes round x = -31, from y = 34 to 44.
import { mirrorPath } from './draw.ts';

const mirrorUpright = (half: string) => mirrorPath(half, 'M-31 0');

export const HAND = 'M-35 34h8c4 0 4 10 0 10h-8c-3 0-3-10 0-10';
export const FINGERS = 'M-31 37h-6m0 4h6';

export const SWORD = mirrorUpright('m0-30l4 9 0 50-4 0z');
export const AXE = mirrorUpright('m0-30l2 6 0 4q3 0 5-4 4 9 0 18-2-4-5-4l0 44-2 0');
export const HILT = mirrorUpright('m0 29q6 0 8-3 2 8-8 8m0 10c4 0 4 6 0 6');

export const STEM = mirrorUpright('m0-8l1 0 0 42-1 0m1-17q0-10 6-13 2 10-6 13');
export const TULIP = mirrorUpright('m0-27l3 7 5-4c0 5 2 17-8 17m3-13q-3 6-3 13');
export const ROSE = mirrorUpright('m0-24c4 0 5 4 3 6 6-3 8 5 2 7 4 6-4 8-5 3m0-9c3 0 3 5 0 5');

export const SPEAR = mirrorUpright('m0-31l5 15-3 5 5-1-5 6 0 40-2 0');
export const HALBERD = 'M-31-31l3 8-1 7q4 0 7-4 4 9 0 18-3-5-7-5v41h-4V-8l-6-4 6-3-1-8z';
export const TASSEL = mirrorUpright('m0 1l3 0 2 9-5 0m0-7l0 7');
