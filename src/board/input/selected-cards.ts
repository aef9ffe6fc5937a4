// What the player can pick up from a pile, and the moves that putting it down makes.
import type { Card } from '../../engine/cards.ts';
import { getLiftRefusal, getRunLength, type Reason } from '../../engine/moves.ts';
import type { Pile } from '../../engine/piles.ts';
import { getSourceColumn, type Move, type Position, type Source } from '../../engine/position.ts';
import { allowsReturn, type Rules } from '../../engine/rules.ts';
import { formatCardName, formatRunName } from '../../text/describe-board.ts';
import type { Translate } from '../../text/translate.ts';
import type { CardPlacement } from '../geometry/placements.ts';

/** The last `count` cards of a column or of the waste, or the top card of a foundation. */
export type SelectedCards =
  | { readonly from: Source; readonly count: number; readonly card?: undefined }
  | { readonly from: 'foundation'; readonly count: 1; readonly card: Card };

/** A pile that takes cards. */
export type Target = number | 'foundation';

/** The cards that move with the one at `placement`. */
export function toSelectedCards({ pile, count, card }: CardPlacement): SelectedCards | undefined {
  if (!count || pile === 'stock') return undefined;
  return pile === 'foundation' ? { from: pile, count: 1, card } : { from: pile, count };
}

export const isSameSelection = (a: SelectedCards, b?: SelectedCards): boolean =>
  a.from === b?.from && a.count === b.count && a.card === b.card;

/** Every way to pick up cards from `pile`: a column's runs from the longest, or the foundations' cards in order. */
export function listChoices(pile: Pile, position: Position, rules: Rules): SelectedCards[] {
  if (pile === 'stock') return [];
  if (pile === 'waste') return position.waste.length ? [{ from: pile, count: 1 }] : [];
  if (pile === 'foundation')
    return allowsReturn(rules) ? [...new Set(position.foundations)].map((card) => ({ from: pile, count: 1, card })) : [];
  const column = position.columns[pile];
  const length = column ? getRunLength(column, rules) : 0;
  return Array.from({ length }, (_, index) => ({ from: pile, count: length - index }));
}

/** Why `cards` cannot be picked up, if they cannot. */
export function getPickUpRefusal({ from, count }: SelectedCards, { columns }: Position, rules: Rules): Reason | undefined {
  if (typeof from === 'number') return columns[from] ? getLiftRefusal(columns[from], count, rules) : 'no-column';
  return count > 1 ? 'waste-top' : undefined;
}

export const getHeadCard = (cards: SelectedCards, position: Position): Card | undefined =>
  cards.from === 'foundation' ? cards.card : getSourceColumn(position, cards.from)?.cards.at(-cards.count);

/** The move of `cards` to `target`, which need not be legal. There is none from one foundation to another. */
export function createMove(cards: SelectedCards, target: Target): Move | undefined {
  if (cards.from === 'foundation') return target === 'foundation' ? undefined : { type: 'return', card: cards.card, to: target };
  const { from, count } = cards;
  return target === 'foundation' ? { type: 'collect', from } : { type: 'move', from, to: target, count };
}

export const formatSelectedCards = (t: Translate, cards: SelectedCards, position: Position): string =>
  cards.from === 'foundation' ? formatCardName(t, cards.card) : formatRunName(t, position, cards.from, cards.count);
