import { isWon } from '../engine/moves.ts';
import { computeOutcome, playMove } from '../engine/play.ts';
import type { Move, Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { hasTwoDecks } from './deck-count.ts';
import { createEvaluator } from './fair-evaluator.ts';
import { createFairSearchJob } from './fair-search.ts';
import { unpackMove } from './packed.ts';
import { createSearchSpace } from './search-space.ts';
import type { Job } from '../util/scheduler.ts';
import { getVisiblePosition, fillWithBlanks, type VisiblePosition } from './visible.ts';

export interface Plan {
  readonly moves: readonly Move[];
  /** Whether `moves` reach an unseen card or the win. Otherwise they only lower the cost, and may be empty. */
  readonly isComplete: boolean;
}

export interface PlanOptions {
  /** Positions of the same cards that the plan must not pass through. */
  readonly excludedPositions?: readonly VisiblePosition[];
  /** Selects a weaker evaluator: see `createEvaluator`. */
  readonly beginnerSeed?: number;
  /** Each search stores at most `2 ** capacityBits` positions. */
  readonly capacityBits?: number;
  /** Follows the line of a truncated search to its end. That is quicker, but a plan then differs from its own replanning. */
  readonly skipsReplanning?: boolean;
}

/** The search for two decks expands most of the positions that it stores, so each one costs more. */
const getDefaultCapacityBits = (rules: Rules): number => (hasTwoDecks(rules) ? 11 : 12);

/** Plans the fair player's moves up to the next unseen card. */
export function* createPlanJob(visible: VisiblePosition, rules: Rules, options: PlanOptions = {}): Job<Plan> {
  const { beginnerSeed, skipsReplanning, capacityBits = getDefaultCapacityBits(rules) } = options;
  let excludedPositions = options.excludedPositions?.map(fillWithBlanks) ?? [];
  const moves: Move[] = [];
  let position = fillWithBlanks(visible);
  while (!isWon(position)) {
    const evaluator = createEvaluator(getVisiblePosition(position), rules, beginnerSeed);
    const line = yield* createFairSearchJob(
      createSearchSpace(position, rules, evaluator.computeCardCost),
      evaluator,
      excludedPositions,
      capacityBits,
    );
    if (!line.moves.length) return { moves, isComplete: false };
    // A truncated search is repeated after one move, when its horizon has advanced.
    for (const packed of line.isExhaustive || skipsReplanning ? line.moves : line.moves.slice(0, 1)) {
      const move = unpackMove(packed, position);
      const outcome = computeOutcome(position, move, rules);
      moves.push(move);
      if (move.type === 'deal' || outcome.revealed.length) return { moves, isComplete: true };
      // Positions with more cards in play cannot recur.
      if (outcome.collected.length) excludedPositions = [];
      position = outcome.position;
    }
  }
  return { moves, isComplete: true };
}

/** Plays the fair player's whole game, without undo, and returns the final position. */
export function* createFairGameJob(start: Position, rules: Rules, options?: PlanOptions): Job<Position> {
  let position = start;
  for (;;) {
    const { moves, isComplete } = yield* createPlanJob(getVisiblePosition(position), rules, options);
    for (const move of moves) position = playMove(position, move, rules);
    if (!isComplete || isWon(position)) return position;
  }
}
