import { mixHash } from '../hash.ts';
import { copyWords } from './state-space.ts';

export const ROOT_ID = 1;

/**
 * A set of states, each with the move that first reached it. States are compared in full. It never grows, since rehashing would
 * block the main thread.
 */
export class StateStore {
  size = 0;
  readonly capacity: number;
  readonly #wordCount: number;
  readonly #hashShift: number;
  readonly #words: Int32Array;
  readonly #slots: Int32Array;
  readonly #parents: Int32Array;
  readonly #moves: Uint16Array;

  constructor(wordCount: number, capacityBits: number) {
    this.capacity = (1 << capacityBits) - 1;
    this.#wordCount = wordCount;
    this.#hashShift = 31 - capacityBits;
    this.#words = new Int32Array(wordCount << capacityBits);
    this.#slots = new Int32Array(2 << capacityBits);
    this.#parents = new Int32Array(1 << capacityBits);
    this.#moves = new Uint16Array(1 << capacityBits);
  }

  get isFull(): boolean {
    return this.size === this.capacity;
  }

  /** Returns the id of `state`, and adds it if it is new. Ids count up from `ROOT_ID`. Returns 0 if there is no room for it. */
  internState(state: Int32Array): number {
    const slots = this.#slots;
    const wordCount = this.#wordCount;
    let hash = 1;
    for (let index = 0; index < wordCount; index++) hash = mixHash(hash, state[index]!);
    let slot = mixHash(hash, 0) >>> this.#hashShift;
    for (; slots[slot]; slot = (slot + 1) & (slots.length - 1)) {
      if (this.#hasWords(slots[slot]!, state)) return slots[slot]!;
    }
    if (this.isFull) return 0;
    const id = (slots[slot] = ++this.size);
    for (let index = 0; index < wordCount; index++) this.#words[id * wordCount + index] = state[index]!;
    return id;
  }

  setParent(id: number, parentId: number, move: number): void {
    this.#parents[id] = parentId;
    this.#moves[id] = move;
  }

  loadState(id: number, target: Int32Array): void {
    copyWords(target, this.#words, id * this.#wordCount);
  }

  /** The moves from the root to the state `id`. */
  getLine(id: number): number[] {
    const line = [];
    for (let node = id; node !== ROOT_ID; node = this.#parents[node]!) line.push(this.#moves[node]!);
    return line.reverse();
  }

  #hasWords(id: number, state: Int32Array): boolean {
    const offset = id * this.#wordCount;
    for (let index = 0; index < this.#wordCount; index++) if (this.#words[offset + index] !== state[index]) return false;
    return true;
  }
}
