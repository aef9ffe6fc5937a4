import type { Move } from '../engine/position.ts';
import type { Game } from '../game/game.ts';
import type { PositionState } from '../game/position-state.ts';
import type { GameStore } from '../game/store.ts';
import type { Hint } from '../solver/adviser.ts';
import type { Stats } from '../storage/stats.ts';
import type { Message } from '../text/message.ts';
import type { DeferredWork } from '../util/deferred-work.ts';
import type { Emitter } from '../util/emitter.ts';
import type { PendingWork } from '../util/pending-work.ts';
import type { SolverClient } from './analysis/solver-client.ts';
import type { Announcer } from './feedback/announcer.ts';
import type { Notices } from './feedback/notices.ts';
import type { Settings } from './settings.ts';

/** What a session reports besides the store's events. */
export type SessionEvent =
  /** A game that this board gave up counts as a loss. */
  | { readonly type: 'loss'; readonly game: Game }
  /** The statistics are loaded, or have changed and been stored. */
  | { readonly type: 'stats'; readonly stats: Stats }
  /** A demo's step has changed without a move. */
  | { readonly type: 'step' }
  | { readonly type: 'hint'; readonly hint: Hint; readonly text: Message };

/** The parts that every session has, and that its controllers share. */
export interface SessionServices {
  readonly store: GameStore;
  readonly settings: Settings;
  readonly notices: Notices;
  readonly announcer: Announcer;
  /** The move that the board points at, and those that follow it in its plan. */
  readonly hintedMoves: PositionState<readonly Move[]>;
  /** A full game is proven lost by its visible cards. */
  readonly isDeadEnd: boolean;
  readonly solver: SolverClient;
  readonly events: Emitter<SessionEvent>;
  /** The operations that the element's `ready` waits for. */
  readonly pendingWork: PendingWork;
  /** The work that the frame after a player's move does not need. */
  readonly deferredWork: DeferredWork;
}
