import { listCardsUpTo, getRank, getSuit, SUITS, type Card } from './cards.ts';
import { getDrawCount, hasWaste, type Rules } from './rules.ts';

export interface Column {
  /** From the deepest card to the one that is free. */
  readonly cards: readonly Card[];
  /** How many of the first cards lie face down. */
  readonly hidden: number;
}

export interface Position {
  readonly columns: readonly Column[];
  /** Next card first. */
  readonly stock: readonly Card[];
  /** Top card last. */
  readonly waste: readonly Card[];
  /** The top card of each foundation, or the King of each swept run, in canonical order. */
  readonly foundations: readonly Card[];
}

/** A position as the public functions take it: a missing `waste` is an empty one. */
export type PositionInput = Omit<Position, 'waste'> & Partial<Pick<Position, 'waste'>>;

/** Where a move takes its cards from: a column's index, or the waste. */
export type Source = number | 'waste';

/** Columns count from 0 here, and from 1 in notation. */
export type Move =
  | { readonly type: 'move'; readonly from: Source; readonly to: number; readonly count: number }
  | { readonly type: 'collect'; readonly from: Source }
  | { readonly type: 'return'; readonly card: Card; readonly to: number }
  | { readonly type: 'deal' };

/** The cards of a column, or of the waste as a column with no face-down card. Undefined if there is no such column. */
export const getSourceColumn = ({ columns, waste }: Position, from: Source): Column | undefined =>
  from === 'waste' ? { cards: waste, hidden: 0 } : columns[from];

export const sortFoundations = (tops: readonly Card[]): Card[] =>
  tops.toSorted((a, b) => SUITS.indexOf(getSuit(a)) - SUITS.indexOf(getSuit(b)) || getRank(b) - getRank(a));

export const listTableauCards = ({ columns }: Position): Card[] => columns.flatMap((column) => column.cards);

/** The cards that have yet to be collected. */
export const listCardsInPlay = (position: Position): Card[] => [
  ...listTableauCards(position),
  ...position.stock,
  ...position.waste,
];

export const listCollectedCards = ({ foundations }: Position): Card[] => foundations.flatMap(listCardsUpTo);

/** The indexes of the empty columns. */
export const findEmptyColumns = ({ columns }: Position): number[] =>
  columns.flatMap((column, index) => (column.cards.length ? [] : index));

/** How many more deals empty the stock. */
export const countStockRounds = ({ columns, stock }: Position, rules: Rules): number =>
  Math.ceil(stock.length / (hasWaste(rules) ? getDrawCount(rules) : columns.length));

/** Whether a player can know every card: none is face down in a column, and the stock is empty or can be turned through. */
export const isFullyRevealed = ({ columns, stock }: Position, rules: Rules): boolean =>
  (!stock.length || hasWaste(rules)) && columns.every((column) => !column.hidden);
