import type { Point } from '../geometry/layout.ts';

export const GLIDE_MS = 200;

/** A point that a card passes `time` ms after its animation starts. */
export interface Waypoint extends Point {
  readonly time: number;
}

export const prefersReducedMotion = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** The card layer is a container one card wide, so this holds at any width or zoom. WebKit would round a percentage's base. */
export const formatTranslation = ({ x, y }: Point): string => `${x}cqw ${y}cqw`;

// The same curve twice: for the browser, and to compute an animated card's coordinates without forcing a layout.
const EASING = 'cubic-bezier(.33,1,.67,1)';
const ease = (progress: number) => 1 - (1 - progress) ** 3;

export function interpolatePath(path: readonly Waypoint[], time: number): Point | undefined {
  const next = path.findIndex((waypoint) => waypoint.time > time);
  const [from, to] = [path[next - 1], path.at(next)];
  if (!from || !to) return to;
  const progress = ease((time - from.time) / (to.time - from.time));
  return { x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress };
}

/** The times in a flip at which the card is edge-on and starts to widen. The flip ends after `GLIDE_MS`. */
export const FLIP_TIMES = { edgeOn: 85, opens: 115 };

/** The animation of one card. */
export interface Motion {
  readonly path: readonly Waypoint[];
  /** The start time of the flip, which is not before the end of `path`. */
  readonly flipTime?: number;
  /** All cards of a move share one duration, since the end of each animation costs main-thread frames. */
  readonly duration: number;
}

/** The element's style already holds the end of `path`, so a cancelled animation leaves the card in place. */
export function animateGlide(element: Element, end: Point, { path, duration }: Motion): Animation {
  const waypoints = path.at(-1)?.time === duration ? path : [...path, { ...end, time: duration }];
  const keyframes = waypoints.map((waypoint) => ({
    translate: formatTranslation(waypoint),
    offset: waypoint.time / duration,
    easing: EASING,
  }));
  return element.animate(keyframes, duration);
}

/** Narrows the card and widens it again, from `flipTime` on, in step with `glide`. */
export function animateFlip(element: Element, glide: Animation, flipTime: number, duration: number): Animation {
  const times = [0, FLIP_TIMES.edgeOn, FLIP_TIMES.opens, GLIDE_MS];
  const flip = element.animate(
    {
      scale: ['1 1', '0 1', '0 1', '1 1'],
      offset: times.map((time) => (flipTime + time) / duration),
      easing: ['ease-in', 'linear', 'ease-out', 'linear'],
    },
    duration,
  );
  flip.currentTime = glide.currentTime;
  return flip;
}
