/** The build fills this in. */
declare const SHIPPED_LANGUAGES: string[];

declare const trustedTypes: {
  createPolicy<Rules>(name: string, rules: Rules): Rules;
};

function createTrustedUrl(url: string): string {
  if (typeof trustedTypes === 'undefined') return url;
  return trustedTypes.createPolicy('spiderette-embed', { createScriptURL: (text: string) => text }).createScriptURL(url);
}

/** Loads the shipped file for a language tag, if there is one. It never rejects, since the board can fall back to English. */
export function loadLocale(tag: string): Promise<unknown> {
  const [lang = ''] = tag.trim().toLowerCase().split(/[-_]/);
  if (!SHIPPED_LANGUAGES.includes(lang)) return Promise.resolve();
  return new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(document.createElement('script'), { src: createTrustedUrl(`locales/${lang}.js`), onload, onerror }),
    );
  }).catch(() => console.warn(`spiderette-game: could not load locales/${lang}.js`));
}
