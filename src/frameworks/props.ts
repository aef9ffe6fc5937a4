// The elements' own props, which each framework's types extend with its HTML attributes.
import type { AttributeInputs } from '../attributes/definitions.ts';
import type { Hyphenated } from '../attributes/hyphenated.ts';
import type { Toggle } from '../engine/rules.ts';
import type { SpideretteEventMap, SpideretteGame } from '../index.ts';

/** A framework may drop an attribute that is `false`, so a boolean one also takes `"false"`. */
type Attributes<Properties> = {
  [Name in keyof Properties as Hyphenated<Name>]?:
    Properties[Name] | (Name extends Hyphenated<Name> ? never : boolean extends Properties[Name] ? '' | 'true' | 'false' : never);
};

/** Each property, under its own name and under its attribute's. */
type Props<Properties> = Properties & Attributes<Properties>;

export type GameProps = Props<AttributeInputs & Pick<SpideretteGame, 'strings'>>;

export type CompanionTag = Exclude<Extract<keyof HTMLElementTagNameMap, `spiderette-${string}`>, 'spiderette-game'>;

type CompanionInput =
  'for' | 'variant' | Toggle | 'storage' | 'timeZone' | 'href' | 'compare' | 'theme' | 'fourColor' | 'strings';

/** The props of `<spiderette-rules>`, `<spiderette-stats>` or another companion. */
export type CompanionProps<Tag extends CompanionTag> = Props<
  Pick<HTMLElementTagNameMap[Tag], Extract<keyof HTMLElementTagNameMap[Tag], CompanionInput>>
>;

/** A listener prop for each event, named by `Prefix` and the event's exact name. */
export type ListenerProps<Prefix extends string> = {
  [Name in keyof SpideretteEventMap as `${Prefix}${Name}`]?: (event: SpideretteEventMap[Name]) => void;
};
