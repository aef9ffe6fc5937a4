import { isWon } from '../../engine/moves.ts';
import type { Move, Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { listReachableWasteCards } from '../../engine/waste.ts';
import { getHeadCard, isFromWaste, listPlanSteps } from '../gains.ts';
import { LineBuilder } from './line-builder.ts';
import { findSameMove } from './simplify.ts';

/**
 * Plays the cards of `line`, which wins from `origin`, in `position`, where some of them have been collected. Returns the moves
 * if they still win.
 */
export function adaptWinningLine(origin: Position, line: readonly Move[], position: Position, rules: Rules): Move[] | undefined {
  const adapted = new LineBuilder(position, rules);
  for (const step of listPlanSteps(origin, line, rules)) {
    const card = getHeadCard(step.before, step.move);
    if (!card) continue;
    if (isFromWaste(step.move)) {
      if (!listReachableWasteCards(adapted.position, rules).includes(card)) continue;
      adapted.dealUntil(({ waste }) => waste.at(-1) === card);
    }
    const move = findSameMove(adapted.position, step, rules);
    if (move) adapted.playMove(move);
    else if (isFromWaste(step.move)) return undefined;
  }
  return isWon(adapted.position) ? adapted.moves : undefined;
}
