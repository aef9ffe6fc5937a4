import { Companion, viewsModule, type CompanionDelegate } from '../companion/companion.ts';

/**
 * A month of daily deals: won, tried and open days, and the daily streak. Choosing a day plays it.
 *
 * @element spiderette-calendar
 * @cssprop --spiderette-won - The colour of a won day.
 * @csspart day - Each day. It also has the part `won`, `tried` or `open`.
 * @csspart streak - The daily streak.
 */
export class SpideretteCalendar extends Companion {
  static {
    this.defineInputs(['storage', 'timeZone', 'href']);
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

  /**
   * The page with the game. Each day then links to its deal there.
   * @attr href
   */
  declare href?: string | null;

  /** @internal */
  protected async createView(): Promise<CompanionDelegate> {
    return new (await viewsModule.load()).CalendarView(this);
  }
}
