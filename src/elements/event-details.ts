import type { RefuseReason } from '../game/events.ts';
import type { GameState } from '../game/game-state.ts';
import type { HintReason } from '../solver/reason.ts';
import type { Stats } from '../storage/stats.ts';

/** The `detail` of each event, by its name after `spiderette-`. */
export interface EventDetails {
  start: { state: GameState; resumed: boolean };
  'before-move': { move: string };
  move: {
    kind: 'move' | 'undo' | 'redo';
    move: string;
    followUps: string[];
    revealed: string[];
    collected: string[];
    state: GameState;
  };
  refuse: { reason: RefuseReason; message: string };
  hint: { move: string; reason: HintReason; message: string; plan: string[]; peeked: boolean };
  win: { state: GameState; shown: boolean };
  stuck: { state: GameState };
  abandon: { state: GameState };
  share: { text: string; url: string; state: GameState };
  stats: { stats: Stats };
  task: { task: string; state: GameState };
  step: { step: number | null; state: GameState };
  error: { message: string; attribute?: string };
}

/** A writer's mistake that does not stop the board from showing. */
export type Warning = EventDetails['error'];
