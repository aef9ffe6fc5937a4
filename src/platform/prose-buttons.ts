// Buttons in the page that drive a board: <button commandfor="id" command="--move" value="3-5">, or the same with data-.
// They are handled on click, since some supported browsers have no `commandfor` of their own.
import { normalizeText } from '../engine/text.ts';
import { findTarget } from './find-target.ts';
import { getShadowHost } from './language.ts';
import { shareObserver } from './shared-observer.ts';

export interface ProseCommand {
  /** Without its two hyphens. */
  readonly name: string;
  readonly value: string;
}

export const PROSE_BUTTON_SELECTOR = '[commandfor],[data-commandfor]';

const listeners = new WeakMap<Element, (command: ProseCommand) => void>();

const readAttribute = (button: Element, name: string) => button.getAttribute(name) ?? button.getAttribute(`data-${name}`);

export const readTargetId = (button: Element): string => normalizeText(readAttribute(button, 'commandfor') ?? '', Infinity);

export function readCommand(button: Element): ProseCommand {
  // Editors turn two hyphens into a dash.
  const name = normalizeText(readAttribute(button, 'command') ?? '', Infinity).replace(/^-+/, '');
  return { name: name.toLowerCase(), value: readAttribute(button, 'value') ?? '' };
}

/** The id may be on a div that a board is mounted in. A button in a caption is rendered inside its board, and refers to an id outside it. */
function findTargetBoard(button: Element & { commandForElement?: Element | null }): Element | undefined {
  const host = getShadowHost(button);
  const id = readTargetId(button);
  const target = id ? findTarget(host && listeners.has(host) ? host : button, id) : button.commandForElement;
  return [target, ...(target?.children ?? [])].find((element) => element && listeners.has(element)) ?? undefined;
}

function handleClick(event: Event): void {
  if (event.defaultPrevented) return;
  const button = event.composedPath().find((node) => (node as Partial<Element>).matches?.(PROSE_BUTTON_SELECTOR)) as
    Element | undefined;
  const board = button && findTargetBoard(button);
  if (!board) return;
  // Otherwise the button would also submit its form, or follow its link.
  event.preventDefault();
  listeners.get(board)?.(readCommand(button));
}

const watchRoot = shareObserver<Node, Element>((root) => {
  root.addEventListener('click', handleClick, true);
  return () => root.removeEventListener('click', handleClick, true);
});

export function watchProseButtons(board: Element, listener: (command: ProseCommand) => void): () => void {
  listeners.set(board, listener);
  return watchRoot(board.getRootNode(), board);
}
