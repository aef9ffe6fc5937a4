import type { Card } from '../engine/cards.ts';
import { findUnusedCards } from '../engine/deck-check.ts';
import type { Position } from '../engine/position.ts';
import { hasWaste, type Rules } from '../engine/rules.ts';
import { packCard, type PackedCard } from './packed.ts';

/** The visible part of a position with a row stock. The face-down cards and the stock are only counted. */
export interface VisiblePosition {
  readonly columns: readonly { readonly hidden: number; readonly faceUp: readonly Card[] }[];
  readonly stockSize: number;
  readonly foundations: readonly Card[];
}

export const getVisiblePosition = ({ columns, stock, foundations }: Position): VisiblePosition => ({
  columns: columns.map(({ cards, hidden }) => ({ hidden, faceUp: cards.slice(hidden) })),
  stockSize: stock.length,
  foundations,
});

/** The cards that may be face down or in the stock, in the deck's order. */
export function listUnseenCards({ columns, foundations }: VisiblePosition, rules: Rules): PackedCard[] {
  const faceUp = columns.flatMap((column) => column.faceUp);
  return findUnusedCards(faceUp, foundations, rules).map(packCard);
}

/** A card of no rank: nothing builds on it, and no foundation takes it. */
const BLANK: Card = '?S';

const createBlanks = (count: number) => Array<Card>(count).fill(BLANK);

/** Returns a position with a blank for each unseen card. The engine can play it until a blank is revealed. */
export const fillWithBlanks = ({ columns, stockSize, foundations }: VisiblePosition): Position => ({
  columns: columns.map(({ hidden, faceUp }) => ({ hidden, cards: [...createBlanks(hidden), ...faceUp] })),
  stock: createBlanks(stockSize),
  waste: [],
  foundations,
});

/** Replaces each unseen card of `position` with a blank. A stock that comes back is not unseen: turning it costs nothing. */
export function maskUnseenCards(position: Position, rules: Rules): Position {
  const masked = fillWithBlanks(getVisiblePosition(position));
  return hasWaste(rules) ? { ...masked, stock: position.stock, waste: position.waste } : masked;
}

/** The number of face-down cards, and of cards in a row stock. No move increases it. */
export const countUnseenCards = ({ columns, stock }: Position, rules: Rules): number =>
  columns.reduce((count, { hidden }) => count + hidden, hasWaste(rules) ? 0 : stock.length);
