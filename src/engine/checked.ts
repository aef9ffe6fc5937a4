// The engine's public functions: each checks its arguments, then calls the unchecked one of the same name.
import * as daily from './daily.ts';
import * as deals from './deal.ts';
import * as lineNotation from './line-notation.ts';
import * as moveNotation from './move-notation.ts';
import * as moves from './moves.ts';
import type { Reason, Status } from './moves.ts';
import * as outcomes from './play.ts';
import * as positionFormat from './format-position.ts';
import * as positionNotation from './position-notation.ts';
import type { Move, Position, PositionInput } from './position.ts';
import type { Rules, Variant } from './rules.ts';
import { checkDay, checkMove, checkPosition, checkPositionShape, checkRules, checkWritableMove } from './validate.ts';

/** The number of a variant's deal for the UTC day of `date`. It is proven winnable on each day from 2026 through 2036. */
export function dailyDeal(variant: Variant, date: Date | string | number): number {
  return daily.getDailyDealNumber(variant, checkDay(date));
}

/** The opening position of a numbered deal: the same on every device, in every release. */
export function deal(number: number, rules: Rules): Position {
  return deals.dealPosition(number, checkRules(rules));
}

/** A move in canonical notation. */
export function formatMove(move: Move): string {
  return moveNotation.formatMove(checkWritableMove(move));
}

/** Reads a line of moves, each legal in its turn. A step marked `!` must be illegal, and is left out. An error names the step and the reason. */
export function parseLine(text: string, start: PositionInput, rules: Rules): Move[] {
  return lineNotation.parseLine(text, checkPosition(start, rules), rules);
}

/** Reads one move. Without a count it means the smallest legal one. The move need not be legal: `play` validates it. */
export function parseMove(text: string, position: PositionInput, rules: Rules): Move {
  return moveNotation.parseMove(text, checkPosition(position, rules), rules);
}

/** Every legal move, the stock's deal included. */
export function legalMoves(position: PositionInput, rules: Rules): Move[] {
  return moves.listLegalMoves(checkPosition(position, rules), rules);
}

/** Why a move is illegal, or undefined when it is legal. */
export function refusal(position: PositionInput, move: Move, rules: Rules): Reason | undefined {
  return moves.getRefusal(checkPosition(position, rules), checkMove(move), rules);
}

/** `won` when the columns, stock and waste are empty, `stuck` when play cannot go on, and otherwise `playing`. */
export function status(position: PositionInput, rules: Rules): Status {
  return moves.getStatus(checkPosition(position, rules), rules);
}

/** The position after a move, its flips and its collections. Throws a `SpideretteError` whose `code` says why a move is illegal. */
export function play(position: PositionInput, move: Move, rules: Rules): Position {
  return outcomes.playMove(checkPosition(position, rules), checkMove(move), rules);
}

/** A position in canonical notation. */
export function formatPosition(position: PositionInput): string {
  return positionFormat.formatPosition(checkPositionShape(position));
}

/** Reads a position as people type it, then turns up and collects as the rules say. */
export function parsePosition(text: string, rules: Rules): Position {
  return positionNotation.parsePosition(text, checkRules(rules));
}
