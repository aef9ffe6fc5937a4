import type { Move, Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { generateRandomUint32, getPosition, listPlayedMoves, listPositions, type Game } from '../../game/game.ts';
import type { Adviser, HintAnswer, HintOptions } from '../../solver/adviser.ts';
import type { Backend } from '../../solver/backend.ts';
import type { Difficulty } from '../../solver/deal-table.ts';
import type { DealSearchOptions, DealSearchResult } from '../../solver/find-deal.ts';
import type { Review, ReviewOptions } from '../../solver/review.ts';
import type { Solution, SolveOptions } from '../../solver/solve.ts';
import { LazyModule } from '../../util/lazy-module.ts';
import { limitSteps, runInSlices } from '../../util/scheduler.ts';

const solverModule = new LazyModule(() => import('./solver-module.ts'));

/** Loads all that the solver needs under `rules`. */
export const loadSolver = async (rules: Rules): Promise<Backend> => (await solverModule.load()).loadBackend(rules);

/** The budget of the search for an auto-finish. It decides whether a game counts as won, so it is in steps and not in time. */
const MAX_FINISH_STEPS = 60_000;

/** A board's only access to the solver, which it loads on first use. Every method can reject with a `ModuleLoadError`. */
export class SolverClient {
  /** The adviser remembers the proofs of one deal. */
  #cache?: { readonly start: Position; readonly adviser: Adviser };

  /** Solves the position after `moveCount` moves. The default is the current one. */
  async solve(game: Game, options: SolveOptions, moveCount?: number): Promise<Solution> {
    return (await this.#loadAdviser(game)).solve(getPosition(game, moveCount), options);
  }

  async findHint(game: Game, options: HintOptions): Promise<HintAnswer> {
    return (await this.#loadAdviser(game)).findHint(getPosition(game), listPositions(game).slice(0, -1), options);
  }

  async reviewGame(game: Game, options: ReviewOptions): Promise<Review> {
    const { reviewGame } = await solverModule.load();
    const moves = listPlayedMoves(game).map(({ move }) => move);
    return reviewGame(await this.#loadAdviser(game), listPositions(game), moves, options);
  }

  /** The moves that win from the current position, if found. The result depends on the position alone. */
  async findFinish(game: Game, signal?: AbortSignal): Promise<readonly Move[] | undefined> {
    const { createSolveJob } = await loadSolver(game.rules);
    const solution = await runInSlices(limitSteps(createSolveJob(getPosition(game), game.rules), MAX_FINISH_STEPS), { signal });
    return solution?.verdict === 'winnable' ? solution.moves : undefined;
  }

  async findDeal(difficulty: Difficulty, rules: Rules, options: DealSearchOptions): Promise<DealSearchResult> {
    return (await solverModule.load()).findDeal(difficulty, rules, generateRandomUint32, options);
  }

  async #loadAdviser({ start, rules }: Game): Promise<Adviser> {
    const { Adviser } = await solverModule.load();
    if (this.#cache?.start !== start) this.#cache = { start, adviser: new Adviser(rules) };
    return this.#cache.adviser;
  }
}
