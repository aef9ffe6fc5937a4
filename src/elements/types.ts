import type { EventDetails } from './event-details.ts';
import type { SpideretteCalendar } from './calendar/calendar.ts';
import type { SpideretteDailyNumber } from './daily-number/daily-number.ts';
import type { SpideretteGame } from './game/game.ts';
import type { SpideretteKeys } from './keys/keys.ts';
import type { SpideretteRules } from './rules/rules.ts';
import type { SpideretteStats } from './stats/stats.ts';

export type SpideretteEventMap = { [Name in keyof EventDetails as `spiderette-${Name}`]: CustomEvent<EventDetails[Name]> };

declare global {
  interface HTMLElementTagNameMap {
    'spiderette-game': SpideretteGame;
    'spiderette-stats': SpideretteStats;
    'spiderette-calendar': SpideretteCalendar;
    'spiderette-rules': SpideretteRules;
    'spiderette-keys': SpideretteKeys;
    'spiderette-daily-number': SpideretteDailyNumber;
  }

  // The events bubble, so they are typed on every element, the document and the window.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends SpideretteEventMap {}
}
