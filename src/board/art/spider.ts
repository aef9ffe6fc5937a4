import { mirrorPath } from './draw.ts';

// Nested loops fill the body, so the whole spider can share a path with other lines.
const BODY = 'M0-8c4 0 4 5 0 6 6 3 4 10 0 12M0-2c4 3 3 8 0 11M0-7c2 0 2 4 0 5 2 3 2 8 0 11l0-16';
const LEGS = 'M1-4l5-5-1-5M1-4l9-3 2-4M1-3l9 3 2 5M1-3l7 8-1 7';

/** Path data about the origin, to stroke 1.2 units wide. */
export const SPIDER = mirrorPath(BODY + LEGS);
