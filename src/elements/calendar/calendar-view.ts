import { html, nothing } from 'lit';
import { AttributeError } from '../../attributes/game-config.ts';
import { DAY_MS, FIRST_DAY, formatDay } from '../../engine/daily.ts';
import { createInputError } from '../../engine/error.ts';
import { isSameRuleSet, type RuleSet } from '../../engine/rules.ts';
import { formatDealCode } from '../../game/deal-code.ts';
import { createDealLink } from '../../platform/share-link.ts';
import { chooseDeal } from '../../ui/commands/choose-deal.ts';
import { canRunCommand } from '../../ui/commands/commands.ts';
import { renderIconButton } from '../../ui/common/buttons.ts';
import type { Ui } from '../../ui/ui.ts';
import { renderError, type Subject } from '../companion/companion-view.ts';
import { PlayerView } from '../companion/player-view.ts';
import calendarStyles from './calendar.css?inline';
import type { SpideretteCalendar } from './calendar.ts';

const A_MONDAY = Date.UTC(2024, 0, 1);
const createRange = (length: number) => Array.from({ length }, (_, index) => index);

interface DayModel {
  readonly day: string;
  readonly label: string;
  readonly status: 'won' | 'tried' | 'open';
  /** The address of the day's deal, if the calendar has an `href`. */
  readonly link?: string;
}

interface MonthModel {
  readonly title: string;
  readonly weekdays: readonly string[];
  /** The number of empty cells before the first day. */
  readonly offset: number;
  readonly days: readonly DayModel[];
  readonly today: string;
  readonly playedDay?: string | null;
  readonly ruleSet: RuleSet;
  /** Undefined if the page has no board to play a day on. */
  readonly canPlay?: boolean;
  readonly warning?: string;
  readonly hasPreviousMonth: boolean;
  readonly labels: Readonly<Record<'previousMonth' | 'nextMonth' | 'streak' | 'won' | 'tried', string>>;
}

/** The absolute address in `href`. Throws an `AttributeError` if it is not that of a page. */
function resolveHref({ href, baseURI }: SpideretteCalendar): string | undefined {
  const text = String(href ?? '').trim();
  if (!text) return undefined;
  const url = URL.canParse(text, baseURI) ? new URL(text, baseURI) : undefined;
  if (url && ['http:', 'https:', location.protocol].includes(url.protocol)) return url.href;
  throw new AttributeError('href', createInputError('badUrl', text));
}

export class CalendarView extends PlayerView<SpideretteCalendar, MonthModel> {
  protected override readonly styles = [calendarStyles];
  #monthsBack = 0;
  /** The board that a chosen day is played on. */
  #board?: Ui;
  /** Formatting a month is slow, and every move selects the model again. */
  #dateLabels?: { readonly key: string; readonly title: string; readonly weekdays: string[]; readonly days: string[] };

  protected selectContent(subject: Subject): MonthModel {
    const { t, ruleSet } = subject;
    const { statistics, data, warning } = this.selectRecord(subject);
    const { wonDays, triedDays } = statistics.calendar;
    const today = this.selectToday(subject);
    const page = resolveHref(this.element);
    const ui = subject.ui ?? this.findGame();
    // A board that keeps its results elsewhere would not mark the day here.
    const board = (this.#board = subject.ui || ui?.session.fullGame?.persistence.data === data ? ui : undefined);
    const game = board?.session.store.game;
    // A day is represented by its UTC midnight, whatever the board's time zone.
    const now = new Date(today);
    const getMonthStart = (offset: number) => Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - this.#monthsBack + offset);
    const start = getMonthStart(0);
    const times = createRange((getMonthStart(1) - start) / DAY_MS).map((index) => start + index * DAY_MS);
    const { title, weekdays, days: dateLabels } = this.#formatDates(t.lang, times);
    const days = times.map(formatDay).map((day, index): DayModel => {
      const unwonStatus = triedDays.has(day) ? 'tried' : 'open';
      const status = wonDays.has(day) ? 'won' : unwonStatus;
      const link = page && day <= today ? createDealLink(page, formatDealCode({ ...ruleSet, day, dealNumber: null })) : undefined;
      return { day, status, link, label: `${dateLabels[index]}, ${t(status)}` };
    });
    return {
      title,
      weekdays,
      offset: (new Date(start).getUTCDay() + 6) % 7,
      days,
      today,
      playedDay: game && isSameRuleSet(game, ruleSet) ? game.day : undefined,
      ruleSet,
      canPlay: board?.allowsControl('daily'),
      warning,
      hasPreviousMonth: formatDay(start) > FIRST_DAY,
      labels: {
        previousMonth: t('previousMonth'),
        nextMonth: t('nextMonth'),
        streak: t('dailyStreak', { count: statistics.stats.dailyStreak }),
        won: t('won'),
        tried: t('tried'),
      },
    };
  }

  protected renderContent(model: MonthModel): unknown {
    const { title, weekdays, offset, days, today, playedDay, ruleSet, canPlay, warning, hasPreviousMonth, labels } = model;
    const renderDay = ({ day, label, status, link }: DayModel, index: number) => {
      const [part, text] = [`day ${status}`, `${index + 1}`];
      const classes = `day ${status} ${day === playedDay ? 'playing' : ''} ${day > today ? 'future' : ''}`;
      const current = day === today && 'date';
      // Without a link or a board, a day only shows its result.
      if (link || canPlay === undefined)
        return html`<a part=${part} class=${classes} href=${link ?? nothing} role=${link ? nothing : 'img'} aria-label=${label} aria-current=${current} aria-disabled=${day > today || nothing} .textContent=${text}></a>`;
      return html`<button part=${part} class=${classes} aria-label=${label} aria-current=${current} ?disabled=${day > today} aria-disabled=${!canPlay} @click=${() => this.#playDay(day, ruleSet)} .textContent=${text}></button>`;
    };
    return html`<header>
        ${renderIconButton('back', labels.previousMonth, () => this.#changeMonth(1), !hasPreviousMonth)}
        <b aria-live="polite" .textContent=${title}></b>
        ${renderIconButton('forward', labels.nextMonth, () => this.#changeMonth(-1), !this.#monthsBack)}
      </header>
      <div class="month">
        ${weekdays.map((weekday) => html`<small aria-hidden="true" .textContent=${weekday}></small>`)}
        ${createRange(offset).map(() => html`<i></i>`)} ${days.map(renderDay)}
      </div>
      <footer>
        <b part="streak" .textContent=${labels.streak}></b>
        <small><i class="won"></i><span .textContent=${labels.won}></span><i class="tried"></i><span .textContent=${labels.tried}></span></small>
      </footer>
      ${renderError(warning)}`;
  }

  #formatDates(lang: string, times: readonly number[]) {
    const key = `${lang} ${times[0]}`;
    if (this.#dateLabels?.key === key) return this.#dateLabels;
    const createFormatter = (options: Intl.DateTimeFormatOptions) =>
      new Intl.DateTimeFormat(lang, { timeZone: 'UTC', ...options }).format;
    return (this.#dateLabels = {
      key,
      title: createFormatter({ month: 'long', year: 'numeric' })(times[0]),
      weekdays: createRange(7)
        .map((index) => A_MONDAY + index * DAY_MS)
        .map(createFormatter({ weekday: 'short' })),
      days: times.map(createFormatter({ dateStyle: 'full' })),
    });
  }

  #changeMonth(monthsBack: number): void {
    this.#monthsBack += monthsBack;
    this.element.requestUpdate();
  }

  #playDay(day: string, ruleSet: RuleSet): void {
    const ui = this.#board;
    if (!ui || !canRunCommand('daily', ui)) return;
    chooseDeal(ui, { deal: { day }, ruleSet });
    ui.frame?.scrollIntoView({ block: 'nearest' });
  }
}
