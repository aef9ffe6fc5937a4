import { html } from 'lit';
import { expect, waitFor } from 'storybook/test';
import { createCompanionMeta, type CompanionStory } from './support/companion.ts';
import { findGame, getWinningLine } from './support/play.ts';

export default {
  ...createCompanionMeta((id) => html`<spiderette-stats for=${id}></spiderette-stats>`, { deal: '2' }),
  title: 'Statistics',
  component: 'spiderette-stats',
};

export const NoGamesYet: CompanionStory = {};

export const AWinAndALoss: CompanionStory = {
  async play(context) {
    const game = await findGame(context);
    for (const move of getWinningLine(context.args.variant)) game.move(move);
    await game.newGame(3);
    game.move('deal');
    await game.newGame(4);
    await waitFor(() => expect(game.stats).toMatchObject({ played: 2, won: 1 }));
  },
};

/** The `for` attribute names no game. */
export const NoSuchGame: CompanionStory = { render: () => html`<spiderette-stats for="missing"></spiderette-stats>` };

/** With rules of its own, it needs no game on the page. */
export const WithoutAGame: CompanionStory = {
  render: ({ variant }) => html`<spiderette-stats variant=${variant}></spiderette-stats>`,
};
