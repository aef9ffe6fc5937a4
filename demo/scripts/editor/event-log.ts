import type { SpideretteEventMap } from 'spiderette-game';
import { createElement } from './create-element.ts';

const MAX_ENTRIES = 30;

/** Lists the events of the board inside `source`. */
export function logEvents(source: HTMLElement, list: HTMLElement): void {
  /** `summarize` formats the event's `detail` as one line. */
  function logEvent<Type extends keyof SpideretteEventMap>(
    type: Type,
    summarize: (detail: SpideretteEventMap[Type]['detail']) => string,
  ) {
    source.addEventListener(type, (event) => {
      const { detail } = event as SpideretteEventMap[Type];
      const summary = createElement('summary', {}, createElement('b', {}, type), ' ', summarize(detail));
      list.prepend(
        createElement('li', {}, createElement('details', {}, summary, createElement('pre', {}, JSON.stringify(detail, null, 2)))),
      );
      list.children[MAX_ENTRIES]?.remove();
    });
  }

  logEvent('spiderette-start', ({ state }) => (state.dealNumber === null ? 'from a position' : `deal ${state.dealNumber}`));
  logEvent('spiderette-before-move', ({ move }) => move);
  logEvent('spiderette-move', ({ kind, move }) => (kind === 'move' ? move : `${kind} ${move}`));
  logEvent('spiderette-refuse', ({ reason }) => reason);
  logEvent('spiderette-hint', ({ move }) => move);
  logEvent('spiderette-share', ({ text }) => text);
  logEvent('spiderette-win', ({ state }) => `${state.moves.length} moves`);
  logEvent('spiderette-stuck', ({ state }) => `${state.moves.length} moves`);
  logEvent('spiderette-abandon', ({ state }) => `deal ${state.dealNumber}`);
  logEvent('spiderette-stats', ({ stats }) => `won ${stats.won} of ${stats.played}`);
  logEvent('spiderette-task', ({ task }) => task);
  logEvent('spiderette-error', ({ message }) => message);
}
