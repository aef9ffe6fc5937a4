// Independent of the solver's search, so that a board can run it after every move without loading that.
import { canStockHelp, isWon, listLegalMoves } from '../engine/moves.ts';
import { computeOutcome } from '../engine/play.ts';
import { listCardsInPlay, type Column, type Position } from '../engine/position.ts';
import { allowsReturn, type Rules } from '../engine/rules.ts';
import type { Job } from '../util/scheduler.ts';

/** The work budget. The job yields once for each move that it tries. */
const MAX_MOVES_TRIED = 5000;
/** Cards that return from the foundations multiply the positions of a dead end. */
const MAX_MOVES_TRIED_WITH_RETURNS = 40_000;

/**
 * Returns true if no series of moves from `start` turns up a card, brings one from the stock into play, or collects more cards
 * than it takes back. That proves the game lost. Returns false if one does, if the game is won, or if the budget runs out.
 * The result does not depend on the unseen cards.
 */
export function* createDeadEndJob(start: Position, rules: Rules): Job<boolean> {
  if (isWon(start) || canStockHelp(start, rules)) return false;

  // A move leaves all but two column objects unchanged, so their keys are cached.
  const columnKeys = new Map<Column, string>();
  function getColumnKey(column: Column): string {
    const key = columnKeys.get(column) ?? column.hidden + column.cards.slice(column.hidden).join('');
    columnKeys.set(column, key);
    return key;
  }
  // Until a card is dealt or collected, the order of the columns has no effect.
  const getPositionKey = ({ columns }: Position): string => columns.map(getColumnKey).sort().join();

  const positions = new Map([[getPositionKey(start), start]]);
  const cardCount = listCardsInPlay(start).length;
  const maxMovesTried = allowsReturn(rules) ? MAX_MOVES_TRIED_WITH_RETURNS : MAX_MOVES_TRIED;
  let movesTried = 0;
  // Breadth first: the iterator also visits the entries that are added during the loop.
  for (const position of positions.values()) {
    if (canStockHelp(position, rules)) return false;
    const firstGap = position.columns.findIndex(({ cards }) => !cards.length);
    for (const move of listLegalMoves(position, rules)) {
      // Turning a stock that has no card to play only narrows which cards can be reached.
      if (move.type === 'deal') continue;
      if (move.type !== 'collect' && move.to !== firstGap && !position.columns[move.to]!.cards.length) continue;
      const { position: next, revealed, collected } = computeOutcome(position, move, rules);
      const hasCollectedMore = collected.length > 0 && listCardsInPlay(next).length < cardCount;
      if (revealed.length || hasCollectedMore || ++movesTried > maxMovesTried) return false;
      const key = getPositionKey(next);
      if (!positions.has(key)) positions.set(key, next);
      yield;
    }
  }
  return true;
}
