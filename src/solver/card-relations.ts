import { KING, SUITS, listCardsUpTo, createCard } from '../engine/cards.ts';
import { canBuildOn, canFillEmptyColumn, canMoveWith, isNextInSuit, type Rules } from '../engine/rules.ts';
import { CARD_BITS, packCard, type PackedCard } from './packed.ts';

// The flags of a relation.
export const IS_LEGAL = 1;
export const MOVES_WITH = 2;
export const IS_IN_SUIT = 4;

/** The index of the relation of `card` to the card `under` it, which is zero for an empty column. */
export const getRelationIndex = (card: PackedCard, under: PackedCard): number => (under << CARD_BITS) | card;

const DECK = SUITS.flatMap((suit) => listCardsUpTo(createCard(KING, suit)));
const relationsByRules = new Map<string, Uint8Array>();

function computeRelations(rules: Rules): Uint8Array {
  const relations = new Uint8Array(1 << (2 * CARD_BITS));
  for (const card of DECK) {
    if (canFillEmptyColumn(card, rules)) relations[getRelationIndex(packCard(card), 0)] = IS_LEGAL;
    for (const under of DECK) {
      relations[getRelationIndex(packCard(card), packCard(under))] =
        (canBuildOn(card, under, rules) ? IS_LEGAL : 0) |
        (canMoveWith(card, under, rules) ? MOVES_WITH : 0) |
        (isNextInSuit(card, under) ? IS_IN_SUIT : 0);
    }
  }
  return relations;
}

/** The engine's predicates for every pair of cards, as flags. */
export function getCardRelations(rules: Rules): Uint8Array {
  const key = [rules.build, rules.groupMove, rules.emptyColumn].join();
  const relations = relationsByRules.get(key) ?? computeRelations(rules);
  relationsByRules.set(key, relations);
  return relations;
}
