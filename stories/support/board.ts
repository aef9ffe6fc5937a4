import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Hyphenated } from '../../src/attributes/hyphenated.ts';
import type { AttributeInputs, PropertyName } from '../../src/attributes/definitions.ts';
import { argTypes, ATTRIBUTES, CSS_PROPERTIES } from './arg-types.ts';

/** A board's attributes by their HTML names, its custom properties, its slotted content and its container's width. */
export type BoardArgs = { [Name in PropertyName as Hyphenated<Name>]?: AttributeInputs[Name] } & {
  [property: `--spiderette-${string}`]: string;
  id?: string;
  captions?: string[];
  /** Each caption's own highlight. */
  captionHighlights?: string[];
  success?: string;
  /** The message for each wrong move. The empty key holds the default message. */
  wrong?: Record<string, string>;
  won?: string;
  width?: number;
};

export type BoardStory = StoryObj<BoardArgs>;

function applyArgs(game: HTMLElement, args: Record<string, unknown>) {
  for (const name of ATTRIBUTES) {
    const value = args[name];
    if (value === undefined) game.removeAttribute(name);
    else game.setAttribute(name, value === true ? '' : String(value));
  }
  for (const name of CSS_PROPERTIES) game.style.setProperty(name, String(args[name] ?? ''));
}

export const renderBoard = ({ id, captions, captionHighlights, success, wrong = {}, won, ...args }: BoardArgs) =>
  html`<spiderette-game id=${id ?? nothing} ${ref((game) => game instanceof HTMLElement && applyArgs(game, args))}>
    ${Array.isArray(captions) ? html`<ol slot="captions">${captions.map((text, index) => html`<li data-highlight=${captionHighlights?.[index] ?? nothing}>${text}</li>`)}</ol>` : nothing}
    ${success ? html`<p slot="success">${success}</p>` : nothing}
    ${Object.entries(wrong).map(([move, text]) => html`<p slot="wrong" data-move=${move || nothing}>${text}</p>`)}
    ${won ? html`<p slot="won">${won}</p>` : nothing}
  </spiderette-game>`;

/** Returns the metadata shared by `<spiderette-game>` stories. `args` are its stories' defaults. */
export const createBoardMeta = (args?: BoardArgs): Meta<BoardArgs> => ({
  component: 'spiderette-game',
  render: renderBoard,
  decorators: [
    (story, { args }) => html`<div style="width: ${args.width}px; font-family: system-ui, sans-serif">${story()}</div>`,
  ],
  args: { storage: 'none', width: 640, ...args },
  argTypes,
});
