import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import { expect } from 'storybook/test';
import type { Variant } from '../src/engine/index.ts';
import { argTypes } from './support/arg-types.ts';

type RulesArgs = { variant: Variant; compare?: Variant; suits?: number };

export default {
  title: 'Rules',
  component: 'spiderette-rules',
  args: { variant: 'spiderette' },
  argTypes: { variant: argTypes.variant, compare: { ...argTypes.variant, name: 'compare' }, suits: argTypes.suits },
  parameters: { controls: { include: ['variant', 'compare', 'suits'] } },
  render: ({ variant, compare, suits }) =>
    html`<spiderette-rules
      style="max-width: 720px; font: 17px/1.5 Georgia, serif"
      variant=${variant}
      compare=${compare ?? nothing}
      suits=${suits ?? nothing}
    ></spiderette-rules>`,
} satisfies Meta<RulesArgs>;

export const Steps: StoryObj<RulesArgs> = {};

export const TwoSuitSpider: StoryObj<RulesArgs> = { args: { variant: 'spider', suits: 2 } };

/** Only the rules that differ, side by side. */
export const Comparison: StoryObj<RulesArgs> = {
  args: { variant: 'spidike', compare: 'klondike' },
  async play({ canvasElement }) {
    const rules = canvasElement.querySelector('spiderette-rules');
    await rules?.ready;
    await expect(rules?.shadowRoot?.querySelector('[part=step]')?.getAttribute('data-rule')).toBe('build');
  },
};
