import type { Reason } from '../engine/moves.ts';
import type { Pile } from '../engine/piles.ts';
import type { Outcome } from '../engine/play.ts';
import type { Move, Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import type { Highlight } from '../lessons/highlight.ts';
import type { Lesson } from '../lessons/lesson.ts';
import type { InputReason } from '../text/describe-refusal.ts';
import type { Message } from '../text/message.ts';
import type { Translate } from '../text/translate.ts';
import type { BOARD_EXTENSIONS } from './extensions.ts';
import type { DemoOptions } from './geometry/demo-layout.ts';

/** Everything that the board renders. */
export interface Scene extends DemoOptions {
  /** Changes when the cards are replaced, and not when they only move. */
  readonly deckId: unknown;
  readonly position: Position;
  readonly rules: Rules;
  /** The lesson that determines a demo's size. Without it, the board fills its container. */
  readonly demo?: Lesson;
  /** The move that led to `position`, from which the animation of collected cards is computed. */
  readonly lastMove?: { readonly before: Position; readonly outcome: Outcome & { readonly move: Move } };
  readonly highlight?: Highlight;
  /** The move that is shown as an arrow, and those that follow it, which get fainter ones. */
  readonly hintedMoves?: readonly Move[];
  /** The piles that caused a refusal. */
  readonly blockingPiles: readonly Pile[];
  /** What a tap on a card does, if the board takes input at all. */
  readonly tap?: 'select' | 'move';
  /** The height of the overlay at the bottom. Long columns are compressed to stay above it. */
  readonly bottomInsetPixels: number;
  readonly celebratesWin: boolean;
  readonly t: Translate;
  /** A demo needs them. Without them, a full game has no arrows, column numbers or celebration. */
  readonly extensions?: typeof BOARD_EXTENSIONS;
}

/** Receives the player's input. */
export interface BoardHost {
  /** Cards are animated only while the board is in view. */
  isInView(): boolean;
  /** Runs `task` after the frame that first draws a game or in which input moves cards, and at any other time at once. */
  runAfterFrame(task: () => void): void;
  /** Returns whether the move was played. */
  tryMove(move: Move): boolean;
  reportRefusal(reason: Reason | InputReason): void;
  reportSelection(from: Pile): void;
  announce(text: Message): void;
}
