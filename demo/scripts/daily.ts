import { getElement } from './get-element.ts';
import { loadPreference, savePreference } from './preferences.ts';
import { applyPickers } from './pickers.ts';

const DAY_MS = 86_400_000;
const MINUTE_MS = 60_000;
const ARCHIVE_DAYS = 7;

const container = getElement('stage', HTMLElement);
const template = getElement('board', HTMLTemplateElement);
const radios = [...getElement('variant', HTMLElement).querySelectorAll('input')];
const parameters = new URLSearchParams(location.search);

const timeZone = template.content.querySelector('spiderette-game')?.getAttribute('time-zone') ?? 'UTC';
// The Swedish locale formats dates as YYYY-MM-DD.
const getToday = () => new Date().toLocaleDateString('sv', { timeZone });
const formatDay = (time: number) => new Date(time).toISOString().slice(0, 10);

/** The `day` query parameter, if it is a valid date that is not in the future. */
function getLinkedDay(): string | undefined {
  const day = parameters.get('day') ?? '';
  const time = Date.parse(day);
  return time >= 0 && formatDay(time) === day && day <= getToday() ? day : undefined;
}

function showBoard(radio: HTMLInputElement): void {
  const content = template.content.cloneNode(true) as DocumentFragment;
  const board = content.querySelector('spiderette-game');
  board?.setAttribute('variant', radio.value);
  board?.setAttribute('deal', getLinkedDay() ?? 'daily');
  container.replaceChildren(content);
  radio.checked = true;
  savePreference('daily-variant', radio.value);
  applyPickers();
}

/** Every link names its day, since a `daily` board reopens the day that was last chosen in its calendar. */
function createArchiveLink(today: string, daysAgo: number): HTMLAnchorElement {
  const time = Date.parse(today) - daysAgo * DAY_MS;
  const date = new Date(time).toLocaleDateString('en-GB', { timeZone: 'UTC', weekday: 'short', day: 'numeric', month: 'short' });
  return Object.assign(document.createElement('a'), {
    href: `daily.html?day=${formatDay(time)}`,
    textContent: daysAgo ? date : 'Today',
    ariaCurrent: formatDay(time) === (getLinkedDay() ?? today) ? 'date' : null,
  });
}

let archiveDay: string | undefined;

/** It runs at each full minute, and therefore at midnight in any zone. */
function renderArchive(): void {
  const today = getToday();
  setTimeout(renderArchive, MINUTE_MS - (Date.now() % MINUTE_MS));
  if (today === archiveDay) return;
  archiveDay = today;
  const links = Array.from({ length: ARCHIVE_DAYS + 1 }, (_, daysAgo) => createArchiveLink(today, daysAgo));
  getElement('days', HTMLElement).replaceChildren(...links);
}

// A share link has the variant after the deal. Read it now, since the board removes the parameter when it starts.
const sharedVariant = parameters.get('spiderette')?.toLowerCase().split('.')[1];
const [initialRadio] = [sharedVariant, loadPreference('daily-variant'), 'spiderette'].flatMap((variant) =>
  radios.filter(({ value }) => value === variant),
);
if (initialRadio) showBoard(initialRadio);
for (const radio of radios) radio.addEventListener('change', () => showBoard(radio));
renderArchive();
