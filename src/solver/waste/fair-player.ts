import { isWon } from '../../engine/moves.ts';
import { playMove } from '../../engine/play.ts';
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Job } from '../../util/scheduler.ts';
import type { Plan } from '../fair-player.ts';
import { isFromWaste } from '../gains.ts';
import { countUnseenCards, maskUnseenCards } from '../visible.ts';
import { CardSpace } from './card-space.ts';
import { FairEvaluator } from './fair-evaluator.ts';
import { createFairSearchJob } from './fair-search.ts';
import { LineBuilder } from './line-builder.ts';
import { createLookaheadJob } from './lookahead.ts';
import { fitsSlotLayout, SlotLayout } from './slot-layout.ts';
import { SlotSpace } from './slot-space.ts';
import { createAttemptJob, SMALL_SEARCH } from './solve.ts';
import type { StateSpace } from './state-space.ts';

const BEAM_WIDTH = 64;
const SLOT_CAPACITY_BITS = 12;
const CARD_CAPACITY_BITS = 10;

type Progress = 'complete' | 'partial' | 'none';

/** Adds the best line of one search to `line`. */
function* createExtensionJob(
  line: LineBuilder,
  space: StateSpace,
  computeScore: () => number,
  capacityBits: number,
): Job<Progress> {
  const { moves, isComplete } = yield* createFairSearchJob(space, computeScore, capacityBits);
  for (const move of moves) space.playMove(line, move);
  return isComplete ? 'complete' : moves.length ? 'partial' : 'none';
}

/** It tries without returns first. Every other move makes progress, so asking again after each one cannot cycle. */
function* createSlotPlanJob(masked: Position, rules: Rules, beamWidth: number): Job<Plan | undefined> {
  if (!countUnseenCards(masked, rules)) {
    for (const foundationReturn of new Set([false, rules.foundationReturn])) {
      const solution = yield* createAttemptJob(masked, { ...rules, foundationReturn }, SMALL_SEARCH);
      if (solution?.verdict === 'winnable') return { moves: solution.moves, isComplete: true };
    }
    return undefined;
  }
  const line = new LineBuilder(masked, rules);
  const layout = new SlotLayout(masked);
  const evaluator = new FairEvaluator(layout, rules);
  const space = new SlotSpace(layout, { ...rules, foundationReturn: false });
  const lookahead = yield* createLookaheadJob(space, evaluator, beamWidth);
  for (const move of lookahead?.moves ?? []) space.playMove(line, move);
  if (lookahead) return { moves: line.moves, isComplete: true };
  const fullSpace = new SlotSpace(layout, rules);
  const progress = yield* createExtensionJob(line, fullSpace, () => -evaluator.rateState(fullSpace.next), SLOT_CAPACITY_BITS);
  return progress === 'complete' ? { moves: line.moves, isComplete: true } : undefined;
}

/** Plans the moves up to the next face-down card or the win. If it finds neither, it plays the cards that it still can. */
export function* createPlanJob(masked: Position, rules: Rules, beamWidth = BEAM_WIDTH): Job<Plan> {
  const line = new LineBuilder(masked, rules);
  let progress: Progress = isWon(masked) ? 'complete' : 'partial';
  while (progress === 'partial') {
    const plan = fitsSlotLayout(line.position, rules) ? yield* createSlotPlanJob(line.position, rules, beamWidth) : undefined;
    if (plan) return { ...plan, moves: [...line.moves, ...plan.moves] };
    const space = new CardSpace(line.position, rules);
    progress = yield* createExtensionJob(line, space, () => space.estimateCost(), CARD_CAPACITY_BITS);
  }
  if (progress === 'complete') return { moves: line.moves, isComplete: true };
  // Moves between columns that lead to nothing might only have to be taken back.
  const lastIndex = line.moves.findLastIndex((move) => move.type === 'deal' || move.type === 'collect' || isFromWaste(move));
  return { moves: line.moves.slice(0, lastIndex + 1), isComplete: false };
}

export function* createFairGameJob(start: Position, rules: Rules, beamWidth?: number): Job<Position> {
  let position = start;
  for (;;) {
    const { moves, isComplete } = yield* createPlanJob(maskUnseenCards(position, rules), rules, beamWidth);
    for (const move of moves) position = playMove(position, move, rules);
    if (!isComplete || isWon(position)) return position;
  }
}
