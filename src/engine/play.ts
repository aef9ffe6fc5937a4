import { ACE, createCard, getRank, getSuit, type Card } from './cards.ts';
import { SpideretteError } from './error.ts';
import { canCollectFromWaste, countCollectableCards, getRefusal } from './moves.ts';
import { sortFoundations, type Column, type Move, type Position, type Source } from './position.ts';
import { hasWaste, isNextInSuit, type Rules } from './rules.ts';
import { turnStock } from './waste.ts';

/** The effects of one move. */
export interface Outcome {
  readonly position: Position;
  /** The position before automatic collection. */
  readonly beforeCollection: Position;
  /** The cards that turned up in the columns, in order. */
  readonly revealed: readonly Card[];
  /** The cards that were collected, in order. */
  readonly collected: readonly Card[];
}

const appendCards = ({ cards, hidden }: Column, added: readonly Card[]): Column => ({ cards: [...cards, ...added], hidden });
const removeCards = ({ cards, hidden }: Column, count: number): Column => ({ cards: cards.slice(0, -count), hidden });

/** A swept run starts a pile of its own. A single card covers the one below it in suit, if it is not an Ace. */
function addToFoundations(foundations: readonly Card[], card: Card, rules: Rules): Card[] {
  const coveredIndex = rules.goal === 'runs' ? -1 : foundations.findIndex((top) => isNextInSuit(top, card));
  return sortFoundations([...foundations.filter((_, index) => index !== coveredIndex), card]);
}

function removeFromFoundations(foundations: readonly Card[], card: Card): Card[] {
  const uncovered = getRank(card) === ACE ? [] : [createCard(getRank(card) - 1, getSuit(card))];
  return sortFoundations(foundations.toSpliced(foundations.indexOf(card), 1, ...uncovered));
}

/** Turns up and collects cards as `rules` require, starting with `collectedSource` if the move is a collection. */
export function applyAutomaticMoves(position: Position, rules: Rules, collectedSource?: Source): Outcome {
  const revealed: Card[] = [];
  const collected: Card[] = [];
  const revealFreeCard = (column: Column): Column => {
    if (!column.hidden || column.hidden < column.cards.length) return column;
    revealed.push(column.cards.at(-1)!);
    return { cards: column.cards, hidden: column.hidden - 1 };
  };
  const columns = position.columns.map(revealFreeCard);
  let { waste, foundations } = position;
  const collectCards = (cards: readonly Card[]) => {
    foundations = addToFoundations(foundations, cards[0]!, rules);
    collected.push(...cards);
  };
  const collectWaste = () => {
    collectCards(waste.slice(-1));
    waste = waste.slice(0, -1);
  };
  const collectColumn = (from: number) => {
    const column = columns[from]!;
    const removedCards = column.cards.slice(-countCollectableCards(column, foundations, rules));
    collectCards(removedCards);
    columns[from] = revealFreeCard(removeCards(column, removedCards.length));
  };

  if (collectedSource === 'waste') collectWaste();
  else if (collectedSource !== undefined) collectColumn(collectedSource);
  while (rules.autoCollect) {
    const columnIndex = columns.findIndex((column) => countCollectableCards(column, foundations, rules));
    if (columnIndex >= 0) collectColumn(columnIndex);
    else if (canCollectFromWaste(waste.at(-1), foundations, rules)) collectWaste();
    else break;
  }
  return { position: { columns, stock: position.stock, waste, foundations }, beforeCollection: position, revealed, collected };
}

/** The position after the cards of `move` have been put down, before any is turned up or collected. */
function transferCards(position: Position, move: Exclude<Move, { type: 'collect' }>, rules: Rules): Position {
  const { columns, stock, waste, foundations } = position;
  if (move.type === 'deal') {
    if (hasWaste(rules)) return turnStock(position, rules);
    const dealt = columns.map((column, index) => appendCards(column, stock.slice(index, index + 1)));
    return { ...position, columns: dealt, stock: stock.slice(columns.length) };
  }
  const addToTarget = (cards: readonly Card[]) => columns.with(move.to, appendCards(columns[move.to]!, cards));
  if (move.type === 'return')
    return { ...position, columns: addToTarget([move.card]), foundations: removeFromFoundations(foundations, move.card) };
  if (move.from === 'waste') return { ...position, columns: addToTarget(waste.slice(-1)), waste: waste.slice(0, -1) };
  const source = columns[move.from]!;
  return { ...position, columns: addToTarget(source.cards.slice(-move.count)).with(move.from, removeCards(source, move.count)) };
}

/** Like `playMove`, but also returns the revealed and collected cards. */
export function computeOutcome(position: Position, move: Move, rules: Rules): Outcome {
  const reason = getRefusal(position, move, rules);
  if (reason) throw new SpideretteError(reason);
  if (move.type === 'collect') return applyAutomaticMoves(position, rules, move.from);
  return applyAutomaticMoves(transferCards(position, move, rules), rules);
}

/** The position after a move, its flips and its collections. Throws a `SpideretteError` whose `code` says why a move is illegal. */
export const playMove = (position: Position, move: Move, rules: Rules): Position =>
  computeOutcome(position, move, rules).position;
