import { describePile } from '../text/describe-board.ts';
import { describeAdvice } from '../text/move-phrases.ts';
import { de } from '../text/locales/de.ts';
import { en, type Strings } from '../text/locales/en.ts';
import { es } from '../text/locales/es.ts';
import { fr } from '../text/locales/fr.ts';
import { ja } from '../text/locales/ja.ts';
import { pt } from '../text/locales/pt.ts';
import { addEnglishStrings, createTranslator, type Translate } from '../text/translate.ts';
import type { DiagramScene } from './scene.ts';

export interface LanguageOptions {
  /** The language of the text alternative. The default is English. */
  readonly lang?: string;
  /** Overrides for that language's strings. */
  readonly strings?: Partial<Strings>;
}

addEnglishStrings(en);

const LOCALES = new Map(Object.entries({ de, es, fr, ja, pt }));

export function createDiagramTranslator({ lang, strings }: LanguageOptions): Translate {
  const language = /^[a-z]+/.exec(lang?.trim().toLowerCase() ?? '')?.[0] ?? 'en';
  return createTranslator(language, { ...LOCALES.get(language), ...strings });
}

/** The text alternative: each pile, then each arrow. */
export function describeScene({ layout, position, rules, arrows }: DiagramScene, language: LanguageOptions): string {
  const t = createDiagramTranslator(language);
  const piles = [...layout.piles.keys()].map((pile) => `${describePile(t, pile, position, rules)}.`);
  return [...piles, ...arrows.map((move) => describeAdvice(t, move, position, rules))].join(' ');
}
