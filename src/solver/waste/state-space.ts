import type { LineBuilder } from './line-builder.ts';

/**
 * Receives a successor, which is in `next` until the call returns. `move` identifies it among the successors of `current`, and
 * `length` is about how many of the engine's moves it takes.
 */
export type SuccessorVisitor = (move: number, length: number) => void;

/** The positions that are reachable from one position, each as a few 32-bit words. */
export interface StateSpace {
  readonly start: Int32Array;
  /** The state whose successors `visitSuccessors` generates. The caller fills it. */
  readonly current: Int32Array;
  readonly next: Int32Array;
  visitSuccessors(visit: SuccessorVisitor): void;
  /** How many steps that every win needs are left in `next`. Zero is a win. At most `MAX_LEVEL`. */
  getLevel(): number;
  countFaceDownCards(): number;
  /** Ranks `next` among the states of its level. Lower is better, and one engine move costs about 1. */
  estimateCost(): number;
  /** Plays the engine's moves for `move`. The position of `line` must be one that the move's state stands for. */
  playMove(line: LineBuilder, move: number): void;
}

export interface SpaceOptions {
  /**
   * Keeps states apart that differ only in how far the stock is turned, and takes the waste's cards whenever they play. That
   * gives shorter lines from a larger space.
   */
  readonly countsDeals?: boolean;
}

/** Two decks, each card of which is taken from the stock or turned up, and then collected, and ten columns. */
export const MAX_LEVEL = 2 * 104 + 10;

/** Copies `source` into `target`. For so few words, a loop is faster than `set`. */
export function copyWords(target: Int32Array, source: Int32Array, sourceOffset = 0): void {
  for (let index = 0; index < target.length; index++) target[index] = source[sourceOffset + index]!;
}
