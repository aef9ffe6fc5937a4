import { LazyModule } from '../../util/lazy-module.ts';
import type { Ui } from '../ui.ts';

export const dialogsModule = new LazyModule(async () => {
  const dialogs = await import('../dialogs/index.ts');
  customElements.define('spiderette-dialog', dialogs.DialogView);
  return dialogs;
});

type Dialogs = NonNullable<typeof dialogsModule.exports>;

/** Runs `action` synchronously if the dialogs are loaded, which sharing needs, and otherwise once they are. */
export async function runWithDialogs(ui: Ui, action: (dialogs: Dialogs) => unknown): Promise<unknown> {
  if (dialogsModule.exports) return action(dialogsModule.exports);
  const { store, notices, pendingWork } = ui.session;
  const { abortSignal } = store;
  const dialogs = await pendingWork.track(notices.showProgress(dialogsModule.load()));
  // In the meantime, the player may have moved on, or have repeated the command.
  return abortSignal.aborted || ui.dialogs.current ? undefined : action(dialogs);
}
