export const INK = 'currentColor';
export const GOLD = '#e3ac3b';

type Attributes = Readonly<Record<string, string | number>>;

/** An SVG element as plain data, which the live board turns into DOM and a diagram into text. */
export interface Drawing {
  readonly tag: string;
  readonly attributes: Attributes;
  readonly children?: readonly Drawing[];
}

/** What every drawing expects to inherit. */
export const DEFAULT_PEN = { fill: 'none', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };

/** Moves its children's origin to `x`, `y` and scales them there. A negative scale turns them upside down. */
export const createGroup = (children: Drawing[], x: number, y: number, scale = 1, scaleX = scale): Drawing => ({
  tag: 'g',
  attributes: { transform: `matrix(${[scaleX, 0, 0, scale, x, y].join(' ')})` },
  children,
});

export const createShape = (d: string, fill = INK, more?: Attributes): Drawing => ({
  tag: 'path',
  attributes: { d, fill, ...more },
});

export const createLine = (d: string, width: number, stroke = INK, more?: Attributes): Drawing => ({
  tag: 'path',
  attributes: { d, stroke, 'stroke-width': width, ...more },
});

/** A row of round dots along a path, drawn as one dashed line. */
export const createDottedLine = (d: string, width: number, gap: number, stroke = INK): Drawing =>
  createLine(d, width, stroke, { 'stroke-dasharray': `0 ${gap}` });

/** Keeps computed path data short, since every copy of a drawing parses it again. */
export const roundCoordinate = (n: number): number => Math.round(n * 100) / 100;

/** Scales path data about its origin. The data must be whole x, y pairs, so it cannot use the h, v or a commands. */
export const scalePath = (d: string, scaleX: number, scaleY = scaleX): string =>
  d.replace(/(-?\d+) ?(-?\d+)/g, (_, x: string, y: string) => ` ${roundCoordinate(+x * scaleX)} ${roundCoordinate(+y * scaleY)}`);

/** Completes a symmetrical drawing from its right half. A half in relative commands can `start` off the axis. */
export const mirrorPath = (half: string, start = ''): string => start + half + start + scalePath(half, -1, 1);
