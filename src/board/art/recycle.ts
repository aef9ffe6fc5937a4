import { createLine } from './draw.ts';

/** A circular arrow, for an empty stock that takes the waste back. */
export const drawRecycleArrow = () => createLine('M72 55a27 27 0 1 0 5 18M75 36v21H54', 8);
