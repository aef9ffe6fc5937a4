import { createBoardMeta, type BoardStory } from './support/board.ts';
import { createPlayFunction } from './support/play.ts';

/** The six rule sets, each on the same deal number. */
// Storybook reads `component` statically, to find the element in the manifest for the API page.
export default { ...createBoardMeta({ deal: '2' }), title: 'Variants', component: 'spiderette-game' };

/** Four runs from King to Ace, each of one suit. */
export const Spiderette: BoardStory = { args: { variant: 'spiderette' } };

/** Foundations from the Ace. Only Kings fill gaps, and the stock deals onto them. */
export const Spidike: BoardStory = { args: { variant: 'spidike' } };

/** Two decks in ten columns, and eight runs to sweep. */
export const Spider: BoardStory = { args: { variant: 'spider' } };
export const SpiderInTwoSuits: BoardStory = { args: { variant: 'spider', suits: 2 } };
export const SpiderInOneSuit: BoardStory = { args: { variant: 'spider', suits: 1 } };

/** Red on black, a waste, and foundations from the Ace. */
export const Klondike: BoardStory = { args: { variant: 'klondike' } };

/** The waste fans three cards, and only the top one plays. */
export const KlondikeDrawThree: BoardStory = {
  args: { variant: 'klondike', 'stock-mode': 'draw-3' },
  play: createPlayFunction(['deal']),
};

/** Spiderette with three cards in every column. */
export const WillOTheWisp: BoardStory = { name: "Will o' the Wisp", args: { variant: 'will-o-the-wisp' } };

/** Spiderette in which runs of mixed suits move together. */
export const BabySpiderette: BoardStory = { args: { variant: 'baby-spiderette' } };
