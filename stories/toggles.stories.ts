import { createBoardMeta, type BoardArgs, type BoardStory } from './support/board.ts';
import { createPlayFunction } from './support/play.ts';

/** Each toggle overrides one rule of the variant. A rule about moves is shown on a position where it matters. */
export default { ...createBoardMeta(), title: 'Toggles' };

const createDemoStory = (args: BoardArgs): BoardStory => ({ args: { width: 420, ...args } });

export const EvenLayout: BoardStory = { args: { layout: 'even', deal: '2' } };

/** Spidike's rules, with two decks in ten columns. */
export const SpiderLayout: BoardStory = { args: { variant: 'spidike', layout: 'spider', deal: '2' } };

export const TwoSuits: BoardStory = { args: { suits: 2, deal: '2' } };
export const OneSuit: BoardStory = { args: { suits: 1, deal: '2' } };

/** Move the 7, and the Ace and 2 leave one by one. */
export const Foundations: BoardStory = createDemoStory({
  goal: 'foundations',
  position: 'AH 7S / (KD) 2H / 8D',
  task: 'collect',
});

/** The gap refuses the 9 and takes the King. */
export const KingsOnly: BoardStory = createDemoStory({ 'empty-column': 'king', position: '(4C) 9H / - / (6D) KS', task: '3-2' });

/** The mixed run moves as one piece. */
export const AnySuitRuns: BoardStory = createDemoStory({
  'group-move': 'any-suit',
  position: '(2D) 8H 7C 6H / 9D',
  task: '1-2x3',
});

/** The stock has dealt although a column was empty. */
export const DealOnEmpty: BoardStory = {
  ...createDemoStory({ 'deal-on-empty': true, position: '9S / - / JC; stock: 2H 4C KS', task: 'deal' }),
  play: createPlayFunction(['deal']),
};

/** The Ace waits until the player sends it to its foundation. */
export const ManualCollect: BoardStory = createDemoStory({
  variant: 'spidike',
  'auto-collect': false,
  position: '(9C) AH / (KD) 2H / 8D',
  task: '1-f',
});

/** The red 8 goes only on the black 9. */
export const AlternateColors: BoardStory = createDemoStory({
  build: 'alternate-color',
  position: '9D / (4C) 8H / 9S',
  task: '2-3',
});

/** Spiderette with a waste: turn the stock until the 8 comes up. */
export const DrawOne: BoardStory = createDemoStory({ 'stock-mode': 'draw-1', position: '9S / KD; stock: 2C 8H 5D', task: 'w-1' });

/** The 8 plays once the 5 has left it. */
export const DrawThree: BoardStory = {
  ...createDemoStory({ 'stock-mode': 'draw-3', position: '9S / 6C; stock: 2C 8H 5D JH', task: 'deal w-2 w-1' }),
  play: createPlayFunction(['deal']),
};

/** The 3 comes back from its foundation to hold the 2. */
export const FoundationReturn: BoardStory = createDemoStory({
  variant: 'spidike',
  'auto-collect': false,
  'foundation-return': true,
  position: '4S / (KD) 2C; foundations: 3H',
  task: 'reveal',
});
