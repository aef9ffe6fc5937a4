import { parseCard } from './card-notation.ts';
import type { Card } from './cards.ts';
import { createInputError, SpideretteError } from './error.ts';
import { getDescendingLength, getPlacementRefusal, getRefusal } from './moves.ts';
import type { Move, Position, Source } from './position.ts';
import { allowsReturn, type Rules } from './rules.ts';
import { normalizeText, splitTokens } from './text.ts';

/** A parsed move, whose `count` or `card` may be omitted. */
export type WrittenMove =
  | Move
  | { readonly type: 'move'; readonly from: Source; readonly to: number; readonly count?: undefined }
  | { readonly type: 'return'; readonly to: number; readonly card?: undefined };

/** A move in canonical notation. */
export function formatMove(move: WrittenMove): string {
  if (move.type === 'deal') return 'deal';
  if (move.type === 'return') return `f${move.card ?? ''}-${move.to + 1}`;
  const source = move.from === 'waste' ? 'w' : move.from + 1;
  if (move.type === 'collect') return `${source}-f`;
  const { to, count = 1 } = move;
  return `${source}-${to + 1}${count > 1 ? `x${count}` : ''}`;
}

/** Removes the spaces in `! 3 - 5 x 2`, so that spaces separate only moves. Editors replace x with a multiplication sign. */
const removeInnerSpaces = (text: string) =>
  text
    .replace(/ ?-+ ?/g, '-')
    .replace(/ ?[x\u00d7] ?(?=\d)/gi, 'x')
    .replace(/(^|[ ,;])! /g, '$1!');

/** Splits a list that may contain moves into tokens. */
export const splitMoveTokens = (text: string, limit?: number): string[] =>
  splitTokens(removeInnerSpaces(normalizeText(text, limit)).replaceAll(';', ' '));

const TRANSFER_PATTERN = /^(w|10|\d)-(?:f|(10|\d)(?:x([1-9]\d?))?)$/i;
const RETURN_PATTERN = /^f((?:10|[2-9atjqk])[^\d\s-])?-(10|\d)$/i;

export function parseWrittenMove(text: string): WrittenMove {
  const token = removeInnerSpaces(normalizeText(text));
  if (token.toLowerCase() === 'deal') return { type: 'deal' };
  const [, card, returnTarget] = RETURN_PATTERN.exec(token) ?? [];
  if (returnTarget) return { type: 'return', ...(card && { card: parseCard(card) }), to: Number(returnTarget) - 1 };
  const [, source, target, count] = TRANSFER_PATTERN.exec(token) ?? [];
  if (!source) throw createInputError('badMove', text);
  const from = source.toLowerCase() === 'w' ? 'waste' : Number(source) - 1;
  if (!target) return { type: 'collect', from };
  const to = Number(target) - 1;
  return count ? { type: 'move', from, to, count: Number(count) } : { type: 'move', from, to };
}

/** The foundation card that `f-5` means. If the column takes none, it is the one whose refusal says most. */
function findReturnedCard(to: number, position: Position, rules: Rules): Card {
  const tops = [...new Set(position.foundations)];
  const getReason = (card: Card) => getRefusal(position, { type: 'return', card, to }, rules);
  const legalCards = tops.filter((card) => !getReason(card));
  if (legalCards.length > 1) {
    const choices = legalCards.map((card) => formatMove({ type: 'return', card, to })).join(', ');
    throw createInputError('ambiguousReturn', formatMove({ type: 'return', to }), { choices });
  }
  const card = legalCards[0] ?? tops.find((top) => getReason(top) === 'wrong-color') ?? tops[0];
  if (!card) throw new SpideretteError(allowsReturn(rules) ? 'not-foundation-top' : 'no-return');
  return card;
}

/**
 * Sets a missing `count` to the smallest that the target accepts, or 1 if there is none. Mixed suits are allowed here, so that
 * the refusal names that cause. Sets a missing `card` too, and throws if none or several can be meant.
 */
export function completeMove(move: WrittenMove, position: Position, rules: Rules): Move {
  if (move.type === 'return') return { ...move, card: move.card ?? findReturnedCard(move.to, position, rules) };
  if (move.type !== 'move' || move.count !== undefined) return move;
  const source = move.from === 'waste' ? undefined : position.columns[move.from];
  const target = position.columns[move.to];
  const heads = source?.cards.slice(-getDescendingLength(source, rules)).reverse() ?? [];
  // The ranks of a run differ, so at most one head is of the right rank, whatever its color.
  const headIndex = heads.findIndex(
    (head) => target && [undefined, 'wrong-color'].includes(getPlacementRefusal(head, target, rules)),
  );
  return { ...move, count: Math.max(headIndex, 0) + 1 };
}

/** Parses one move. A missing count means the smallest legal one. The move need not be legal. */
export const parseMove = (text: string, position: Position, rules: Rules): Move =>
  completeMove(parseWrittenMove(text), position, rules);
