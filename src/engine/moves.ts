import { ACE, KING, getRank, type Card } from './cards.ts';
import {
  listCollectedCards,
  listTableauCards,
  findEmptyColumns,
  getSourceColumn,
  type Column,
  type Move,
  type Position,
  type Source,
} from './position.ts';
import {
  allowsReturn,
  canBuildOn,
  canFillEmptyColumn,
  hasWaste,
  isNextInSuit,
  isOneRankLower,
  canMoveWith,
  type Rules,
} from './rules.ts';
import { listReachableWasteCards } from './waste.ts';

/** Why a move is illegal. These codes are stable. */
export type Reason =
  | 'no-column'
  | 'same-column'
  | 'no-cards'
  | 'face-down'
  | 'not-a-run'
  | 'mixed-suits'
  | 'wrong-rank'
  | 'king-only'
  | 'stock-empty'
  | 'empty-column'
  | 'incomplete-run'
  | 'not-next'
  | 'wrong-color'
  | 'no-waste'
  | 'waste-empty'
  | 'waste-top'
  | 'no-return'
  | 'not-foundation-top';

export type Status = 'playing' | 'won' | 'stuck';

function getTailLength({ cards, hidden }: Column, isLinked: (card: Card, under: Card) => boolean): number {
  if (!cards.length) return 0;
  let head = cards.length - 1;
  while (head > hidden && isLinked(cards[head]!, cards[head - 1]!)) head--;
  return cards.length - head;
}

/** How many cards at the foot of a column lie on each other by the `build` rule, whatever `groupMove` is. */
export const getDescendingLength = (column: Column, rules: Rules): number =>
  getTailLength(column, (card, under) => canBuildOn(card, under, rules));

/** The most cards that can be lifted off a column together. */
export const getRunLength = (column: Column, rules: Rules): number =>
  getTailLength(column, (card, under) => canMoveWith(card, under, rules));

/** Whether `card` is the next one of a foundation, or starts one. */
const isNextOnFoundation = (card: Card, foundations: readonly Card[]): boolean =>
  getRank(card) === ACE || foundations.some((top) => isNextInSuit(top, card));

/** How many cards collecting would take from a column now: 13 for a run, 1 for a foundation, or none. */
export function countCollectableCards(column: Column, foundations: readonly Card[], rules: Rules): number {
  if (rules.goal === 'runs') return getTailLength(column, isNextInSuit) === KING ? KING : 0;
  const card = column.cards.at(-1);
  return card && isNextOnFoundation(card, foundations) ? 1 : 0;
}

/** Whether `card` can be collected from the top of the waste. */
export const canCollectFromWaste = (card: Card | undefined, foundations: readonly Card[], rules: Rules): boolean =>
  card !== undefined && rules.goal === 'foundations' && isNextOnFoundation(card, foundations);

/** Why the last `count` cards of a column cannot be lifted, if they cannot. */
export function getLiftRefusal(column: Column, count: number, rules: Rules): Reason | undefined {
  if (!Number.isInteger(count) || count < 1 || count > column.cards.length) return 'no-cards';
  if (count > column.cards.length - column.hidden) return 'face-down';
  if (count > getRunLength(column, rules)) return count > getDescendingLength(column, rules) ? 'not-a-run' : 'mixed-suits';
}

/** Why a card, or the run that it heads, cannot be put on a column, if it cannot. */
export function getPlacementRefusal(head: Card, { cards }: Column, rules: Rules): Reason | undefined {
  const target = cards.at(-1);
  if (!target) return canFillEmptyColumn(head, rules) ? undefined : 'king-only';
  if (canBuildOn(head, target, rules)) return undefined;
  return isOneRankLower(head, target) ? 'wrong-color' : 'wrong-rank';
}

function getDealRefusal(position: Position, rules: Rules): Reason | undefined {
  if (!position.stock.length && !position.waste.length) return 'stock-empty';
  return hasWaste(rules) || rules.dealOnEmpty || !findEmptyColumns(position).length ? undefined : 'empty-column';
}

function getWasteRefusal({ waste }: Position, count: number, rules: Rules): Reason | undefined {
  if (!hasWaste(rules)) return 'no-waste';
  if (!waste.length) return 'waste-empty';
  return count === 1 ? undefined : 'waste-top';
}

function getCollectRefusal(position: Position, from: Source, rules: Rules): Reason | undefined {
  const { columns, waste, foundations } = position;
  const reason = rules.goal === 'runs' ? 'incomplete-run' : 'not-next';
  if (from === 'waste')
    return getWasteRefusal(position, 1, rules) ?? (canCollectFromWaste(waste.at(-1), foundations, rules) ? undefined : reason);
  const source = columns[from];
  if (!source) return 'no-column';
  if (!source.cards.length) return 'no-cards';
  return countCollectableCards(source, foundations, rules) ? undefined : reason;
}

/** Why a move is illegal, or undefined when it is legal. */
export function getRefusal(position: Position, move: Move, rules: Rules): Reason | undefined {
  if (move.type === 'deal') return getDealRefusal(position, rules);
  if (move.type === 'collect') return getCollectRefusal(position, move.from, rules);
  const target = position.columns[move.to];
  if (!target) return 'no-column';
  if (move.type === 'return') {
    if (!allowsReturn(rules)) return 'no-return';
    return position.foundations.includes(move.card) ? getPlacementRefusal(move.card, target, rules) : 'not-foundation-top';
  }
  const source = getSourceColumn(position, move.from);
  if (!source) return 'no-column';
  if (move.from === move.to) return 'same-column';
  const liftRefusal =
    move.from === 'waste' ? getWasteRefusal(position, move.count, rules) : getLiftRefusal(source, move.count, rules);
  return liftRefusal ?? getPlacementRefusal(source.cards.at(-move.count)!, target, rules);
}

/** The indexes of the columns that take `card`. */
export const listTargetColumns = (card: Card, { columns }: Position, rules: Rules): number[] =>
  columns.flatMap((column, index) => (getPlacementRefusal(card, column, rules) ? [] : index));

/** Every legal move, the stock's deal included. */
export function listLegalMoves(position: Position, rules: Rules): Move[] {
  const { columns, foundations } = position;
  const moves: Move[] = [];
  columns.forEach((source, from) => {
    const runLength = getRunLength(source, rules);
    columns.forEach((target, to) => {
      for (let count = 1; to !== from && count <= runLength; count++) {
        if (!getPlacementRefusal(source.cards.at(-count)!, target, rules)) moves.push({ type: 'move', from, to, count });
      }
    });
    if (countCollectableCards(source, foundations, rules)) moves.push({ type: 'collect', from });
  });
  const wasteCard = position.waste.at(-1);
  if (wasteCard) {
    for (const to of listTargetColumns(wasteCard, position, rules)) moves.push({ type: 'move', from: 'waste', to, count: 1 });
    if (canCollectFromWaste(wasteCard, foundations, rules)) moves.push({ type: 'collect', from: 'waste' });
  }
  if (allowsReturn(rules)) {
    for (const card of new Set(foundations)) {
      for (const to of listTargetColumns(card, position, rules)) moves.push({ type: 'return', card, to });
    }
  }
  if (!getDealRefusal(position, rules)) moves.push({ type: 'deal' });
  return moves;
}

/** The stock needs every column filled, and too few cards are in play, or can come back, to fill them. */
export const isStockLocked = (position: Position, rules: Rules): boolean =>
  !hasWaste(rules) &&
  !rules.dealOnEmpty &&
  position.stock.length > 0 &&
  listTableauCards(position).length + (allowsReturn(rules) ? listCollectedCards(position).length : 0) < position.columns.length;

export const isWon = ({ columns, stock, waste }: Position): boolean =>
  !stock.length && !waste.length && columns.every((column) => !column.cards.length);

/** Whether dealing adds cards to the columns, or brings up a card that plays. */
export function canStockHelp(position: Position, rules: Rules): boolean {
  if (!hasWaste(rules)) return !getDealRefusal(position, rules);
  return listReachableWasteCards(position, rules).some(
    (card) => canCollectFromWaste(card, position.foundations, rules) || listTargetColumns(card, position, rules).length,
  );
}

/** `won` when the columns, stock and waste are empty, `stuck` when play cannot go on, and otherwise `playing`. */
export function getStatus(position: Position, rules: Rules): Status {
  if (isWon(position)) return 'won';
  const canMove = canStockHelp(position, rules) || listLegalMoves(position, rules).some((move) => move.type !== 'deal');
  return canMove && !isStockLocked(position, rules) ? 'playing' : 'stuck';
}
