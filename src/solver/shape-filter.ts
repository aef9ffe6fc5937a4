import { mixHash } from './hash.ts';
import type { SearchState } from './search-space.ts';

/**
 * Returns a test of whether a state is the cheapest so far of its shape: the states that differ only in the suits of cards that
 * lie in order. It remembers `2 ** capacityBits` shapes by hash alone, so it may order a search but never prune it.
 */
export function createShapeFilter(capacityBits: number): (state: SearchState) => boolean {
  const hashes = new Int32Array(1 << capacityBits);
  const minCosts = new Int16Array(1 << capacityBits);

  return ({ stacks, round }) => {
    let hash = mixHash(1, round);
    let cost = 0;
    for (const stack of stacks) {
      hash = mixHash(hash, stack.shape);
      cost += stack.cost;
    }
    const slot = hash >>> (32 - capacityBits);
    if (hashes[slot] === hash && minCosts[slot]! <= cost) return false;
    hashes[slot] = hash;
    minCosts[slot] = cost;
    return true;
  };
}
