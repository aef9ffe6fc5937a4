// Validation of public arguments. The rest of the engine assumes valid ones.
import { isCard, type Card } from './cards.ts';
import { formatDay, parseDay } from './daily.ts';
import { findUnusedCards } from './deck-check.ts';
import { createInputError, type GameErrorCode, type SpideretteError } from './error.ts';
import { applyAutomaticMoves } from './play.ts';
import { listCardsInPlay, sortFoundations, type Column, type Move, type Position, type Source } from './position.ts';
import { getColumnCount, hasWaste, LAYOUTS, TOGGLE_NAMES, TOGGLES, type Rules } from './rules.ts';

const MAX_COLUMN_COUNT = Math.max(...Object.values(LAYOUTS).map(({ columnSizes }) => columnSizes.length));

function createValueError(code: GameErrorCode, value: unknown): SpideretteError {
  try {
    return createInputError(code, JSON.stringify(value));
  } catch {
    // JSON cannot represent a bigint or a circular object.
    return createInputError(code, typeof value);
  }
}

const toRecord = (input: unknown): Record<string, unknown> => Object(input) as Record<string, unknown>;
const isInteger = (value: unknown): value is number => Number.isInteger(value);
const isSource = (value: unknown): value is Source => value === 'waste' || isInteger(value);

/** Spreading fills the holes of a sparse array, which `every` would skip. */
const isValidArray = <Item>(input: unknown, isItem: (item: unknown) => item is Item): input is Item[] =>
  Array.isArray(input) && [...(input as unknown[])].every(isItem);

function isColumn(input: unknown): input is Column {
  const { cards, hidden } = toRecord(input);
  return isValidArray<Card>(cards, isCard) && isInteger(hidden) && hidden >= 0 && hidden <= cards.length;
}

export function checkRules(input: unknown): Rules {
  const fields = toRecord(input);
  const isComplete = TOGGLE_NAMES.every((name) => TOGGLES[name].some((value) => value === fields[name]));
  if (!isComplete) throw createValueError('badRules', input);
  return input as Rules;
}

/** Validates the parts of a position that do not depend on the rules. */
export function checkPositionShape(input: unknown): Position {
  const { columns, stock, waste = [], foundations } = toRecord(input);
  const hasColumns = isValidArray(columns, isColumn) && columns.length >= 1 && columns.length <= MAX_COLUMN_COUNT;
  if (!hasColumns || !isValidArray(stock, isCard) || !isValidArray(waste, isCard) || !isValidArray(foundations, isCard))
    throw createValueError('badPosition', input);
  return { columns, stock, waste, foundations: sortFoundations(foundations) };
}

/** Validates `input` against the deck and `rules` itself, then applies the automatic moves. */
export function checkPosition(input: unknown, rules: Rules): Position {
  const position = checkPositionShape(input);
  findUnusedCards(listCardsInPlay(position), position.foundations, checkRules(rules));
  if (position.columns.length > getColumnCount(rules) || (position.waste.length && !hasWaste(rules)))
    throw createValueError('badPosition', input);
  return applyAutomaticMoves(position, rules).position;
}

/** A move that is well formed. It need not be legal. */
export function checkMove(input: unknown): Move {
  const { type, from, to, count, card } = toRecord(input);
  if (type === 'deal') return { type };
  if (type === 'return' && isCard(card) && isInteger(to)) return { type, card, to };
  if (type === 'collect' && isSource(from)) return { type, from };
  if (type === 'move' && isSource(from) && isInteger(to) && isInteger(count)) return { type, from, to, count };
  throw createValueError('badMoveObject', input);
}

/** A move that notation can express. */
export function checkWritableMove(input: unknown): Move {
  const move = checkMove(input);
  const isNegative = Object.values(move).some((value) => typeof value === 'number' && value < 0);
  if (isNegative || (move.type === 'move' && move.count === 0)) throw createValueError('badMoveObject', input);
  return move;
}

/** The UTC day of a `Date`, of milliseconds since 1970, or of a day or instant written year first. */
export function checkDay(input: unknown): string {
  if (input instanceof Date || typeof input === 'number') return formatDay(input);
  if (typeof input !== 'string') throw createValueError('badDate', input);
  const [, date, time] = /^(.{8,10})[T ](\d\d:.*)$/.exec(input.trim()) ?? [];
  return date ? formatDay(`${parseDay(date)}T${time}`) : parseDay(input);
}
