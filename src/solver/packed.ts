// Cards and moves as small integers, which a search can keep in typed arrays.
import { createCard, getRank, getSuit, KING, SUITS, type Card } from '../engine/cards.ts';
import type { Move, Position } from '../engine/position.ts';

/** Six bits: four times the rank, plus the suit. Zero is no card. */
export type PackedCard = number;

export const CARD_BITS = 6;
export const CARD_MASK = 63;
/** The difference between cards of one suit and adjacent ranks. */
export const RANK_STEP = 4;
/** A gap is the parent of a King. */
export const GAP_RANK = KING + 1;

/** A seventh bit, for a card of a shape whose suit is not known. Its suit bits only tell shapes apart. */
export const UNKNOWN_SUIT = 64;

export const packCard = (card: Card): PackedCard => getRank(card) * RANK_STEP + SUITS.indexOf(getSuit(card));
export const getPackedRank = (card: PackedCard): number => (card >> 2) & 15;
export const getPackedSuit = (card: PackedCard): number => card & 3;
export const hasUnknownSuit = (card: PackedCard): boolean => card >= UNKNOWN_SUIT;

/** Twelve bits: four each for the source, the target, and the rank of the card at the head of what moves. */
export type PackedMove = number;

export const MOVE_BITS = 12;
export const MOVE_MASK = 4095;
/** The sources from this one on are the foundations of each suit. Lower ones are columns. */
export const FIRST_FOUNDATION = 10;
/** A column index that means the stock as a source, and the foundations as a target. */
export const NO_COLUMN = 15;
export const DEAL: PackedMove = NO_COLUMN;

export const packMove = (from: number, to: number, head: PackedCard): PackedMove => from | (to << 4) | (getPackedRank(head) << 8);
export const packReturn = (card: PackedCard, to: number): PackedMove =>
  packMove(FIRST_FOUNDATION + getPackedSuit(card), to, card);
export const getPackedSource = (move: PackedMove): number => move & 15;
export const getPackedTarget = (move: PackedMove): number => (move >> 4) & 15;
export const getHeadRank = (move: PackedMove): number => move >> 8;
/** The card that a move from a foundation takes. */
export const getReturnedCard = (move: PackedMove): PackedCard =>
  getHeadRank(move) * RANK_STEP + getPackedSource(move) - FIRST_FOUNDATION;

/** The engine's form of a move that is legal in this position. */
export function unpackMove(move: PackedMove, { columns }: Position): Move {
  if (move === DEAL) return { type: 'deal' };
  const from = getPackedSource(move);
  const to = getPackedTarget(move);
  if (to === NO_COLUMN) return { type: 'collect', from };
  if (from >= FIRST_FOUNDATION)
    return { type: 'return', card: createCard(getHeadRank(move), SUITS[from - FIRST_FOUNDATION]!), to };
  const freeCard = columns[from]!.cards.at(-1)!;
  return { type: 'move', from, to, count: getHeadRank(move) - getRank(freeCard) + 1 };
}

/** The inverse of `unpackMove`. Throws on a move from the waste, which has no packed form. */
export function packEngineMove(move: Move, { columns }: Position): PackedMove {
  if (move.type === 'deal') return DEAL;
  if (move.type === 'return') return packReturn(packCard(move.card), move.to);
  if (move.from === 'waste') throw new RangeError('move.from must be a column index, not "waste"');
  const { cards } = columns[move.from]!;
  if (move.type === 'collect') return packMove(move.from, NO_COLUMN, packCard(cards.at(-1)!));
  return packMove(move.from, move.to, packCard(cards.at(-move.count)!));
}
