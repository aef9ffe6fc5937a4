import { getRank, KING } from '../../engine/cards.ts';
import { isWon } from '../../engine/moves.ts';
import type { Move, Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Job } from '../../util/scheduler.ts';
import { listPlanSteps } from '../gains.ts';
import { getFirstSegment } from '../segment.ts';
import type { Solution } from '../solve.ts';
import { CardSpace } from './card-space.ts';
import { LineBuilder } from './line-builder.ts';
import { createLossProofJob } from './relaxation.ts';
import { createSearchJob, type SearchSettings } from './search.ts';
import { createSimplifyJob } from './simplify.ts';
import { fitsSlotLayout, SlotLayout } from './slot-layout.ts';
import { SlotSpace } from './slot-space.ts';
import type { SpaceOptions, StateSpace } from './state-space.ts';

export type AttemptSettings = SearchSettings & SpaceOptions;

/** This search wins most deals, with a short line. */
const SHORT_LINE_SEARCH: AttemptSettings = { capacityBits: 14, beamWidth: 8, lengthWeight: 1, countsDeals: true };
export const SMALL_SEARCH: AttemptSettings = { capacityBits: 16, beamWidth: 1, lengthWeight: 0 };
/** The largest search has as many states as fit in this. */
const MAX_SEARCH_BYTES = 90 * 2 ** 20;
const OVERHEAD_BYTES_PER_STATE = 20;
/** A long line is searched again from these fractions of its length, until a short one is found. */
const RESTART_FRACTIONS = [0.15, 0.3, 0.45, 0.6, 0.75];

const createSpace = (position: Position, rules: Rules, options?: SpaceOptions): StateSpace =>
  fitsSlotLayout(position, rules)
    ? new SlotSpace(new SlotLayout(position), rules, options)
    : new CardSpace(position, rules, options);

/** One search. The engine verifies a winning line. */
export function* createAttemptJob(start: Position, rules: Rules, settings: AttemptSettings): Job<Solution | undefined> {
  const space = createSpace(start, rules, settings);
  const result = yield* createSearchJob(space, settings);
  if (result === 'exhausted') return { verdict: 'unwinnable' };
  if (result === 'full') return undefined;
  const line = new LineBuilder(start, rules);
  for (const move of result) {
    space.playMove(line, move);
    yield;
  }
  return isWon(line.position) ? { verdict: 'winnable', moves: line.moves } : undefined;
}

/** Returns the winning `line`, or a shorter one with the same first moves. */
function* createShortenJob(start: Position, line: readonly Move[], rules: Rules): Job<readonly Move[]> {
  const steps = listPlanSteps(start, line, rules);
  for (const fraction of RESTART_FRACTIONS) {
    // A deal stays with the move that it is made for.
    const index = line.findIndex((_, each) => each >= fraction * line.length && line[each - 1]?.type !== 'deal');
    const rest = index < 0 ? undefined : yield* createAttemptJob(steps[index]!.before, rules, SHORT_LINE_SEARCH);
    if (rest?.verdict === 'winnable' && index + rest.moves.length < line.length) return [...line.slice(0, index), ...rest.moves];
  }
  return line;
}

function* createSimplifyLineJob(start: Position, line: readonly Move[], rules: Rules): Job<readonly Move[]> {
  const simplified = new LineBuilder(start, rules);
  for (let rest = line; rest.length;) {
    const segment = getFirstSegment(simplified.position, rest, rules);
    for (const move of yield* createSimplifyJob(simplified.position, segment, rules)) simplified.playMove(move);
    rest = rest.slice(segment.length);
  }
  return simplified.moves;
}

/** The searches that follow the one for a short line, each with more states. */
function* createThoroughJob(start: Position, rules: Rules): Job<Solution | undefined> {
  const solution = yield* createAttemptJob(start, rules, SMALL_SEARCH);
  if (solution) return solution;
  if (fitsSlotLayout(start, rules) && (yield* createLossProofJob(start, rules))) return { verdict: 'unwinnable' };
  const bytesPerState = createSpace(start, rules).start.byteLength + OVERHEAD_BYTES_PER_STATE;
  return yield* createAttemptJob(start, rules, {
    ...SMALL_SEARCH,
    capacityBits: Math.floor(Math.log2(MAX_SEARCH_BYTES / bytesPerState)),
  });
}

/** With alternate colours no card can be put on its own suit, so a run can have no card of the stock but its King. */
const lacksSuitRun = ({ stock, waste }: Position, rules: Rules): boolean =>
  rules.goal === 'runs' && rules.build === 'alternate-color' && [...stock, ...waste].some((card) => getRank(card) < KING);

export function* createSolveJob(start: Position, rules: Rules): Job<Solution | undefined> {
  if (lacksSuitRun(start, rules)) return { verdict: 'unwinnable' };
  const shortSolution = yield* createAttemptJob(start, rules, SHORT_LINE_SEARCH);
  const solution = shortSolution ?? (yield* createThoroughJob(start, rules));
  if (solution?.verdict !== 'winnable') return solution;
  const line = shortSolution ? solution.moves : yield* createShortenJob(start, solution.moves, rules);
  return { verdict: 'winnable', moves: yield* createSimplifyLineJob(start, line, rules) };
}
