import { playMove } from '../engine/play.ts';
import type { Move, Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import type { Job } from '../util/scheduler.ts';
import { isColumnSwap, listPlanSteps } from './gains.ts';
import { packEngineMove, unpackMove } from './packed.ts';
import { createSearchSpace } from './search-space.ts';
import { getFirstSegment } from './segment.ts';
import { createShortenJob } from './shorten.ts';
import { maskUnseenCards } from './visible.ts';

/** Removes the moves that `segment` can do without and still end in the same position. It reads no unseen card. */
export function* createSimplifyJob(position: Position, segment: readonly Move[], rules: Rules): Job<readonly Move[]> {
  if (segment.length < 2) return segment;
  const start = maskUnseenCards(position, rules);
  const line = listPlanSteps(start, segment, rules).map(({ move, before }) => packEngineMove(move, before));
  const space = createSearchSpace(start, rules, () => 0);
  let current = start;
  const shorter = (yield* createShortenJob(space, line)).map((packed) => {
    const move = unpackMove(packed, current);
    current = playMove(current, move, rules);
    return move;
  });
  // A removal must not turn up a card before the last move, since that card might be collected. Nor may it leave a move that
  // no reason describes.
  const countColumnSwaps = (moves: readonly Move[]) => listPlanSteps(start, moves, rules).filter(isColumnSwap).length;
  const isImproved =
    shorter.length < segment.length &&
    getFirstSegment(start, shorter, rules).length === shorter.length &&
    countColumnSwaps(shorter) <= countColumnSwaps(segment);
  return isImproved ? yield* createSimplifyJob(position, shorter, rules) : segment;
}
