import './elements/define.ts';
import { loadShippedLocale } from './text/load-locale.ts';
import { setLocaleLoader } from './text/translate.ts';

// Boards start in a microtask, so they find the loader although the elements are already defined.
setLocaleLoader(loadShippedLocale);

export { SpideretteCalendar } from './elements/calendar/calendar.ts';
export type { EventDetails } from './elements/event-details.ts';
export type { GameReview, Verdict } from './elements/game/solver-results.ts';
export { SpideretteDailyNumber } from './elements/daily-number/daily-number.ts';
export { SpideretteGame } from './elements/game/game.ts';
export { SpideretteKeys } from './elements/keys/keys.ts';
export { SpideretteRules } from './elements/rules/rules.ts';
export { SpideretteStats } from './elements/stats/stats.ts';
export type { SpideretteEventMap } from './elements/types.ts';
export type { RefuseReason } from './game/events.ts';
export type { GameState } from './game/game-state.ts';
export type { Strings } from './text/locales/en.ts';
export type { HintReason } from './solver/reason.ts';
export type { ExportedData, ImportCounts } from './storage/backup.ts';
export type { Stats } from './storage/stats.ts';
