import type { Card } from './cards.ts';
import type { Column, Position } from './position.ts';

function formatColumn({ cards, hidden }: Column): string {
  const faceUp = cards.slice(hidden).join(' ');
  return hidden ? `(${cards.slice(0, hidden).join(' ')}) ${faceUp}` : faceUp || '-';
}

const formatSection = (name: string, cards: readonly Card[]) => (cards.length ? `; ${name}: ${cards.join(' ')}` : '');

/** A position in canonical notation. */
export const formatPosition = ({ columns, stock, waste, foundations }: Position): string =>
  columns.map(formatColumn).join(' / ') +
  formatSection('stock', stock) +
  formatSection('waste', waste) +
  formatSection('foundations', foundations);
