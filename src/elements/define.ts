import { watchForMounts } from '../platform/mount.ts';
import { isSupportedBrowser } from '../platform/support.ts';
import { BoardView } from '../ui/frame/board-view.ts';
import { SpideretteCalendar } from './calendar/calendar.ts';
import { SpideretteDailyNumber } from './daily-number/daily-number.ts';
import { SpideretteGame } from './game/game.ts';
import { SpideretteKeys } from './keys/keys.ts';
import { SpideretteRules } from './rules/rules.ts';
import { SpideretteStats } from './stats/stats.ts';

// The board is defined before the game that renders it, and the game before the elements that look for it.
const ELEMENTS = {
  'spiderette-board': BoardView,
  'spiderette-game': SpideretteGame,
  'spiderette-stats': SpideretteStats,
  'spiderette-calendar': SpideretteCalendar,
  'spiderette-rules': SpideretteRules,
  'spiderette-keys': SpideretteKeys,
  'spiderette-daily-number': SpideretteDailyNumber,
};

// Nothing is defined on a server, by a second copy of the script, or in an unsupported browser, where the fallback content
// therefore stays visible.
if (typeof document !== 'undefined' && !customElements.get('spiderette-game') && isSupportedBrowser()) {
  for (const [name, element] of Object.entries(ELEMENTS)) customElements.define(name, element);
  watchForMounts();
}
