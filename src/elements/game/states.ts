import { getGameStatus } from '../../game/game.ts';
import type { Session } from '../../session/session.ts';

/** Reflects the store's state as custom states, such as `:state(won)`. */
export function reflectStates(session: Session, states: CustomStateSet): void {
  const { store } = session;
  store.events.subscribe(({ type }) => {
    if (type !== 'commit') return;
    const { activeGame, state } = store;
    const status = activeGame && getGameStatus(activeGame.game);
    const expected = {
      playing: status === 'playing',
      won: status === 'won',
      stuck: status === 'stuck',
      demo: state.phase === 'lesson',
      done: !!session.demo?.taskProgress?.isDone,
      error: state.phase === 'invalid',
    };
    for (const [name, isOn] of Object.entries(expected)) if (isOn !== states.has(name)) states[isOn ? 'add' : 'delete'](name);
  });
}
