// A segment is a series of moves that ends at the first unseen card, if it reaches one. Hints follow one segment at a time.
import { playMove } from '../engine/play.ts';
import type { Move, Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { countUnseenCards } from './visible.ts';

/** The first segment of `line`. */
export function getFirstSegment(start: Position, line: readonly Move[], rules: Rules): readonly Move[] {
  const unseenCount = countUnseenCards(start, rules);
  let position = start;
  for (const [index, move] of line.entries()) {
    position = playMove(position, move, rules);
    if (countUnseenCards(position, rules) < unseenCount) return line.slice(0, index + 1);
  }
  return line;
}
