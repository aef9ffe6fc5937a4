import { ACE, KING } from '../engine/cards.ts';
import { listTableauCards, type Position } from '../engine/position.ts';
import { CARD_MASK, getPackedRank, getPackedSuit, packCard, RANK_STEP, type PackedCard } from './packed.ts';
import type { SearchSpace } from './search-space.ts';

/** Which cards are in the columns. A shape omits suits, so its stacks do not determine that. */
export interface CardSet {
  /** The index in `cardSets`. */
  readonly id: number;
  readonly round: number;
  /** Four bits for each suit: the top rank of its foundation, or the number of its collected runs. */
  readonly collected: number;
  /** By card, how many of its kind are in the columns. */
  readonly counts: Int8Array;
  /** The results of `collectSuit` by suit, and then that of `dealRound`. */
  readonly successors: (CardSet | undefined)[];
}

export interface CardSetPool {
  readonly cardSets: readonly CardSet[];
  readonly packCardSet: (position: Position) => CardSet;
  readonly dealRound: (cardSet: CardSet) => CardSet;
  /** The set without a run of `suit`, or without its next card for a foundation. Undefined if a card for that is missing. */
  readonly collectSuit: (cardSet: CardSet, suit: number) => CardSet | undefined;
}

const SUIT_BITS = 4;
const DEAL_SUCCESSOR = 4;

export const getCollectedCount = ({ collected }: CardSet, suit: number): number => (collected >> (suit * SUIT_BITS)) & 15;

/** Creates and interns card sets on demand. Under `foundations`, no card may have a twin. */
export function createCardSetPool({ rules, rounds, packPosition }: SearchSpace): CardSetPool {
  const collectsRuns = rules.goal === 'runs';
  const cardSets: CardSet[] = [];
  const cardSetsByKey = new Map<number, CardSet>();

  function internCardSet(round: number, collected: number, counts: Int8Array): CardSet {
    const key = (round << (4 * SUIT_BITS)) | collected;
    let cardSet = cardSetsByKey.get(key);
    if (!cardSet) {
      cardSet = { id: cardSets.length, round, collected, counts, successors: Array<undefined>(DEAL_SUCCESSOR + 1) };
      cardSets.push(cardSet);
      cardSetsByKey.set(key, cardSet);
    }
    return cardSet;
  }

  function addCards(counts: Int8Array, cards: readonly PackedCard[], delta: number): Int8Array {
    const result = counts.slice();
    for (const card of cards) result[card]! += delta;
    return result;
  }

  function packCardSet(position: Position): CardSet {
    let collected = 0;
    for (const top of position.foundations.map(packCard))
      collected += (collectsRuns ? 1 : getPackedRank(top)) << (getPackedSuit(top) * SUIT_BITS);
    const counts = addCards(new Int8Array(CARD_MASK + 1), listTableauCards(position).map(packCard), 1);
    return internCardSet(packPosition(position).round, collected, counts);
  }

  const dealRound = ({ round, collected, counts, successors }: CardSet): CardSet =>
    (successors[DEAL_SUCCESSOR] ??= internCardSet(round + 1, collected, addCards(counts, rounds[round]!, 1)));

  function createCollectedSet(cardSet: CardSet, suit: number): CardSet | undefined {
    const { round, collected, counts } = cardSet;
    const ranks = collectsRuns ? Array.from({ length: KING }, (_, index) => ACE + index) : [getCollectedCount(cardSet, suit) + 1];
    const cards = ranks.map((rank) => rank * RANK_STEP + suit);
    if (!cards.every((card) => counts[card])) return undefined;
    return internCardSet(round, collected + (1 << (suit * SUIT_BITS)), addCards(counts, cards, -1));
  }

  const collectSuit = (cardSet: CardSet, suit: number) => (cardSet.successors[suit] ??= createCollectedSet(cardSet, suit));

  return { cardSets, packCardSet, dealRound, collectSuit };
}
