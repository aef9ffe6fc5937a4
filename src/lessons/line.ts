import type { LineStep } from '../engine/line-notation.ts';
import type { Position } from '../engine/position.ts';

/** A demo's start position and line of moves. */
export interface WrittenLine {
  readonly start: Position;
  readonly line: readonly LineStep[];
  /** The number of steps already played when the board opens. */
  readonly openingStep: number;
}

/** The position after `step` steps of the line. */
export const getPositionAtStep = ({ start, line }: WrittenLine, step: number): Position => line[step - 1]?.position ?? start;

/** The step of the first caption: 0 if there are more captions than moves, otherwise 1. */
export const getFirstCaptionedStep = ({ line }: WrittenLine, captionCount: number): number =>
  captionCount > line.length ? 0 : 1;
