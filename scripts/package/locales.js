import { readdirSync } from 'node:fs';

/** Each src/text/locales/XX.ts but English, which is built in. */
export const SHIPPED_LANGUAGES = readdirSync('src/text/locales').flatMap(
  (name) => /^(?!en)[a-z]{2}(?=\.ts$)/.exec(name)?.[0] ?? [],
);

/** Every English string, from en.ts and the tables that load with their features. */
export async function loadEnglishStrings() {
  const names = readdirSync('src/text/locales').filter((name) => /^en\b/.test(name));
  const modules = await Promise.all(names.map((name) => import(`../../src/text/locales/${name}`)));
  return Object.assign({}, ...modules.flatMap(Object.values));
}

/** Escapes non-ASCII characters, so that the script does not depend on the page's charset. */
const toAscii = (text) => text.replace(/[\u0080-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** With no import or export, it runs as a classic script or a module, before or after the elements, and on a server. */
const generateLocaleScript = (lang, strings) => `/*! spiderette-game: ${lang}, model-translated from English. */
globalThis.customElements?.whenDefined("spiderette-game").then((game) => game.registerLocale("${lang}", ${toAscii(JSON.stringify(strings))}));
`;

/** Returns one script for each language, as `[name, text]`. */
export const generateLocaleScripts = () =>
  Promise.all(
    SHIPPED_LANGUAGES.map(async (lang) => {
      const { [lang]: strings } = await import(`../../src/text/locales/${lang}.ts`);
      return [`locales/${lang}.js`, generateLocaleScript(lang, strings)];
    }),
  );
