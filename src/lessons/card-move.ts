import { completeMove, formatMove, type WrittenMove } from '../engine/move-notation.ts';
import { getRefusal, type Reason } from '../engine/moves.ts';
import { findEmptyColumns, getSourceColumn, type Move, type Position } from '../engine/position.ts';
import { hasWaste, type Rules } from '../engine/rules.ts';
import { locateCard, locateMovedCard, type CardLocation } from './card-location.ts';

/**
 * A move identified by its cards: the first card that `move` takes in the `written` position, and its target card or empty
 * column, wherever they are later.
 */
export interface BoundMove {
  readonly move: Move;
  readonly written: Position;
}

/** Without `written`, a move is identified by its piles. */
export type CardMove = BoundMove | { readonly move: WrittenMove; readonly written?: undefined };

/** The refusals of a move whose cards cannot be seen, so that no arrow can be drawn. */
const UNDRAWABLE_REASONS: readonly (Reason | undefined)[] = [
  'no-column',
  'same-column',
  'no-cards',
  'face-down',
  'stock-empty',
  'no-waste',
  'waste-empty',
  'waste-top',
];

/** Like `completeMove`, but it never throws: a return without a card gives one move for each foundation. */
export const listCompletions = (written: WrittenMove, position: Position, rules: Rules): Move[] =>
  written.type === 'return'
    ? [...new Set(position.foundations)].flatMap((card) => ((written.card ?? card) === card ? { ...written, card } : []))
    : [completeMove(written, position, rules)];

/** The columns that contain the move's target. For an empty target, every empty column, with `to` first. */
function listTargetColumns(to: number, written: Position, position: Position): number[] {
  const target = locateMovedCard({ type: 'collect', from: to }, written);
  const columns = target
    ? locateCard(target, written, position).flatMap(({ pile }) => (typeof pile === 'number' ? pile : []))
    : findEmptyColumns(position).sort((a, b) => Number(b === to) - Number(a === to));
  return columns.length ? columns : [to];
}

/** The possible locations in `position` of the first card that `move` takes in `written`. */
function locateHead(move: Exclude<Move, { type: 'deal' }>, written: Position, position: Position): CardLocation[] {
  const head = locateMovedCard(move, written);
  return head ? locateCard(head, written, position) : [];
}

/** A move that takes no cards in `position` is identified by its piles. */
export function createCardMove(move: Move, position: Position): CardMove {
  const hasCards = move.type === 'deal' || locateMovedCard(move, position);
  return hasCards ? { move, written: position } : { move };
}

/** Every move, legal or not, that it can mean in `position`. Empty columns and twin cards give several. */
export function listCandidateMoves({ move, written }: CardMove, position: Position, rules: Rules): Move[] {
  if (!written || move.type === 'deal') return listCompletions(move, position, rules);
  const targets = move.type === 'collect' ? [] : listTargetColumns(move.to, written, position);
  return locateHead(move, written, position).flatMap(({ card, pile: from, index }): Move[] => {
    if (from === 'foundation') return targets.flatMap((to) => listCompletions({ type: 'return', card, to }, position, rules));
    const count = (getSourceColumn(position, from)?.cards.length ?? 0) - index;
    if (move.type === 'collect') return count === 1 ? [{ type: 'collect', from }] : [];
    // A card that has gone back to the stock has no move.
    return count > 0 ? targets.map((to) => ({ type: 'move', from, to, count })) : [];
  });
}

export const findLegalCandidate = (cardMove: CardMove, position: Position, rules: Rules): Move | undefined =>
  listCandidateMoves(cardMove, position, rules).find((move) => !getRefusal(position, move, rules));

/** Whether `move`, played in `position`, is one of the candidates of `cardMove`. */
export const matchesCardMove = (cardMove: CardMove, move: Move, position: Position, rules: Rules): boolean =>
  listCandidateMoves(cardMove, position, rules).some((candidate) => formatMove(candidate) === formatMove(move));

/** Whether its cards are at their target in `position`, or have been collected since. */
export function isMoveApplied({ move, written }: CardMove, position: Position): boolean {
  if (!written || move.type === 'deal') return false;
  return locateHead(move, written, position).some(({ pile, index }) => {
    if (pile === 'foundation') return move.type !== 'return';
    if (pile === 'waste' || move.type === 'collect') return false;
    const targetCard = written.columns[move.to]?.cards.at(-1);
    const targets = targetCard ? listTargetColumns(move.to, written, position) : [move.to];
    return targets.includes(pile) && position.columns[pile]?.cards[index - 1] === targetCard;
  });
}

/** The best candidate, preferring a legal one. Undefined if the move is applied, or its cards are not visible. */
export function findMove(cardMove: CardMove, position: Position, rules: Rules): Move | undefined {
  const { move: writtenMove, written = position } = cardMove;
  const stockChange = position.stock.length - written.stock.length;
  // Turning the waste over is a deal that makes the stock grow.
  const isDealt = writtenMove.type === 'deal' && (hasWaste(rules) ? stockChange !== 0 : stockChange < 0);
  if (isDealt || isMoveApplied(cardMove, position)) return undefined;
  return (
    findLegalCandidate(cardMove, position, rules) ??
    listCandidateMoves(cardMove, position, rules).find((move) => !UNDRAWABLE_REASONS.includes(getRefusal(position, move, rules)))
  );
}
