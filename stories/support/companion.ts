import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, type TemplateResult } from 'lit';
import type { Variant } from '../../src/engine/index.ts';
import { argTypes } from './arg-types.ts';
import { renderBoard, type BoardArgs } from './board.ts';

export type CompanionArgs = { variant: Variant };
export type CompanionStory = StoryObj<CompanionArgs>;

/** Returns the metadata for stories of a companion element. `renderCompanion` receives the game's id. */
export const createCompanionMeta = (
  renderCompanion: (id: string) => TemplateResult,
  gameArgs: BoardArgs,
): Meta<CompanionArgs> => ({
  args: { variant: 'spidike' },
  argTypes: { variant: argTypes.variant },
  parameters: { controls: { include: ['variant'] } },
  // The story's own id, since a docs page shows several games at once.
  render: ({ variant }, { id }) =>
    html`<div style="display: grid; grid-template-columns: repeat(auto-fit, 320px); gap: 32px; font-family: system-ui, sans-serif">
      ${renderCompanion(`game-${id}`)} ${renderBoard({ ...gameArgs, id: `game-${id}`, variant, storage: 'none' })}
    </div>`,
});
