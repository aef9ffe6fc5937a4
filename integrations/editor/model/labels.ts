// Labels for cards and moves, so that the writer needs no notation.
import { __, sprintf } from '@wordpress/i18n';
import { createLabels, readMove, UNKNOWN_CARD, type SetupCard, type Position } from '../../../src/authoring/index.ts';
import { type Move, type Rules } from '../../../src/engine/index.ts';

export const labels = createLabels((template) => __(template, 'spiderette-game'));

export const formatCardLabel = (card: SetupCard): string =>
  card === UNKNOWN_CARD ? __('Any card', 'spiderette-game') : labels.formatCard(card);

/** The last `count` cards of a column, with the column's number if the first has a face-up twin. */
function formatRunLabel(position: Position, column: number, count: number): string {
  const head = position.columns[column]?.cards.at(-count);
  if (!head) return sprintf(__('Column %d', 'spiderette-game'), column + 1);
  const label = labels.formatRun(position, column, count);
  const hasTwin = position.columns.some(({ cards, hidden }, other) => other !== column && cards.includes(head, hidden));
  return hasTwin ? sprintf(__('%1$s in column %2$d', 'spiderette-game'), label, column + 1) : label;
}

function formatWasteLabel({ waste }: Position, count: number): string {
  const card = waste.at(-count);
  return card ? sprintf(__('%s from the waste', 'spiderette-game'), labels.formatCard(card)) : labels.getText('waste');
}

function formatSourceLabel(move: Extract<Move, { to: number }>, position: Position): string {
  if (move.type === 'return') return sprintf(__('%s from its foundation', 'spiderette-game'), labels.formatCard(move.card));
  return move.from === 'waste' ? formatWasteLabel(position, move.count) : formatRunLabel(position, move.from, move.count);
}

export function formatMoveLabel(move: Move, position: Position): string {
  if (move.type === 'deal') {
    const isTurnOver = !position.stock.length && position.waste.length > 0;
    return isTurnOver ? __('Turn the waste over', 'spiderette-game') : __('Deal from the stock', 'spiderette-game');
  }
  if (move.type === 'collect') {
    if (move.from === 'waste') return __('Collect from the waste', 'spiderette-game');
    return sprintf(__('Collect from column %d', 'spiderette-game'), move.from + 1);
  }
  const cards = formatSourceLabel(move, position);
  return position.columns[move.to]?.cards.length
    ? sprintf(__('%1$s onto %2$s', 'spiderette-game'), cards, formatRunLabel(position, move.to, 1))
    : sprintf(__('%1$s to column %2$d', 'spiderette-game'), cards, move.to + 1);
}

/** Returns `text` unchanged if it is not a move. */
export function formatWrittenMoveLabel(text: string, position: Position, rules: Rules): string {
  const move = readMove(text, position, rules);
  return move ? formatMoveLabel(move, position) : text;
}
