import { html } from 'lit';
import { expect, waitFor } from 'storybook/test';
import { createCompanionMeta, type CompanionStory } from './support/companion.ts';
import { findGame } from './support/play.ts';

export default {
  ...createCompanionMeta((id) => html`<spiderette-calendar for=${id}></spiderette-calendar>`, { deal: 'daily' }),
  title: 'Calendar',
  component: 'spiderette-calendar',
};

export const OpenMonth: CompanionStory = {};

/** The first move marks the day as tried. */
export const TodayTried: CompanionStory = {
  args: { variant: 'spidike' },
  async play(context) {
    (await findGame(context)).move('deal');
    const calendar = context.canvasElement.querySelector('spiderette-calendar');
    await waitFor(() => expect(calendar?.shadowRoot?.querySelectorAll('[part~=tried]')).toHaveLength(1));
  },
};
