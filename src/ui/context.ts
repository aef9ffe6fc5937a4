import { ContextEvent, createContext } from '@lit/context';
import type { Ui } from './ui.ts';

export const uiContext = createContext<Ui>('spiderette-ui');

/** The context of `element`, if it is an upgraded game. `requester` is the element outside the game that needs it. */
export function requestUi(element: Element, requester: Element): Ui | undefined {
  let ui: Ui | undefined;
  element.dispatchEvent(new ContextEvent(uiContext, requester, (value) => (ui = value)));
  return ui;
}
