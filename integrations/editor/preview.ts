import { type Embed } from '../../src/authoring/index.ts';
import type { SpideretteGame } from '../../src/index.ts';
import { followMenu, type Revision } from './follow-menu.ts';
import { applyEmbed } from './apply-embed.ts';

const TAG = 'spiderette-game';

/** A live board that renders an embed, and reports changes made in its own menu. */
export class Preview {
  readonly board: SpideretteGame;
  readonly #subscribed: Promise<void>;
  #renderedJson = '';
  #pendingRenderCount = 0;

  /** The board's script may load later. */
  constructor(ownerDocument: Document, revise: (revision: Revision) => void) {
    this.board = ownerDocument.createElement(TAG) as SpideretteGame;
    this.#subscribed = this.#subscribeToMenu(revise);
  }

  async show(embed: Embed, isRichText: boolean): Promise<void> {
    const json = JSON.stringify(embed);
    if (json === this.#renderedJson) return;
    this.#renderedJson = json;
    this.#pendingRenderCount++;
    applyEmbed(this.board, embed, isRichText);
    await this.#subscribed;
    await this.board.ready;
    this.#pendingRenderCount--;
  }

  async #subscribeToMenu(revise: (revision: Revision) => void): Promise<void> {
    const registry = this.board.ownerDocument.defaultView?.customElements;
    await registry?.whenDefined(TAG);
    registry?.upgrade(this.board);
    followMenu(this.board, (revision) => !this.#pendingRenderCount && revise(revision));
  }
}
