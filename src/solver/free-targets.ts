import { ACE } from '../engine/cards.ts';
import { GAP_RANK } from './packed.ts';

/** Counts the uncovered cards of each rank in the relaxation, and the gaps as `GAP_RANK`. A set of ranks is a bit mask. */
export class FreeTargets {
  /** A negative value counts the cards that need a gap instead of a target. */
  readonly counts = new Int32Array(GAP_RANK + 1);
  /** The ranks with a positive count. */
  freeRanks = 0;
  /** The ranks with a negative count. */
  shortRanks = 0;
  /** The number of cards that need a gap. */
  shortfall = 0;

  /** Derives the other fields after direct changes to `counts`. */
  recount(): void {
    this.freeRanks = this.shortRanks = this.shortfall = 0;
    for (let rank = ACE; rank <= GAP_RANK; rank++) {
      const count = this.counts[rank]!;
      if (count > 0) this.freeRanks |= 1 << rank;
      if (count < 0) this.shortRanks |= 1 << rank;
      this.shortfall -= Math.min(0, count);
    }
  }

  add(rank: number): void {
    const count = ++this.counts[rank]!;
    if (count > 0) this.freeRanks |= 1 << rank;
    else this.shortfall--;
    if (count === 0) this.shortRanks &= ~(1 << rank);
  }

  take(rank: number): void {
    const count = --this.counts[rank]!;
    if (count === 0) this.freeRanks &= ~(1 << rank);
    if (count >= 0) return;
    this.shortfall++;
    this.shortRanks |= 1 << rank;
  }
}
