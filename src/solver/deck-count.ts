import { LAYOUTS, type Rules } from '../engine/rules.ts';

/** Two decks double a game's length and its number of moves, so the solver and the fair player have other settings for them. */
export const hasTwoDecks = ({ layout }: Rules): boolean => LAYOUTS[layout].deckCount > 1;
