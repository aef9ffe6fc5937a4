import { mixHash } from './hash.ts';

/** Stack ids are stored in sixteen bits. This limit leaves headroom for the stacks that one iteration creates. */
export const MAX_STACKS = 60_000;

/** A stack, or any other part of a state that has an id. */
interface Interned {
  readonly id: number;
}

export interface StateTable {
  /** The row of each id: the id of each column's stack, and then the round. */
  readonly rows: Uint16Array;
  /** Returns the id of the state, assigning ids from 1 up. */
  readonly internState: (stacks: readonly Interned[], round: number) => number;
  readonly clear: () => void;
}

/**
 * A hash table of up to `2 ** capacityBits` states, compared in full. It never grows, since rehashing would block the main
 * thread.
 *
 * `countOrderedColumns` gives the number of leading columns whose order matters in a round. States that differ only in the
 * order of the other columns get one id.
 */
export function createStateTable(
  capacityBits: number,
  columnCount: number,
  countOrderedColumns?: (round: number) => number,
): StateTable {
  const rowLength = columnCount + 1;
  const rows = new Uint16Array(rowLength << capacityBits);
  /** Each holds an id, and above it bits of the hash that spare most comparisons with another state's row. */
  const slots = new Int32Array(2 << capacityBits);
  const idMask = (1 << capacityBits) - 1;
  let size = 0;

  function isSameRow(id: number, stacks: readonly Interned[], round: number, orderedCount: number): boolean {
    const offset = id * rowLength;
    for (let column = 0; column < orderedCount; column++) {
      if (rows[offset + column] !== stacks[column]!.id) return false;
    }
    // Stacks can repeat, so each stored column matches only once.
    let matchedColumns = 0;
    for (let column = orderedCount; column < stacks.length; column++) {
      const stackId = stacks[column]!.id;
      let match = rows[offset + column] === stackId ? column : orderedCount;
      if (matchedColumns & (1 << match)) match = orderedCount;
      while (match < stacks.length && (rows[offset + match] !== stackId || matchedColumns & (1 << match))) match++;
      if (match === stacks.length) return false;
      matchedColumns |= 1 << match;
    }
    return rows[offset + columnCount] === round;
  }

  function internState(stacks: readonly Interned[], round: number): number {
    const orderedCount = countOrderedColumns?.(round) ?? stacks.length;
    let hash = mixHash(1, round);
    for (let column = 0; column < orderedCount; column++) hash = mixHash(hash, stacks[column]!.id);
    for (let column = orderedCount; column < stacks.length; column++)
      hash = (hash + mixHash(mixHash(1, stacks[column]!.id), 0)) | 0;
    let slot = hash >>> (31 - capacityBits);
    const tag = mixHash(hash, 0) & ~idMask;
    for (; slots[slot]; slot = (slot + 1) & (slots.length - 1)) {
      const id = slots[slot]! & idMask;
      if ((slots[slot]! & ~idMask) === tag && isSameRow(id, stacks, round, orderedCount)) return id;
    }
    size++;
    slots[slot] = tag | size;
    rows[size * rowLength + columnCount] = round;
    for (let column = 0; column < stacks.length; column++) rows[size * rowLength + column] = stacks[column]!.id;
    return size;
  }

  function clear(): void {
    slots.fill(0);
    size = 0;
  }

  return { rows, internState, clear };
}
