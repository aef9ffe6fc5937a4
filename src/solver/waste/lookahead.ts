// The fair player's search in Klondike. It looks past the face-down cards as if they were blanks, to see what the known cards
// allow, and then plays only as far as the first card that it can turn up on the way.
import type { Job } from '../../util/scheduler.ts';
import type { FairEvaluator } from './fair-evaluator.ts';
import type { SlotSpace } from './slot-space.ts';
import { countFaceDownCards } from './slot-state.ts';
import { copyWords } from './state-space.ts';
import { ROOT_ID, StateStore } from './state-store.ts';

export interface Lookahead {
  /** The last move turns up a card. */
  readonly moves: readonly number[];
  /** The best state that was found. It is still reachable after `moves`. */
  readonly target: Int32Array;
}

/** The store has room for about this many states for each one of the beam. */
const STATES_PER_BEAM_STATE = 256;
/** Added to the log-odds of a win for each card that is turned up. */
const REVEAL_BONUS = 0.5;
const EXPANSIONS_PER_STEP = 2;

/** The states that `moves` pass through, with `start`. Undefined if one of `moves` is not available. */
function listStates(space: SlotSpace, start: Int32Array, moves: readonly number[]): Int32Array[] | undefined {
  const states = [start];
  for (const [index, move] of moves.entries()) {
    copyWords(space.current, states[index]!);
    space.visitSuccessors((each) => each === move && (states[index + 1] = space.next.slice()));
    if (!states[index + 1]) return undefined;
  }
  return states;
}

/** The shortest start of `line` after which one of its moves turns up a card and leaves the others playable, and that move. */
function findEarliestReveal(space: SlotSpace, line: readonly number[], states: readonly Int32Array[]): number[] {
  const isReveal = ([before, after]: readonly Int32Array[]) => countFaceDownCards(after!) < countFaceDownCards(before!);
  const revealIndexes = [...line.keys()].filter((index) => isReveal(states.slice(index)));
  for (let length = 0; ; length++) {
    for (const index of revealIndexes) {
      const reordered = listStates(space, states[length]!, [line[index]!, ...line.toSpliced(index, 1).slice(length)]);
      if (reordered && isReveal(reordered)) return [...line.slice(0, length), line[index]!];
    }
  }
}

/** A beam search that keeps `beamWidth` states at each depth. Returns undefined if it turns up no card. */
export function* createLookaheadJob(space: SlotSpace, evaluator: FairEvaluator, beamWidth: number): Job<Lookahead | undefined> {
  const store = new StateStore(space.start.length, Math.ceil(Math.log2(beamWidth * STATES_PER_BEAM_STATE)));
  const faceDownCount = countFaceDownCards(space.start);
  let successors = [{ id: store.internState(space.start), rating: 0 }];
  let best = { id: ROOT_ID, rating: -Infinity };
  let parentId = ROOT_ID;

  function visitState(move: number): void {
    const previousSize = store.size;
    const id = store.internState(space.next);
    if (id <= previousSize) return;
    store.setParent(id, parentId, move);
    const revealCount = faceDownCount - countFaceDownCards(space.next);
    const successor = { id, rating: evaluator.rateState(space.next) + REVEAL_BONUS * revealCount };
    successors.push(successor);
    if (revealCount && successor.rating > best.rating) best = successor;
  }

  while (successors.length) {
    const beam = successors.sort((a, b) => b.rating - a.rating).slice(0, beamWidth);
    successors = [];
    for (const [index, { id }] of beam.entries()) {
      store.loadState((parentId = id), space.current);
      space.visitSuccessors(visitState);
      if (index % EXPANSIONS_PER_STEP === 0) yield;
    }
  }
  if (best.id === ROOT_ID) return undefined;
  const line = store.getLine(best.id);
  const states = listStates(space, space.start, line)!;
  return { moves: findEarliestReveal(space, line, states), target: states.at(-1)! };
}
