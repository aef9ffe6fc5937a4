// Most lost deals are lost in a few columns, while the others allow millions of states that change nothing about that.
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Job } from '../../util/scheduler.ts';
import { createSearchJob, type SearchSettings } from './search.ts';
import { SlotLayout } from './slot-layout.ts';
import { SlotSpace } from './slot-space.ts';

const RELAXED_SEARCH: SearchSettings = { capacityBits: 14, beamWidth: 1, lengthWeight: 0 };

/** Spreads out one column of `columnOrder` after another, except where that lets the search win. */
function* createSpreadJob(start: Position, rules: Rules, columnOrder: readonly number[]): Job<boolean> {
  const spreadColumns: number[] = [];
  for (const column of columnOrder) {
    const result = yield* createSearchJob(
      new SlotSpace(new SlotLayout(start, [...spreadColumns, column]), rules),
      RELAXED_SEARCH,
    );
    if (result === 'exhausted') return true;
    if (result === 'full') spreadColumns.push(column);
  }
  return false;
}

/** Returns true if an easier game than `start` is lost: one with some columns spread out, and perhaps with draw one. */
export function* createLossProofJob(start: Position, rules: Rules): Job<boolean> {
  const columns = [...start.columns.keys()];
  for (const stockMode of new Set(['draw-1', rules.stockMode] as const)) {
    for (const columnOrder of [columns, columns.toReversed()]) {
      if (yield* createSpreadJob(start, { ...rules, stockMode }, columnOrder)) return true;
    }
  }
  return false;
}
