import { roundCoordinate } from './draw.ts';

const SPOKES = 16;
const SAG = 0.88;

/**
 * Path data for a web about the origin, with a sagging thread at each radius in `turns`. The spokes start at the
 * radius `hub`, and `getRadius` gives their length from their direction. Threads stop where spokes do.
 */
export function createWebPath(hub: number, turns: number[], getRadius: (x: number, y: number) => number): string {
  const rays = Array.from({ length: SPOKES * 2 + 1 }, (_, half) => {
    const [x, y] = [Math.sin((half * Math.PI) / SPOKES), Math.cos((half * Math.PI) / SPOKES)];
    return { x, y, length: getRadius(x, y) };
  });
  const formatPoint = (half: number, radius: number) => {
    const { x, y, length } = rays[half]!;
    const distance = radius < length ? radius : length;
    return ` ${roundCoordinate(x * distance)} ${roundCoordinate(y * distance)}`;
  };
  let d = '';
  for (let half = 0; half < SPOKES * 2; half += 2) {
    d += `M${formatPoint(half, hub)}${formatPoint(half, Infinity)}`;
    for (const radius of turns) {
      if (radius * SAG > rays[half + 1]!.length) break;
      d += `M${formatPoint(half, radius)}Q${formatPoint(half + 1, radius * SAG)}${formatPoint(half + 2, radius)}`;
    }
  }
  return d;
}
