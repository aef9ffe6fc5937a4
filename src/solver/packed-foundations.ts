import { SUITS, type Card } from '../engine/cards.ts';
import { getDeckSuits } from '../engine/deck.ts';
import type { Rules } from '../engine/rules.ts';
import { getPackedRank, getPackedSuit, packCard, RANK_STEP, type PackedCard } from './packed.ts';

const PILE_BITS = 4;
const PILE_MASK = 15;

/** Operations on foundations that are packed into one 32-bit integer: the top rank of each of up to eight piles. */
export interface FoundationCodec {
  readonly pack: (tops: readonly Card[]) => number;
  /** The value to add when `card` is collected, or zero if no pile accepts it. */
  readonly getCollectDelta: (foundations: number, card: PackedCard) => number;
  /** The value to subtract when `card` returns to a column, or zero if it is not the top card of a pile. */
  readonly getReturnDelta: (foundations: number, card: PackedCard) => number;
  readonly listTopCards: (foundations: number) => PackedCard[];
}

export function createFoundationCodec(rules: Rules): FoundationCodec {
  const pileSuits = getDeckSuits(rules).map((suit) => SUITS.indexOf(suit));
  const getTopRank = (foundations: number, pile: number) => (foundations >> (pile * PILE_BITS)) & PILE_MASK;
  /** By suit, the lowest bit of each of its piles. */
  const unitsBySuit = new Int32Array(SUITS.length);
  for (const [pile, suit] of pileSuits.entries()) unitsBySuit[suit]! |= 1 << (pile * PILE_BITS);

  /** The lowest bit of the first pile of `suit` whose top rank is `rank`, or zero if there is none. */
  function findPileUnit(foundations: number, suit: number, rank: number): number {
    const units = unitsBySuit[suit]!;
    // Compares all piles at once: a pile matches if none of its four bits differs.
    const differences = foundations ^ Math.imul(units, rank & PILE_MASK);
    const matches = units & ~(differences | (differences >> 1) | (differences >> 2) | (differences >> 3));
    return matches & -matches;
  }

  return {
    pack: (tops) =>
      tops.map(packCard).reduce((packed, top) => packed | (findPileUnit(packed, getPackedSuit(top), 0) * getPackedRank(top)), 0),
    getCollectDelta: (foundations, card) => findPileUnit(foundations, getPackedSuit(card), getPackedRank(card) - 1),
    getReturnDelta: (foundations, card) => findPileUnit(foundations, getPackedSuit(card), getPackedRank(card)),
    listTopCards: (foundations) =>
      pileSuits.map((suit, pile) => getTopRank(foundations, pile) * RANK_STEP + suit).filter(getPackedRank),
  };
}
