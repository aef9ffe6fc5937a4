import { LazyModule } from '../util/lazy-module.ts';
import type { Strings } from './locales/en.ts';
import { registerFallbackLocale } from './translate.ts';

const createLocaleModule = (lang: string, importStrings: () => Promise<Strings>) =>
  [lang, new LazyModule(async () => registerFallbackLocale(lang, await importStrings()))] as const;

const LOCALE_MODULES = new Map([
  createLocaleModule('de', async () => (await import('./locales/de.ts')).de),
  createLocaleModule('es', async () => (await import('./locales/es.ts')).es),
  createLocaleModule('fr', async () => (await import('./locales/fr.ts')).fr),
  createLocaleModule('ja', async () => (await import('./locales/ja.ts')).ja),
  createLocaleModule('pt', async () => (await import('./locales/pt.ts')).pt),
]);

/** Loads the shipped strings of a primary language subtag. Returns undefined if there are none. */
export const loadShippedLocale = (language: string): Promise<void> | undefined => LOCALE_MODULES.get(language)?.load();
