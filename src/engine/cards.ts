export const RANKS = 'A23456789TJQK';
export const SUITS = ['C', 'D', 'H', 'S'] as const;
export const ACE = 1;
export const KING = 13;

export type Suit = (typeof SUITS)[number];
/** A rank letter and a suit letter, such as `8S` or `TH`. */
export type Card = `${string}${Suit}`;

export const isCard = (value: unknown): value is Card => typeof value === 'string' && /^[2-9ATJQK][CDHS]$/.test(value);

/** Ace is 1 and King is 13. */
export const getRank = (card: Card): number => RANKS.indexOf(card[0]!) + 1;
export const getSuit = (card: Card): Suit => card[1] as Suit;
export const isRed = (card: Card): boolean => card[1] === 'D' || card[1] === 'H';
export const createCard = (rank: number, suit: Suit): Card => `${RANKS[rank - 1]!}${suit}`;

/** The cards in a foundation or swept run, from its Ace up to `top`. */
export const listCardsUpTo = (top: Card): Card[] =>
  Array.from({ length: getRank(top) }, (_, i) => createCard(i + 1, getSuit(top)));
