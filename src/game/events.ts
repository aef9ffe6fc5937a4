import type { Reason } from '../engine/moves.ts';
import type { InputReason } from '../text/describe-refusal.ts';
import type { Game, PlayedMove } from './game.ts';

/** The engine's reasons, `no-move` for a tapped card that has no legal target, and `stock-target` or `waste-target` for a drop there. */
export type RefuseReason = Reason | InputReason;

export type MoveKind = 'move' | 'undo' | 'redo';

export type StartCause = 'dealt' | 'resumed' | 'restarted';

export interface Visibility {
  readonly isConnected: boolean;
  readonly isPageVisible: boolean;
  readonly isOnScreen: boolean;
}

/** The store's events. Each is emitted after the state has changed, and each command ends with one `commit`. */
export type StoreEvent =
  /** With `isChosen`, the player asked for this game. */
  | { readonly type: 'start'; readonly game: Game; readonly cause: StartCause; readonly isChosen: boolean }
  /** The game is given up for another. */
  | { readonly type: 'abandon'; readonly game: Game }
  /** The game's clock has stopped, because the board is hidden or changes to another game. */
  | { readonly type: 'pause'; readonly game: Game }
  /** With `isFirstWin`, this move wins the attempt for the first time. */
  | {
      readonly type: 'move';
      readonly game: Game;
      readonly kind: MoveKind;
      readonly played: PlayedMove;
      readonly isFirstWin: boolean;
    }
  /** A field other than the position has changed, such as `hints`. */
  | { readonly type: 'update'; readonly game: Game }
  | { readonly type: 'refuse'; readonly game: Game; readonly reason: RefuseReason }
  | { readonly type: 'win' | 'stuck'; readonly game: Game }
  | { readonly type: 'task'; readonly game: Game; readonly task: string }
  /** The visibility or `isActive` may have changed. */
  | { readonly type: 'visibility'; readonly previous: Visibility }
  | { readonly type: 'commit' };
