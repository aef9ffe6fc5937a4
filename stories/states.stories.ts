import { html } from 'lit';
import { expect, waitFor } from 'storybook/test';
import { renderBoard, createBoardMeta, type BoardArgs, type BoardStory } from './support/board.ts';
import { findGame, createPlayFunction, getWinningLine } from './support/play.ts';

/** Full games, brought to each state by real moves. */
export default { ...createBoardMeta({ deal: '2' }), title: 'States' };

const WINNING_MOVES = getWinningLine('spiderette');
const LONG_COLUMN_MOVES =
  `4-7 6-5 1-5 3-1 3-7 2-7 6-4 6-7 3-7 4-3 4-7 1-4 5-1 5-7x2 1-7 5-7 4-1 4-7 1-7 5-1 2-4 5-2 2-5 6-2 3-5 6-3 4-3 6-4
  3-6 deal 1-7 1-4 2-4 2-1 3-4 3-2 1-3 6-1 6-2 4-6 deal 6-7 3-7 4-1 6-2 3-6 2-3 deal 2-7 1-7`.split(/\s+/);

const createErrorStory = (args: BoardArgs): BoardStory => ({
  args,
  play: async (context) => expect((await findGame(context)).matches(':state(error)')).toBe(true),
});

export const MidGame: BoardStory = { name: 'Mid-game', play: createPlayFunction(WINNING_MOVES.slice(0, 45)) };

/** Six face-down cards under twenty-one face-up, on a narrow phone. */
export const WorstColumn: BoardStory = { args: { deal: '20', width: 320 }, play: createPlayFunction(LONG_COLUMN_MOVES) };

/** The stock refuses, and the board points at the gap. */
export const Refused: BoardStory = {
  async play(context) {
    const game = await findGame(context);
    game.move('1-3');
    await expect(game.move('deal')).toBe(false);
  },
};

/** An arrow, and the reason for the move. */
export const Hint: BoardStory = { play: async (context) => expect(await (await findGame(context)).hint()).not.toBeNull() };

/** This hint goes by the visible cards alone. */
export const FairHint: BoardStory = { ...Hint, args: { hints: 'fair' } };

/** Every card is face up, so the board offers to finish. */
export const NearlyWon: BoardStory = { play: createPlayFunction(WINNING_MOVES.slice(0, -3)) };

export const Won: BoardStory = { play: createPlayFunction(WINNING_MOVES, { status: 'won' }) };

/** The win panel, with the page's own words in its `won` slot. */
export const WonWithHostContent: BoardStory = { ...Won, args: { won: 'Come back tomorrow for another deal.' } };

/** A lost game, looked back through: where it could still be won, and the move that gave that away. */
export const Review: BoardStory = {
  async play(context) {
    await createPlayFunction(['deal', 'deal', 'deal', 'deal'])(context);
    const game = await findGame(context);
    context.canvasElement.querySelector('button')?.click();
    await waitFor(() => expect(game.shadowRoot?.querySelector('[part~=review]')).not.toBeNull());
  },
  args: { deal: '13' },
  render: (args) => html`<p><button commandfor="lost" command="--review">Review</button></p>
    ${renderBoard({ ...args, id: 'lost' })}`,
};

/** The stock is used up and no move is legal. */
export const Stuck: BoardStory = {
  args: { deal: '13' },
  play: createPlayFunction(['deal', 'deal', 'deal', 'deal'], { status: 'stuck' }),
};

/** A bad value names its attribute and what that accepts. */
export const BadAttribute: BoardStory = createErrorStory({ deal: 'tomorrow' });

/** A mistake in notation is quoted. */
export const BadPosition: BoardStory = createErrorStory({ position: '8S 7S / 9X', width: 420 });

/** An illegal step is named, with the rule that it breaks. */
export const IllegalStep: BoardStory = createErrorStory({ position: '8H 7C / - / 9D', moves: '1-2 2-3', width: 420 });
