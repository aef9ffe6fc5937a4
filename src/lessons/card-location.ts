// Follows one card from the position that a move was written for to another. Twin cards make some answers ambiguous.
import type { Card } from '../engine/cards.ts';
import { getSourceColumn, listCollectedCards, type Move, type Position, type Source } from '../engine/position.ts';

export interface CardLocation {
  readonly card: Card;
  readonly pile: Source | 'foundation';
  /** 0 for the deepest card, and in a foundation. The waste's indexes continue into the stock. */
  readonly index: number;
}

/** Where the first card that `move` takes lies. Undefined if there is no such card. */
export function locateMovedCard(move: Exclude<Move, { type: 'deal' }>, position: Position): CardLocation | undefined {
  if (move.type === 'return') return { card: move.card, pile: 'foundation', index: 0 };
  const cards = getSourceColumn(position, move.from)?.cards ?? [];
  const index = cards.length - (move.type === 'move' ? move.count : 1);
  const card = cards[index];
  return card && { card, pile: move.from, index };
}

function isSubsequence(part: readonly Card[], whole: readonly Card[]): boolean {
  let matchCount = 0;
  for (const card of whole) if (card === part[matchCount]) matchCount++;
  return matchCount === part.length;
}

/** Dealing keeps the order of these cards, and playing only removes one. */
const listCycledCards = ({ waste, stock }: Position) => [...waste, ...stock];

/** The locations in the waste and stock whose neighbors fit, and whether the card may have been played instead. */
function locateCycledCard(location: CardLocation, written: Position, position: Position): [CardLocation[], boolean] {
  const before = listCycledCards(written);
  const after = listCycledCards(position);
  // `position` precedes `written` if the reader has stepped back.
  const fits = (was: Card[], is: Card[]) => (after.length > before.length ? isSubsequence(was, is) : isSubsequence(is, was));
  const locations = after.flatMap((card, index) =>
    card === location.card &&
    fits(before.slice(0, location.index), after.slice(0, index)) &&
    fits(before.slice(location.index + 1), after.slice(index + 1))
      ? { ...location, index }
      : [],
  );
  return [locations, isSubsequence(after, before.toSpliced(location.index, 1))];
}

const countCollectedCopies = (card: Card, position: Position) =>
  listCollectedCards(position).filter((each) => each === card).length;

/** The possible locations in `position` of the card at `location` in `written`. Twins that have not moved are excluded. */
export function locateCard(location: CardLocation, written: Position, position: Position): CardLocation[] {
  const { card, pile } = location;
  if (typeof pile === 'number' && position.columns[pile]?.cards[location.index] === card) return [location];
  const [inWaste, mayHaveLeft] = pile === 'waste' ? locateCycledCard(location, written, position) : [[], true];
  if (!mayHaveLeft) return inWaste;
  const collectedChange = countCollectedCopies(card, position) - countCollectedCopies(card, written);
  if (pile === 'foundation' && collectedChange >= 0) return [location];
  const inColumns = position.columns.flatMap(({ cards }, column) =>
    cards.flatMap((each, index) =>
      each === card && written.columns[column]?.cards[index] !== card ? { card, pile: column, index } : [],
    ),
  );
  return [...inColumns, ...inWaste, ...(collectedChange > 0 ? [{ card, pile: 'foundation', index: 0 } as const] : [])];
}
