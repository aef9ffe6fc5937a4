import { Companion, viewsModule, type CompanionDelegate } from '../companion/companion.ts';

/**
 * The keyboard shortcuts of a game, in the page's own font and colour.
 *
 * @element spiderette-keys
 * @csspart keys - The list.
 * @csspart key - Each key.
 * @csspart action - What a key does.
 */
export class SpideretteKeys extends Companion {
  /** @internal */
  protected async createView(): Promise<CompanionDelegate> {
    return new (await viewsModule.load()).KeysView(this);
  }
}
