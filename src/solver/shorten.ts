import {
  getHeadRank,
  getPackedRank,
  getPackedSource,
  getPackedTarget,
  packMove,
  type PackedCard,
  type PackedMove,
} from './packed.ts';
import { copyState, type SearchSpace, type SearchState } from './search-space.ts';
import type { Job } from '../util/scheduler.ts';
import { findRunHead, type Stack } from './stack.ts';

/** A removal that makes more moves than this illegal almost never reaches the same end. */
const MAX_ILLEGAL_MOVES = 3;

interface Step {
  readonly move: PackedMove;
  /** The card at the head of what moves. Undefined unless the source is a column. */
  readonly card: PackedCard | undefined;
}

const canLift = (stack: Stack | undefined, card: PackedCard): boolean =>
  !!stack && findRunHead(stack, getPackedRank(card))?.card === card;

/** Returns `step` with its source set to the column that now holds its card, or undefined if no column can supply that. */
function updateSource(step: Step, { stacks }: SearchState): Step | undefined {
  const { move, card } = step;
  if (!card || canLift(stacks[getPackedSource(move)], card)) return step;
  // With duplicate cards, one that is already on the target must not be replaced by its twin.
  if (canLift(stacks[getPackedTarget(move)], card)) return undefined;
  const from = stacks.findIndex((stack) => canLift(stack, card));
  return from < 0 ? undefined : { move: packMove(from, getPackedTarget(move), card), card };
}

/** Applies `steps` to `state`. Returns those that were legal, unless too many were not. */
function replaySteps(space: SearchSpace, state: SearchState, steps: readonly Step[]): Step[] | undefined {
  const played = [];
  let illegalCount = 0;
  for (const planned of steps) {
    const step = updateSource(planned, state);
    if (step && space.applyMove(state, step.move)) played.push(step);
    else if (++illegalCount > MAX_ILLEGAL_MOVES) return undefined;
  }
  return played;
}

/**
 * Tries `line` without each of its moves, last first, and keeps the removals that lead to the same final state. A removal can
 * also merge two moves, or drop a move and its inverse.
 */
export function* createShortenJob(space: SearchSpace, line: readonly PackedMove[]): Job<PackedMove[]> {
  const state = copyState(space.start);
  const history = line.map((move) => {
    const before = copyState(state);
    const source = state.stacks[getPackedSource(move)];
    space.applyMove(state, move);
    return { before, step: { move, card: source && findRunHead(source, getHeadRank(move))?.card } };
  });
  let rest: Step[] = [];
  for (const { before, step } of history.reverse()) {
    const shorter = replaySteps(space, before, rest);
    const isSameEnd = before.round === state.round && before.stacks.every((stack, column) => stack === state.stacks[column]);
    rest = shorter && isSameEnd ? shorter : [step, ...rest];
    yield;
  }
  return rest.map(({ move }) => move);
}
