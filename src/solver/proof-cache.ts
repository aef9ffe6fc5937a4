import { formatPosition } from '../engine/format-position.ts';
import type { Move, Position } from '../engine/position.ts';
import { hasWaste, type Rules } from '../engine/rules.ts';
import { listPlanSteps } from './gains.ts';
import type { Solution } from './solve.ts';

/** A game played by hints alone stays far below this. */
const MAX_WINS = 30_000;

/** A winning line as a linked list, so that lines share their tails. */
interface LineNode {
  readonly move: Move;
  readonly next?: LineNode;
}

/** The verdicts that are proven for the positions of one game. */
export class ProofCache {
  readonly #rules: Rules;
  readonly #wins = new Map<string, LineNode | undefined>();
  readonly #losses = new Set<string>();

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  getSolution(position: Position): Solution | undefined {
    const key = formatPosition(position);
    if (this.#losses.has(key)) return { verdict: 'unwinnable' };
    if (!this.#wins.has(key)) return undefined;
    const moves = [];
    for (let node = this.#wins.get(key); node; node = node.next) moves.push(node.move);
    return { verdict: 'winnable', moves };
  }

  /** A new line ends where it meets a cached one. Cached lines never change, so following them cannot cycle. */
  addSolution(position: Position, solution: Solution): void {
    if (solution.verdict === 'unwinnable') this.#losses.add(formatPosition(position));
    if (solution.verdict !== 'winnable') return;
    if (this.#wins.size > MAX_WINS) this.#wins.clear();
    if (!solution.moves.length) this.#wins.set(formatPosition(position), undefined);
    let next: LineNode | undefined;
    for (const [index, { move, before }] of [...listPlanSteps(position, solution.moves, this.#rules).entries()].reverse()) {
      const key = formatPosition(before);
      const cached = this.#wins.get(key);
      // A line that is turning the stock goes on to the card that it is turned for.
      const isTurningStock = hasWaste(this.#rules) && solution.moves[index - 1]?.type === 'deal';
      next = cached && !isTurningStock ? cached : { move, next };
      if (!cached) this.#wins.set(key, next);
    }
  }

  /** Records `position` as lost if one of the `earlier` positions that led to it is. */
  propagateLoss(position: Position, earlier: readonly Position[]): void {
    if (this.#losses.size && earlier.some((each) => this.#losses.has(formatPosition(each))))
      this.#losses.add(formatPosition(position));
  }
}
