import { formatPosition } from '../engine/format-position.ts';
import type { Move, Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { listPlanSteps } from './gains.ts';

const MAX_ENTRIES = 5000;

/** For each position on a hinted segment, the rest of that segment. It makes later hints continue the plan of an earlier one. */
export class SegmentCache {
  readonly #rules: Rules;
  readonly #segments = new Map<string, readonly Move[]>();

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  getSegment(position: Position): readonly Move[] | undefined {
    return this.#segments.get(formatPosition(position));
  }

  /** Replaces the entry of every position that `segment` passes through. */
  setSegment(start: Position, segment: readonly Move[]): void {
    if (this.#segments.size > MAX_ENTRIES) this.#segments.clear();
    for (const [index, { before }] of listPlanSteps(start, segment, this.#rules).entries())
      this.#segments.set(formatPosition(before), segment.slice(index));
  }
}
