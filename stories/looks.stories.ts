import { html } from 'lit';
import { createBoardMeta, type BoardStory } from './support/board.ts';

/** Themes, and the other attributes that change how a board looks. */
export default { ...createBoardMeta({ deal: '2' }), title: 'Looks' };

const createColorSchemeStory = (scheme: 'light' | 'dark'): BoardStory => ({
  args: { theme: 'auto' },
  decorators: [(story) => html`<div style="color-scheme: ${scheme}; background: Canvas; padding: 16px">${story()}</div>`],
});

export const Classic: BoardStory = { args: { theme: 'classic' } };
export const Light: BoardStory = { args: { theme: 'light' } };
export const Dark: BoardStory = { args: { theme: 'dark' } };

/** `auto` follows the `color-scheme` that the board inherits. */
export const AutoOnALightPage: BoardStory = createColorSchemeStory('light');
export const AutoOnADarkPage: BoardStory = createColorSchemeStory('dark');

/** A host's own colours, through custom properties. */
export const Branded: BoardStory = {
  args: {
    '--spiderette-table': '#2b2350',
    '--spiderette-card-back': '#0f6b73',
    '--spiderette-accent': '#ffb38a',
    '--spiderette-font': 'Georgia, serif',
    '--spiderette-radius': '0',
  },
};

const LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 14"><path d="M5 3 8 7 5 11 2 7Z" fill="wheat"/></svg>';

/** A host's logo in place of the web. */
export const BackImage: BoardStory = {
  args: { '--spiderette-back-image': `url("data:image/svg+xml,${encodeURIComponent(LOGO)}")` },
};

export const FourColor: BoardStory = { name: 'Four-colour', args: { 'four-color': true } };
export const LeftHanded: BoardStory = { name: 'Left-handed', args: { 'left-handed': true } };
export const FewControls: BoardStory = { args: { controls: 'undo hint' } };
export const NoControls: BoardStory = { args: { controls: 'none' } };
