// The colors of the live board's style sheet. A diagram sets them as attributes, which no style-src policy blocks.
import type { AttributeValues } from '../attributes/definitions.ts';
import type { Suit } from '../engine/cards.ts';

export interface Palette {
  readonly table: string;
  readonly text: string;
  readonly accent: string;
  readonly back: string;
}

const CLASSIC: Palette = { table: '#1a6345', text: '#fdfaf0', accent: '#ffcb47', back: '#8a2433' };
const LIGHT: Palette = { table: '#cfe0d8', text: '#23262d', accent: '#a63f06', back: '#24426e' };
const DARK: Palette = { table: '#171b21', text: '#e9e6df', accent: '#f5c04a', back: '#8a2433' };

const formatLightDark = (name: keyof Palette) => `light-dark(${LIGHT[name]},${DARK[name]})`;
const AUTO: Palette = {
  table: formatLightDark('table'),
  text: formatLightDark('text'),
  accent: formatLightDark('accent'),
  back: formatLightDark('back'),
};

const PALETTES = { classic: CLASSIC, felt: CLASSIC, light: LIGHT, dark: DARK, auto: AUTO };

export const getPalette = ({ theme = 'classic' }: AttributeValues): Palette => PALETTES[theme];

export const CARD_COLORS = { paper: '#fffdf7', dimmed: '#ebe7e0', black: '#1c1f26', red: '#c2202e', backPattern: '#f6ead0' };

export function getSuitColor(suit: Suit, { fourColor }: AttributeValues): string {
  if (fourColor && suit === 'D') return '#1259b8';
  if (fourColor && suit === 'C') return '#0f7a3d';
  return suit === 'D' || suit === 'H' ? CARD_COLORS.red : CARD_COLORS.black;
}
