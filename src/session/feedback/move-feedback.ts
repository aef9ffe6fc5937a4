import { getPosition } from '../../game/game.ts';
import { describePlayed } from '../../text/describe-move.ts';
import { createMessage } from '../../text/message.ts';
import type { SessionServices } from '../services.ts';
import { playSound } from './sound.ts';

/** Announces each move from now on, and plays its sound. */
export function addMoveFeedback({ store, settings, announcer }: SessionServices): void {
  store.events.subscribe((event) => {
    if (settings.values.sound) playSound(event);
    if (event.type !== 'move') return;
    const { kind, played, game } = event;
    const previous = getPosition(game, game.moveCount - 1);
    announcer.announce(kind === 'undo' ? createMessage('undone') : (t) => describePlayed(t, played, previous, game.rules));
  });
}
