import { Companion, viewsModule, type CompanionDelegate } from '../companion/companion.ts';

/**
 * The player's statistics, anywhere on the page, in the page's own font and colour.
 *
 * @element spiderette-stats
 * @csspart stats - The list of figures.
 * @csspart stat - Each figure with its label.
 * @csspart label - Each label.
 * @csspart value - Each figure.
 */
export class SpideretteStats extends Companion {
  static {
    this.defineInputs(['storage', 'timeZone']);
  }

  /**
   * The `storage` name that the results are kept under.
   * @attr storage
   */
  declare storage?: string | null;

  /**
   * An IANA zone, whose midnight starts the day. The default is the game's, or UTC.
   * @attr time-zone
   */
  declare timeZone?: string | null;

  /** @internal */
  protected async createView(): Promise<CompanionDelegate> {
    return new (await viewsModule.load()).StatsView(this);
  }
}
