import { enCore } from './locales/en-core.ts';
import type { StringKey, Strings } from './locales/en.ts';
import { interpolate, type Values } from '../util/interpolate.ts';

export interface Translate {
  (key: StringKey, values?: Values): string;
  /** The language that the strings are in, as a valid tag for `Intl`. */
  readonly lang: string;
}

/** An error that can be translated, such as a `SpideretteError`. */
export interface CodedError {
  readonly code: StringKey;
  readonly values?: Values;
}

const englishStrings: Partial<Strings> = { ...enCore };

/** A module that is loaded on demand adds its own English strings, so that a first frame does not download them. */
export function addEnglishStrings(strings: Partial<Strings>): void {
  Object.assign(englishStrings, strings);
}

export const getEnglishString = (key: StringKey): Strings[StringKey] => englishStrings[key] ?? key;

const stringTables = new Map<string, Partial<Strings>>([['en', {}]]);

/** Called when a language is registered, so that rendered boards can update. */
export const localeListeners = new Set<() => void>();

/** Language, script and region only, which `Intl` always accepts. */
const normalizeLanguageTag = (lang: string) =>
  /^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?\b/.exec(lang.trim().toLowerCase().replaceAll('_', '-'))?.[0] ?? 'en';

/** Adds a language, or overrides some of its strings, for every board on the page. */
export function registerLocale(lang: string, strings: Partial<Strings>): void {
  const tag = normalizeLanguageTag(lang);
  stringTables.set(tag, { ...stringTables.get(tag), ...strings });
  for (const listener of localeListeners) listener();
}

/** Like `registerLocale`, but strings that the page has registered take precedence. */
export function registerFallbackLocale(lang: string, strings: Strings): void {
  registerLocale(lang, { ...strings, ...stringTables.get(lang) });
}

type LocaleLoader = (language: string) => Promise<void> | undefined;
let localeLoader: LocaleLoader | undefined;

/** The single-file build sets no loader, since it requests nothing. */
export function setLocaleLoader(loader: LocaleLoader): void {
  localeLoader = loader;
}

/** Returns undefined if there is nothing to load for the tag `lang`. */
export const loadLocale = (lang: string): Promise<void> | undefined =>
  localeLoader?.(normalizeLanguageTag(lang).replace(/-.*/, ''));

const pluralRules: Record<string, Intl.PluralRules> = {};

export function createTranslator(requestedLanguage: string, overrides?: Partial<Strings>): Translate {
  const tag = normalizeLanguageTag(requestedLanguage);
  const matchingTables = tag.split('-').flatMap((_, index, parts) => stringTables.get(parts.slice(0, index + 1).join('-')) ?? []);
  const lang = matchingTables.length ? tag : 'en';
  const sources: (Partial<Strings> | undefined)[] = [
    overrides,
    ...matchingTables.reverse(),
    stringTables.get('en'),
    englishStrings,
  ];

  // Intl takes milliseconds to initialize, so the first render, whose numbers are all small, avoids it.
  const formatValue = (value: unknown): string => {
    if (value instanceof Error)
      return 'code' in value ? t((value as CodedError).code, (value as CodedError).values) : value.message;
    return typeof value === 'number' && value > 999 ? value.toLocaleString(lang) : String(value);
  };
  const t = (key: StringKey, values: Values = {}): string => {
    const entry: Strings[StringKey] = sources.find((table) => table?.[key] != null)?.[key] ?? key;
    if (typeof entry !== 'object') return interpolate(String(entry), values, formatValue);
    return interpolate(
      entry[(pluralRules[lang] ??= new Intl.PluralRules(lang)).select(values.count as number)] ?? entry.other,
      values,
      formatValue,
    );
  };
  t.lang = lang;
  return t;
}
