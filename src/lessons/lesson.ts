import type { Position } from '../engine/position.ts';
import type { WrittenLine } from './line.ts';
import type { Task } from './task.ts';

export type { LineStep as LessonStep } from '../engine/line-notation.ts';

/** A demo's start position, line and task. */
export interface Lesson extends WrittenLine {
  /** Null when it starts from a written position. */
  readonly dealNumber: number | null;
  /** The start as it is written, before any automatic collection. */
  readonly uncollectedStart?: Position;
  readonly task?: Task;
}
