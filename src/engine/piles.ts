import type { Move } from './position.ts';

/** A column, counted from 0, or one of the other piles. */
export type Pile = number | 'stock' | 'waste' | 'foundation';

/** A pile's name in `data-pile` and in `highlight`. */
export const formatPile = (pile: Pile): string => (typeof pile === 'number' ? `${pile + 1}` : pile);

/** The destination pile of `move`. */
export function getTargetPile(move: Move): Pile {
  if (move.type === 'deal') return 'stock';
  return move.type === 'collect' ? 'foundation' : move.to;
}

/** The pile that `move` takes its cards from. */
export function getSourcePile(move: Move): Pile {
  if (move.type === 'deal') return 'stock';
  return move.type === 'return' ? 'foundation' : move.from;
}
