import { parseControls } from '../../attributes/controls.ts';
import { catchInputError, SpideretteError } from '../../engine/error.ts';
import { listPlayedMoves, getPosition } from '../../game/game.ts';
import { getRuleSet } from '../../game/lifecycle.ts';
import { resolveButtonMove } from '../../lessons/written-move.ts';
import { createMessage, getErrorMessage } from '../../text/message.ts';
import { findClosestName } from '../../util/closest-name.ts';
import type { ProseCommand } from '../../platform/prose-buttons.ts';
import { allowsDeal, chooseDeal } from '../../ui/commands/choose-deal.ts';
import { COMMAND_NAMES, runCommand } from '../../ui/commands/commands.ts';
import { parseDealRequest } from '../../ui/commands/shared-deal.ts';
import type { Ui } from '../../ui/ui.ts';
import type { Warning } from '../event-details.ts';

function playButtonMove({ session: { store, notices } }: Ui, text: string): void {
  if (!store.activeGame) return;
  const { game, lesson } = store.activeGame;
  const played = listPlayedMoves(game).map(({ move }) => move);
  const resolved = catchInputError(() => resolveButtonMove(text, lesson, getPosition(game), game.rules, played));
  if (resolved instanceof SpideretteError) notices.showError(getErrorMessage(resolved));
  else if (resolved.move) store.move(resolved.move);
  else notices.show({ text: createMessage('alreadyMoved') });
}

/** Plays a deal number, a date or a deal code. */
function playButtonDeal(ui: Ui, code: string): void {
  const { store, notices } = ui.session;
  const ruleSet = store.isActive && getRuleSet(store.state);
  if (!ruleSet) return;
  try {
    const request = parseDealRequest(ui, { code }, ruleSet);
    if (allowsDeal(ui, request)) chooseDeal(ui, request);
  } catch (error) {
    notices.showError(getErrorMessage(error));
  }
}

/** Runs the command of a button in the page. Returns a warning if there is no such command. */
export function runProseCommand(ui: Ui, { name, value }: ProseCommand): Warning | undefined {
  const controls = catchInputError(() => parseControls(name));
  const command = COMMAND_NAMES.find((each) => Array.isArray(controls) && controls.length === 1 && controls[0] === each);
  if (name !== 'move' && !command) {
    const names = ['move', ...COMMAND_NAMES];
    const closest = findClosestName(name, names);
    const choices = (closest ? [closest] : names).map((each) => `--${each}`).join(', ');
    return { message: ui.t('unknownCommand', { text: `--${name.slice(0, 40)}`, choices }), attribute: 'command' };
  }
  const hasDeal = command === 'deal' && !!value.trim();
  if (ui.session.config?.values.still || (command && !ui.allowsControl(command))) return undefined;
  if (hasDeal) playButtonDeal(ui, value);
  else if (command) runCommand(command, ui);
  else playButtonMove(ui, value);
  // On a phone, the board may be off screen.
  if (!ui.dialogs.current) ui.host.element.scrollIntoView({ block: 'nearest' });
}
