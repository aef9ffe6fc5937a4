import { KING, listCardsUpTo, SUITS, type Card, type Suit } from './cards.ts';
import { LAYOUTS, type Rules } from './rules.ts';

const SUITS_IN_DECK = { 4: SUITS, 2: ['S', 'H', 'H', 'S'], 1: ['S', 'S', 'S', 'S'] } as const;

/** The suit of each Ace-to-King set in the game's cards, in the order that a shuffle starts from. */
export const getDeckSuits = ({ suits, layout }: Rules): readonly Suit[] =>
  Array.from({ length: LAYOUTS[layout].deckCount }, () => SUITS_IN_DECK[suits]).flat();

export const getDeckSize = ({ layout }: Rules): number => LAYOUTS[layout].deckCount * SUITS.length * KING;

/** Whether the game's cards include two of a kind. */
export const hasTwinCards = ({ suits, layout }: Rules): boolean => suits < SUITS.length || LAYOUTS[layout].deckCount > 1;

const DECKS = new Map<string, readonly Card[]>();

/** A new array of the game's cards, in their order before shuffling. */
export function createDeck(rules: Rules): Card[] {
  const key = rules.layout + rules.suits;
  const deck = DECKS.get(key) ?? getDeckSuits(rules).flatMap((suit) => listCardsUpTo(`K${suit}`));
  DECKS.set(key, deck);
  return [...deck];
}
