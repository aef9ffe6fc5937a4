import { parseCard } from '../engine/card-notation.ts';
import type { Card } from '../engine/cards.ts';
import { catchInputError, SpideretteError } from '../engine/error.ts';
import { createLessonError, createLessonInputError } from '../engine/lesson-error.ts';
import { completeMove, splitMoveTokens, parseWrittenMove } from '../engine/move-notation.ts';
import type { Pile } from '../engine/piles.ts';
import type { Position } from '../engine/position.ts';
import { getColumnCount, hasWaste, type Rules } from '../engine/rules.ts';
import { createCardMove, type CardMove } from './card-move.ts';
import { fitsColumns } from './written-move.ts';

/** The cards, piles and moves that a board or caption highlights. `findMove` resolves an arrow in a position. */
export interface Highlight {
  readonly cards: readonly Card[];
  readonly piles: readonly Pile[];
  readonly arrows: readonly CardMove[];
}

export const NO_HIGHLIGHT: Highlight = { cards: [], piles: [], arrows: [] };

function parsePileName(token: string, columnCount: number): Pile | undefined {
  if (/^stock$/i.test(token)) return 'stock';
  if (/^waste$/i.test(token)) return 'waste';
  if (/^foundations?$/i.test(token)) return 'foundation';
  return /^[1-9]\d?$/.test(token) && Number(token) <= columnCount ? Number(token) - 1 : undefined;
}

/**
 * Parses a list of cards, column numbers, `stock`, `waste`, `foundation` and moves. A move is bound to its cards in `position`.
 * A full game has no `position`, so its moves are identified by column numbers.
 */
export function parseHighlight(text: string, position: Position | undefined, rules: Rules): Highlight {
  const columnCount = position?.columns.length ?? getColumnCount(rules);
  const cards: Card[] = [];
  const piles: Pile[] = [];
  const arrows: CardMove[] = [];
  for (const token of splitMoveTokens(text)) {
    if (/^w(aste$|-)/i.test(token) && !hasWaste(rules)) throw createLessonError('needsWaste');
    const pile = parsePileName(token, columnCount);
    if (pile !== undefined) {
      piles.push(pile);
    } else if (/-|^deal$/i.test(token)) {
      const move = catchInputError(() => parseWrittenMove(token));
      if (move instanceof SpideretteError || !fitsColumns(move, columnCount))
        throw createLessonInputError('badHighlight', token, { columns: columnCount });
      arrows.push(position ? createCardMove(completeMove(move, position, rules), position) : { move });
    } else {
      const card = catchInputError(() => parseCard(token));
      if (card instanceof SpideretteError) throw createLessonInputError('badHighlight', token, { columns: columnCount });
      cards.push(card);
    }
  }
  return { cards, piles, arrows };
}
