// Finds a move's counterpart in an edited position.
import type { Card } from '../engine/cards.ts';
import type { WrittenMove } from '../engine/move-notation.ts';
import type { Pile } from '../engine/piles.ts';
import { getSourceColumn, type Column, type Move, type Position } from '../engine/position.ts';
import { locateMovedCard, type CardLocation } from '../lessons/card-location.ts';

/** For each column before an edit, its index afterwards, or undefined if it was removed. */
export type ColumnMap = readonly (number | undefined)[];

/** Higher for more alike columns. The last card alone would confuse twins, and a "?" may stand for another card after an edit. */
function scoreLikeness(first: Column, second: Column): number {
  const isSameFrom = (index: number) => String(first.cards.slice(index)) === String(second.cards.slice(index));
  return [first.cards.at(-1) === second.cards.at(-1), isSameFrom(first.hidden), isSameFrom(0)].filter(Boolean).length;
}

/** Keeps the columns in order, and takes those that match worst to be the removed or inserted ones. */
export function alignColumns(before: Position, after: Position): ColumnMap {
  const alignFrom = (index: number, next: number): { columnMap: ColumnMap; score: number } => {
    const [column, nextColumn] = [before.columns[index], after.columns[next]];
    if (!column || !nextColumn) return { columnMap: before.columns.slice(index).map(() => undefined), score: 0 };
    const rest = alignFrom(index + 1, next + 1);
    const kept = { columnMap: [next, ...rest.columnMap], score: rest.score + scoreLikeness(column, nextColumn) };
    const surplus = before.columns.length - index - (after.columns.length - next);
    if (!surplus) return kept;
    const { columnMap, score } = surplus > 0 ? alignFrom(index + 1, next) : alignFrom(index, next + 1);
    return score > kept.score ? { columnMap: surplus > 0 ? [undefined, ...columnMap] : columnMap, score } : kept;
  };
  return alignFrom(0, 0).columnMap;
}

const mapPile = <Name extends Pile>(pile: Name, columnMap: ColumnMap) => (typeof pile === 'number' ? columnMap[pile] : pile);

/** Undefined if one of its columns was removed. */
export function mapMoveColumns(move: WrittenMove, columnMap: ColumnMap): WrittenMove | undefined {
  if (move.type === 'deal') return move;
  const to = move.type === 'collect' ? undefined : columnMap[move.to];
  if (move.type === 'return') return to === undefined ? undefined : { ...move, to };
  const from = mapPile(move.from, columnMap);
  if (from === undefined) return undefined;
  if (move.type === 'collect') return { ...move, from };
  return to === undefined ? undefined : { ...move, from, to };
}

type CardPile = CardLocation['pile'];

function listPileCards(position: Position, pile: CardPile | undefined): readonly Card[] {
  if (pile === undefined) return [];
  return pile === 'foundation' ? position.foundations : (getSourceColumn(position, pile)?.cards ?? []);
}

/** Where the card at `location` in `written` lies in `position`. A twin that the edit left in its own pile is another card. */
export function findSameCard(
  { card, pile, index }: CardLocation,
  written: Position,
  position: Position,
  columnMap: ColumnMap,
): CardLocation | undefined {
  const listCopies = (cards: readonly Card[]) => cards.flatMap((each, cardIndex) => (each === card ? cardIndex : []));
  const samePile = mapPile(pile, columnMap);
  const [previousCards, cards] = [listPileCards(written, pile), listPileCards(position, samePile)];
  const [before, after] = [listCopies(previousCards), listCopies(cards)];
  if (samePile !== undefined && after.length >= before.length) {
    const sameIndex = after.length === before.length ? after[before.indexOf(index)] : after.find((each) => each === index);
    return { card, pile: samePile, index: sameIndex ?? after.at(-1) ?? 0 };
  }
  const hasLeft = String(cards) === String(previousCards.toSpliced(index, 1));
  const remainingIndex = [index, index - 1].find((each) => after.includes(each));
  // A twin has left the pile, from above the card or from below it.
  if (samePile !== undefined && remainingIndex !== undefined && (remainingIndex === index || !hasLeft))
    return { card, pile: samePile, index: remainingIndex };
  for (const otherPile of [...position.columns.keys(), 'waste', 'foundation'] as const) {
    const copies = listCopies(listPileCards(position, otherPile));
    const previousPile = typeof otherPile === 'number' ? columnMap.indexOf(otherPile) : otherPile;
    if (copies.length > listCopies(listPileCards(written, previousPile)).length)
      return { card, pile: otherPile, index: copies.at(-1) ?? 0 };
  }
}

/** Gives the location in the edited position of a card in the written one. */
export type CardFinder = (location: CardLocation) => CardLocation | undefined;

/** The column of `position` that ends in the same card as column `to` of `written`, or is empty as that one is. */
function findSameTarget(
  to: number,
  written: Position,
  position: Position,
  columnMap: ColumnMap,
  findCard: CardFinder,
): number | undefined {
  const target = locateMovedCard({ type: 'collect', from: to }, written);
  if (!target)
    return [columnMap[to] ?? -1, ...position.columns.keys()].find((each) => position.columns[each]?.cards.length === 0);
  const { pile, index } = findCard(target) ?? {};
  return typeof pile === 'number' && index === listPileCards(position, pile).length - 1 ? pile : undefined;
}

/** The move in `position`, legal or not, that takes the same card to the same target as `move` does in `written`. */
export function findSameMove(
  move: Move,
  written: Position,
  position: Position,
  columnMap: ColumnMap,
  findCard: CardFinder,
): Move | undefined {
  if (move.type === 'deal') return move;
  const previousHead = locateMovedCard(move, written);
  const head = previousHead && findCard(previousHead);
  if (!head) return undefined;
  const { card, pile: from, index } = head;
  const to = move.type === 'collect' ? undefined : findSameTarget(move.to, written, position, columnMap, findCard);
  if (from === 'foundation')
    return to !== undefined && position.foundations.includes(card) ? { type: 'return', card, to } : undefined;

  const { cards = [], hidden = 0 } = getSourceColumn(position, from) ?? {};
  const count = cards.length - index;
  if (index < hidden) return undefined;
  if (move.type === 'collect') return count === 1 ? { ...move, from } : undefined;
  return to === undefined || to === from ? undefined : { type: 'move', from, to, count };
}
