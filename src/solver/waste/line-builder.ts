import { playMove } from '../../engine/play.ts';
import type { Move, Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';

/** Records the moves that are played from a position. */
export class LineBuilder {
  readonly moves: Move[] = [];
  position: Position;
  readonly rules: Rules;

  constructor(position: Position, rules: Rules) {
    this.position = position;
    this.rules = rules;
  }

  playMove(move: Move): void {
    this.position = playMove(this.position, move, this.rules);
    this.moves.push(move);
  }

  /** Deals until `isReached` holds, which it must within two passes through the stock. */
  dealUntil(isReached: (position: Position) => boolean): void {
    const maxDealCount = 2 * (this.position.stock.length + this.position.waste.length + 1);
    for (let dealCount = 0; !isReached(this.position); dealCount++) {
      if (dealCount > maxDealCount) throw new Error(`The expected waste was not reached in ${maxDealCount} deals.`);
      this.playMove({ type: 'deal' });
    }
  }
}
