import type { GameStore } from '../../game/store.ts';
import { deadEndModule } from '../../session/analysis/dead-end-detector.ts';
import { loadSolver } from '../../session/analysis/solver-client.ts';
import { analysisModule, backupModule } from '../../session/session.ts';
import { databaseModule } from '../../storage/browser-device.ts';
import { dialogsModule } from '../../ui/commands/dialogs-module.ts';
import { ignoreLoadError } from '../../util/module-load-error.ts';
import { rulesModule } from '../rules/rules.ts';

/** Safari has no `requestIdleCallback`, so this delay keeps the work away from the first frame. */
const PRELOAD_DELAY_MS = 500;

const GAME_MODULES = [databaseModule, analysisModule, deadEndModule, dialogsModule, backupModule, rulesModule];

/** Loads the rest of a full game, so that losing the connection later breaks nothing. Returns a function that cancels it. */
export function schedulePreload(store: GameStore): () => void {
  const listeners = new AbortController();
  const preload = () => {
    if (store.game) loadSolver(store.game.rules).catch(ignoreLoadError);
    for (const module of GAME_MODULES) module.load().catch(ignoreLoadError);
  };
  let timer = setTimeout(preload, PRELOAD_DELAY_MS);
  // The rules of a new game may need another solver.
  const unsubscribe = store.events.subscribe(({ type }) => {
    if (type !== 'start') return;
    clearTimeout(timer);
    timer = setTimeout(preload, PRELOAD_DELAY_MS);
  });
  addEventListener('online', preload, listeners);
  return () => {
    clearTimeout(timer);
    unsubscribe();
    listeners.abort();
  };
}
