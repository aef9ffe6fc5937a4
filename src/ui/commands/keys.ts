import type { CommandName } from '../../attributes/controls.ts';
import type { Ui } from '../ui.ts';
import { runCommand } from './commands.ts';

/** The letters that run each control. */
export const CONTROL_KEYS = { undo: 'U Z', redo: 'R', hint: 'H', new: 'N', fullscreen: 'F' } satisfies Partial<
  Record<CommandName, string>
>;

const LINE_KEYS: Record<string, CommandName> = { ArrowLeft: 'back', ArrowRight: 'forward' };
const REVIEW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** The Latin letter or digit on the key. On other alphabets, and on AZERTY's digit row, its `code` decides. */
function normalizeKey({ key, code }: KeyboardEvent): string {
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  return (key.length < 2 && /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase()) || key;
}

function getChordCommand({ ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent, key: string): CommandName | undefined {
  if (altKey || ctrlKey === metaKey) return undefined;
  if (key === 'z') return shiftKey ? 'redo' : 'undo';
  return key === 'y' && ctrlKey ? 'redo' : undefined;
}

function getKeyCommand(key: string, ui: Ui): CommandName | undefined {
  const [name] = Object.entries(CONTROL_KEYS).find(([, letters]) => letters.split(' ').includes(key.toUpperCase())) ?? [];
  return (name as CommandName | undefined) ?? (ui.session.demo?.hasLine ? LINE_KEYS[key] : undefined);
}

/** Closes one thing: a review, full screen or a notice. Returns false if none is open. */
function closeTopLayer(ui: Ui): boolean {
  const { analysis, notices, hintedMoves } = ui.session;
  if (analysis?.review.findings) {
    ui.board?.focus();
    analysis.review.close();
  } else if (ui.isFullScreen) void ui.setFullScreen(false);
  else if (notices.current || hintedMoves.value) ui.session.dismissNotice();
  else return false;
  return true;
}

/** Returns whether the key is one of the board's. */
function runKeyAction(event: KeyboardEvent, ui: Ui, isPointerFocus: boolean): boolean {
  const { store } = ui.session;
  const target = event.target as Element;
  const key = normalizeKey(event);
  const isChord = event.ctrlKey || event.metaKey || event.altKey;
  const command = isChord ? getChordCommand(event, key) : getKeyCommand(key, ui);
  if (command) {
    // Key repeat applies to undo and redo, but must not deal one game after another.
    if (!event.repeat || !['new', 'fullscreen', 'hint'].includes(command)) runCommand(command, ui);
    return ui.allowsControl(command);
  }
  if (isChord) return false;

  const viewedCount = store.activeGame?.viewedCount;
  const reviewStep = REVIEW_STEPS[key];
  if (viewedCount !== undefined && reviewStep) {
    ui.session.analysis?.review.viewMove(viewedCount + reviewStep);
    return true;
  }
  if (key === ' ' || key === 'Enter') {
    // After a click on Hint or Undo, Space deals in a full game. It repeats a button only for a keyboard user.
    const isDealKey = key === ' ' && isPointerFocus && !ui.session.demo && !!target.closest('spiderette-bar');
    if (isDealKey) ui.retainFocus();
    else if (target.closest('button,a')) return false;
    if (event.repeat || !ui.board?.scene.tap) return true;
  }
  if (target.matches('input') && key.startsWith('Arrow')) return false;
  return ui.board?.handleKey(key) || (key === 'Escape' && closeTopLayer(ui));
}

/** Handles a key press inside the board. A key that the board uses does not propagate to the page. */
export function handleKey(event: KeyboardEvent, ui: Ui, isPointerFocus: boolean): void {
  const { store } = ui.session;
  const isOverlaid = ui.frame?.querySelector('dialog[open],.menu:popover-open');
  // The host's own content in a slot may contain form fields.
  const isHostContent = !ui.frame?.contains(event.target as Node);
  if (!store.isActive || isOverlaid || isHostContent || event.isComposing || !runKeyAction(event, ui, isPointerFocus)) return;
  event.preventDefault();
  event.stopPropagation();
}
