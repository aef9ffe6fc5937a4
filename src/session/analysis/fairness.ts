import { isFullyRevealed } from '../../engine/position.ts';
import { getGameStatus, getPosition } from '../../game/game.ts';
import type { SessionServices } from '../services.ts';

/** Under fair hints, nothing may use a hidden card until the game is over. */
export function mayUseHiddenCards({ store: { game }, settings, isDeadEnd }: SessionServices): boolean {
  if (!game || !settings.values.fairHints) return true;
  return isDeadEnd || getGameStatus(game) !== 'playing' || isFullyRevealed(getPosition(game), game.rules);
}
