// `spiderette-game/vue`: template types for Vue 3. It has no runtime code.
import type { HTMLAttributes, PublicProps } from 'vue';
import type { SpideretteEventMap, SpideretteGame } from '../index.ts';
import type { CompanionProps, CompanionTag, GameProps } from './props.ts';

type PascalCase<Name> = Name extends `${infer Head}-${infer Tail}`
  ? `${Capitalize<Head>}${PascalCase<Tail>}`
  : Capitalize<Name & string>;

/** Vue's type checker looks up `@spiderette-move` as `onSpideretteMove`. */
type Listeners = { [Name in keyof SpideretteEventMap as `on${PascalCase<Name>}`]?: (event: SpideretteEventMap[Name]) => void };

/** Vue's type checker reads an element's props from `$props`, as it does a component's. */
type CustomElement<Element, Props> = new () => Element & { $props: HTMLAttributes & PublicProps & Props };

export type SpideretteGameProps = GameProps & Listeners;

type CompanionElements = { [Tag in CompanionTag]: CustomElement<HTMLElementTagNameMap[Tag], CompanionProps<Tag>> };

declare module 'vue' {
  interface GlobalComponents extends CompanionElements {
    'spiderette-game': CustomElement<SpideretteGame, SpideretteGameProps>;
  }
}
