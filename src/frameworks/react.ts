// `spiderette-game/react`: JSX types for React 19, and a component for server-rendered pages.
import { createElement, useImperativeHandle, useLayoutEffect, useRef } from 'react';
import type { DetailedHTMLProps, HTMLAttributes, ReactElement } from 'react';
import { ATTRIBUTES, toAttributeName } from '../attributes/definitions.ts';
import type { SpideretteGame } from '../index.ts';
import type { CompanionProps, CompanionTag, GameProps, ListenerProps } from './props.ts';

type ElementProps<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element>;

export type SpideretteGameProps = ElementProps<SpideretteGame> & GameProps & ListenerProps<'on'>;

type CompanionElements = { [Tag in CompanionTag]: ElementProps<HTMLElementTagNameMap[Tag]> & CompanionProps<Tag> };

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace JSX {
    interface IntrinsicElements extends CompanionElements {
      'spiderette-game': SpideretteGameProps;
    }
  }
}

const ATTRIBUTE_NAMES = new Set(Object.keys(ATTRIBUTES).map(toAttributeName));

const isListener = ([name]: [string, unknown]) => name.startsWith('onspiderette-');

/** React's server renderer drops `false` and arrays, so the game's attributes become text. */
function serializeProp([name, value]: [string, unknown]): [string, unknown] {
  const attribute = toAttributeName(name);
  return ATTRIBUTE_NAMES.has(attribute) && value != null ? [attribute, [value].flat().join(' ')] : [name, value];
}

/**
 * `<spiderette-game>` with the same props, all of which survive server rendering. When React hydrates the bare tag, it attaches
 * no listeners and sets no properties.
 */
export function Spiderette({ ref, strings, ...props }: SpideretteGameProps): ReactElement {
  const gameRef = useRef<SpideretteGame>(null);
  const entries = Object.entries(props);
  useImperativeHandle(ref, () => gameRef.current!, []);

  useLayoutEffect(() => {
    if (gameRef.current) gameRef.current.strings = strings;
  }, [strings]);

  useLayoutEffect(() => {
    const controller = new AbortController();
    for (const [name, listener] of entries.filter(isListener))
      gameRef.current?.addEventListener(name.slice('on'.length), listener as EventListener, { signal: controller.signal });
    return () => controller.abort();
  });

  const elementProps = Object.fromEntries(entries.filter((entry) => !isListener(entry)).map(serializeProp));
  return createElement('spiderette-game', { ...elementProps, ref: gameRef });
}
