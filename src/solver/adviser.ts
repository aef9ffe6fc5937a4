import { formatMove } from '../engine/move-notation.ts';
import { isWon } from '../engine/moves.ts';
import { playMove } from '../engine/play.ts';
import { isFullyRevealed, listCardsInPlay, listTableauCards, type Move, type Position } from '../engine/position.ts';
import { hasWaste, type Rules } from '../engine/rules.ts';
import { runInSlices, type Job } from '../util/scheduler.ts';
import { loadBackend, type Backend } from './backend.ts';
import { ProofCache } from './proof-cache.ts';
import { createExplanationJob, type Explanation } from './reason.ts';
import { SegmentCache } from './segment-cache.ts';
import { getFirstSegment } from './segment.ts';
import { createIncrementalSolver, type IncrementalSolver, type Solution, type SolveOptions } from './solve.ts';
import { countUnseenCards, maskUnseenCards } from './visible.ts';

/** How long a hint searches for a win after the fair player's plan, and then for any win. */
const FAIR_PLAN_TIMEOUT_MS = 150;
const ANY_WIN_TIMEOUT_MS = 800;

export interface Hint extends Explanation {
  readonly move: Move;
  /** The unseen cards changed the hint: its move, its reason or its plan. */
  readonly peeked: boolean;
}

export interface HintOptions {
  /** Never read an unseen card. */
  readonly fair?: boolean;
  readonly signal?: AbortSignal;
}

export interface HintAnswer {
  readonly hint: Hint | null;
  /** The position is proven unwinnable. Always false under `fair`. */
  readonly isLost: boolean;
}

export const isSameMove = (a: Move, b: Move): boolean => formatMove(a) === formatMove(b);

const getHintKey = ({ reason, plan, precedes }: Hint): string => [reason, precedes, ...plan.map(formatMove)].join();

/** Positions with the same key have the same cards in their columns, unless a card has returned from a foundation. */
const getProgressKey = (position: Position, rules: Rules): string =>
  `${countUnseenCards(position, rules)} ${listTableauCards(position).length}`;

/** The solver and the fair player, with caches for one game. */
export class Adviser {
  readonly rules: Rules;
  readonly proofs: ProofCache;
  /** Keyed by positions with blanks, so that the unseen cards cannot affect a fair hint. */
  readonly #fairSegments: SegmentCache;
  readonly #winningSegments: SegmentCache;
  /** Fair segments that were hinted because the solver found no win. */
  readonly #unprovenSegments: SegmentCache;

  constructor(rules: Rules) {
    this.rules = rules;
    this.proofs = new ProofCache(rules);
    this.#fairSegments = new SegmentCache(rules);
    this.#winningSegments = new SegmentCache(rules);
    this.#unprovenSegments = new SegmentCache(rules);
  }

  /** Like `solve`, but a cached loss, or a position on a cached winning line, needs no search. */
  async solve(position: Position, options?: SolveOptions): Promise<Solution> {
    if (!this.proofs.getSolution(position)) {
      const { createSolveJob } = await loadBackend(this.rules);
      const solution = await runInSlices(createSolveJob(position, this.rules), options);
      if (solution) this.proofs.addSolution(position, solution);
    }
    return this.proofs.getSolution(position) ?? { verdict: 'unknown' };
  }

  /** A solver for hard positions that are reachable from `origin`, which has a row stock. Its verdicts are cached. */
  createIncrementalSolver(origin: Position): IncrementalSolver {
    const { proofs } = this;
    const createJob = createIncrementalSolver(origin, this.rules);
    return function* (position) {
      const solution = yield* createJob(position);
      if (solution) proofs.addSolution(position, solution);
      return solution;
    };
  }

  /**
   * The next move of the fair player's plan, unless only another plan is proven to keep the win. A new fair plan avoids the
   * `earlier` positions.
   */
  async findHint(position: Position, earlier: readonly Position[], { fair, signal }: HintOptions = {}): Promise<HintAnswer> {
    const backend = await loadBackend(this.rules);
    this.proofs.propagateLoss(position, earlier);
    this.#carryOverWin(backend, earlier.at(-1), position);
    const fairPlan = await runInSlices(this.#createFairHintJob(backend, position, earlier), { signal });
    const usesSolver = fairPlan && (!fair || isFullyRevealed(position, this.rules));
    const line = usesSolver && (await this.#findWinningLine(position, fairPlan.segment, signal));
    const winningHint =
      line && (await runInSlices(this.#createWinningHintJob(backend, position, line, fairPlan.hint), { signal }));
    if (signal?.aborted) return { hint: null, isLost: false };
    const isLost = !fair && this.proofs.getSolution(position)?.verdict === 'unwinnable';
    return { hint: winningHint || (fairPlan?.hint ?? null), isLost };
  }

  /** Keeps the win that is proven for `previous`, if the board has collected more cards after the next move of its line. */
  #carryOverWin({ adaptWinningLine }: Backend, previous: Position | undefined, position: Position): void {
    if (!adaptWinningLine || !previous || this.proofs.getSolution(position)) return;
    const solution = this.proofs.getSolution(previous);
    const [move, ...rest] = solution?.verdict === 'winnable' ? solution.moves : [];
    const expected = move && playMove(previous, move, this.rules);
    if (!expected || listCardsInPlay(position).length >= listCardsInPlay(expected).length) return;
    const moves = adaptWinningLine(expected, rest, position, this.rules);
    if (moves) this.proofs.addSolution(position, { verdict: 'winnable', moves });
  }

  *#createFairHintJob(
    backend: Backend,
    position: Position,
    earlier: readonly Position[],
  ): Job<{ segment: readonly Move[]; hint?: Hint }> {
    const masked = maskUnseenCards(position, this.rules);
    let segment = this.#fairSegments.getSegment(masked);
    if (!segment) {
      const progressKey = getProgressKey(position, this.rules);
      const earlierPositions = earlier
        .filter((each) => getProgressKey(each, this.rules) === progressKey)
        .map((each) => maskUnseenCards(each, this.rules));
      const { moves } = yield* backend.createPlanJob(masked, this.rules, earlierPositions);
      segment = yield* backend.createSimplifyJob(masked, moves, this.rules);
    }
    this.#fairSegments.setSegment(masked, segment);
    const explanation = yield* createExplanationJob(masked, segment, this.rules);
    return { segment, hint: explanation && { move: segment[0]!, ...explanation, peeked: false } };
  }

  /** The start of a proven win, as far as an unseen card at least. It is the fair segment if possible. */
  async #findWinningLine(
    position: Position,
    fairSegment: readonly Move[],
    signal?: AbortSignal,
  ): Promise<readonly Move[] | undefined> {
    const startedSegment = this.#winningSegments.getSegment(position);
    if (startedSegment) return startedSegment;
    const verdict = this.proofs.getSolution(position)?.verdict;
    if (verdict === 'unwinnable' || (!verdict && this.#unprovenSegments.getSegment(position))) return undefined;

    const end = fairSegment.reduce((current, move) => playMove(current, move, this.rules), position);
    // The win might have to take back a segment that only tidies the tableau.
    // With a waste, the solver's win turns the stock less often than the fair player's.
    if ((isWon(end) && !hasWaste(this.rules)) || countUnseenCards(end, this.rules) < countUnseenCards(position, this.rules)) {
      const rest = await this.solve(end, { timeMs: FAIR_PLAN_TIMEOUT_MS, signal });
      if (rest.verdict === 'winnable') {
        this.proofs.addSolution(position, { verdict: 'winnable', moves: [...fairSegment, ...rest.moves] });
        return fairSegment;
      }
    }
    const solution = await this.solve(position, { timeMs: ANY_WIN_TIMEOUT_MS, signal });
    if (solution.verdict === 'winnable') return solution.moves;
    // The solver gets its next try after the first move of a new segment, so that it interrupts no hinted plan.
    const [first, ...rest] = fairSegment;
    if (first && !signal?.aborted) this.#unprovenSegments.setSegment(playMove(position, first, this.rules), rest);
    return undefined;
  }

  *#createWinningHintJob(backend: Backend, position: Position, line: readonly Move[], fairHint?: Hint): Job<Hint | undefined> {
    const segment = yield* backend.createSimplifyJob(position, getFirstSegment(position, line, this.rules), this.rules);
    const [move] = segment;
    if (!move) return undefined;
    this.#winningSegments.setSegment(position, segment);
    const explanation = yield* createExplanationJob(maskUnseenCards(position, this.rules), segment, this.rules);
    const peeked = !isFullyRevealed(position, this.rules);
    const hint = explanation && { move, ...explanation, peeked };
    if (hint && fairHint && getHintKey(hint) === getHintKey(fairHint)) return fairHint;
    return hint && hint.reason !== 'uncovers' ? hint : { move, reason: 'keeps-win', isLater: false, plan: [move], peeked };
  }
}
