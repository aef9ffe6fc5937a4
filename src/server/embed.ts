// The embed model: a board as a writer describes it, independent of the output format.
import { PROPERTY_NAMES, toAttributeName } from '../attributes/definitions.ts';
import type { DiagramAttributes } from '../diagram/render.ts';

export interface Caption {
  readonly text: string;
  /** Replaces the board's highlight at this step. */
  readonly highlight?: string;
}

export interface WrongAnswer {
  readonly text: string;
  /** The move that it applies to. If omitted, it applies to any wrong move. */
  readonly move?: string;
}

/** Its prose (prompt, captions and answers) is inline Markdown, except in WordPress, where it is HTML. */
export interface Embed {
  /** Keyed by hyphenated name, as in HTML. A boolean attribute that is on has the empty string. */
  readonly attributes: Readonly<Record<string, string>>;
  readonly prompt?: string;
  readonly captions: readonly Caption[];
  readonly success?: string;
  readonly wrong: readonly WrongAnswer[];
}

/** The global HTML attributes that an embed accepts. */
export const GLOBAL_ATTRIBUTES = ['id', 'class', 'lang'];

export const ATTRIBUTE_NAMES = [...PROPERTY_NAMES.map(toAttributeName), ...GLOBAL_ATTRIBUTES];

/** An embed's attributes keyed by property name, for `readConfig` and `diagram`. */
export const toProperties = ({ attributes }: Pick<Embed, 'attributes'>): DiagramAttributes => ({
  ...Object.fromEntries(PROPERTY_NAMES.map((name) => [name, attributes[toAttributeName(name)]])),
  lang: attributes.lang,
});
