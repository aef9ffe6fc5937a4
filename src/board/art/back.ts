import { createDottedLine, createGroup, INK, createLine, type Drawing } from './draw.ts';
import { SPIDER } from './spider.ts';
import { createWebPath } from './web.ts';

// The outer line is near enough to the edge to show in a tight stack.
const FRAME = 'M-42-66h84q4 0 4 4V62q0 4-4 4h-84q-4 0-4-4V-62q0-4 4-4M-38-58h76V58h-76z';
const BEADING = 'M-42-62h84V62h-84z';

const getDistanceToFrame = (x: number, y: number) => Math.min(38 / Math.abs(x), 58 / Math.abs(y));

const drawFrame = (pattern: Drawing[]) =>
  createGroup([...pattern, createLine(FRAME, 1.2), createDottedLine(BEADING, 2, 4)], 50, 70);
const drawWeb = (turns: number[]) =>
  createLine(createWebPath(19, turns, getDistanceToFrame), 0.8, INK, { 'stroke-opacity': 0.6 });

/** Enough of a back for a card that shows only its edge. */
export const drawBackEdge = (): Drawing => drawFrame([]);

/** A spider at the hub of a web, in a beaded frame. The web is costly to draw, so a `covered` card has only the threads that can show. */
export const drawBack = (covered?: boolean): Drawing[] => [
  drawFrame(covered ? [drawWeb([46, 55])] : [drawWeb([19, 25, 32, 38, 46, 55]), createLine(SPIDER, 1.2)]),
];
