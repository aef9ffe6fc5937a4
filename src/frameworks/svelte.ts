// `spiderette-game/svelte`: template types for Svelte 5. It has no runtime code.
import type { HTMLAttributes } from 'svelte/elements';
import type { SpideretteGame } from '../index.ts';
import type { CompanionProps, CompanionTag, GameProps, ListenerProps } from './props.ts';

export type SpideretteGameProps = HTMLAttributes<SpideretteGame> & GameProps & ListenerProps<'on' | 'on:'>;

type CompanionElements = { [Tag in CompanionTag]: HTMLAttributes<HTMLElementTagNameMap[Tag]> & CompanionProps<Tag> };

declare module 'svelte/elements' {
  interface SvelteHTMLElements extends CompanionElements {
    'spiderette-game': SpideretteGameProps;
  }
}
