import { getElement } from './get-element.ts';
import { loadPreference, savePreference } from './preferences.ts';

const theme = getElement('site-theme', HTMLSelectElement);
const language = getElement('site-language', HTMLSelectElement);

/** Excludes the editor's preview, which must match its snippet. */
const BOARDS = ':is(.opening, .chapter, .stage) :is(spiderette-game, spiderette-rules)';
const originalThemes = new WeakMap<Element, string>();

function applyTheme(): void {
  document.documentElement.style.colorScheme = ['light', 'dark'].includes(theme.value) ? theme.value : '';
  for (const board of document.querySelectorAll(BOARDS)) {
    const original = originalThemes.get(board) ?? board.getAttribute('theme') ?? 'classic';
    originalThemes.set(board, original);
    board.setAttribute('theme', theme.value || original);
  }
}

/** Only the game is translated. The page and its slotted prose stay in English. */
function applyLanguage(): void {
  for (const element of document.querySelectorAll<HTMLElement>(
    `${BOARDS}, spiderette-stats, spiderette-calendar, spiderette-keys`,
  )) {
    element.lang = language.value || 'en';
    for (const content of element.querySelectorAll<HTMLElement>('[slot]')) content.lang = 'en';
  }
}

/** Applies the selected theme and language to every board. Call it again after adding a board. */
export function applyPickers(): void {
  applyTheme();
  applyLanguage();
}

for (const picker of [theme, language]) {
  const saved = loadPreference(picker.id);
  picker.value = [...picker.options].find(({ value }) => value === saved)?.value ?? '';
  picker.addEventListener('change', () => {
    savePreference(picker.id, picker.value);
    applyPickers();
  });
}
applyPickers();
