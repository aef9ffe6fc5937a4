import { getRefusal, listLegalMoves } from '../../engine/moves.ts';
import { playMove } from '../../engine/play.ts';
import { formatPosition } from '../../engine/format-position.ts';
import type { Move, Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Job } from '../../util/scheduler.ts';
import { getHeadCard, isColumnSwap, isFromWaste, listPlanSteps, type PlanStep } from '../gains.ts';
import { countUnseenCards, maskUnseenCards } from '../visible.ts';

/** A removal that makes more moves than this illegal almost never reaches the same end. */
const MAX_SKIPPED_MOVES = 2;

/** The move in `position` that takes the card of `step` to the same pile, from wherever that card is now. */
export function findSameMove(position: Position, { move: planned, before, after }: PlanStep, rules: Rules): Move | undefined {
  const head = getHeadCard(before, planned);
  // Cards that are on their target already must not be joined by their twins.
  if ('to' in planned && position.columns[planned.to]!.cards.join() === after.columns[planned.to]!.cards.join()) return undefined;
  if (!getRefusal(position, planned, rules) && getHeadCard(position, planned) === head) return planned;
  if (planned.type === 'deal' || isFromWaste(planned)) return undefined;
  const getTarget = (move: Move) => ('to' in move ? move.to : move.type);
  return listLegalMoves(position, rules).find(
    (move) => !isFromWaste(move) && getTarget(move) === getTarget(planned) && getHeadCard(position, move) === head,
  );
}

/** The rest of `steps` without the first, if that ends in the same position and turns up no card earlier. */
function replayWithoutFirst([first, ...rest]: readonly PlanStep[], rules: Rules): PlanStep[] | undefined {
  const replayed: PlanStep[] = [];
  const unseenCount = countUnseenCards(first!.before, rules);
  let position = first!.before;
  let skippedCount = 0;
  for (const step of rest) {
    if (countUnseenCards(position, rules) < unseenCount) return undefined;
    const move = findSameMove(position, step, rules);
    if (move) replayed.push({ move, before: position, after: (position = playMove(position, move, rules)) });
    else if (isFromWaste(step.move) || ++skippedCount > MAX_SKIPPED_MOVES) return undefined;
  }
  const isSameEnd = formatPosition(position) === formatPosition((rest.at(-1) ?? first!).after);
  return isSameEnd && !replayed.some(isColumnSwap) ? replayed : undefined;
}

export function* createSimplifyJob(position: Position, segment: readonly Move[], rules: Rules): Job<readonly Move[]> {
  let steps = listPlanSteps(maskUnseenCards(position, rules), segment, rules);
  for (let index = steps.length - 2; index >= 0; index--) {
    const { move } = steps[index]!;
    if (move.type === 'deal' || isFromWaste(move)) continue;
    // Only a card that returns can do without its collection.
    if (move.type === 'collect' && !steps.slice(index).some((step) => step.move.type === 'return')) continue;
    const shorter = replayWithoutFirst(steps.slice(index), rules);
    if (shorter) steps = [...steps.slice(0, index), ...shorter];
    yield;
  }
  const moves = steps.map(({ move }) => move);
  return moves.length < segment.length ? yield* createSimplifyJob(position, moves, rules) : segment;
}
