// The views that load together, through `viewsModule`.
export { CalendarView } from '../calendar/calendar-view.ts';
export { DailyNumberView } from '../daily-number/daily-number-view.ts';
export { KeysView } from '../keys/keys-view.ts';
export { StatsView } from '../stats/stats-view.ts';
