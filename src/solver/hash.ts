/** Mixes `value` into `hash`. The high bits of the result are the best distributed. */
export const mixHash = (hash: number, value: number): number => Math.imul(hash ^ (hash >>> 15) ^ value, 0x9e3779b1);
