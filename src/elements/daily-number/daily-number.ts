import { Companion, viewsModule, type CompanionDelegate } from '../companion/companion.ts';

/**
 * The number of today's deal, as inline text.
 *
 * @element spiderette-daily-number
 */
export class SpideretteDailyNumber extends Companion {
  static {
    this.defineInputs(['timeZone']);
  }

  /**
   * An IANA zone, whose midnight starts the day. The default is the game's, or UTC.
   * @attr time-zone
   */
  declare timeZone?: string | null;

  /** @internal */
  protected async createView(): Promise<CompanionDelegate> {
    return new (await viewsModule.load()).DailyNumberView(this);
  }
}
