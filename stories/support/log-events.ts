import { action } from 'storybook/actions';
import { gameApi } from './manifest.ts';

/** Shows every board's events in the Actions panel. */
export function logEvents(): void {
  for (const { name } of gameApi.events) document.addEventListener(name, (event) => action(name)((event as CustomEvent).detail));
}
