export const getHighestBitIndex = (word: number): number => 31 - Math.clz32(word);
export const getLowestBitIndex = (word: number): number => getHighestBitIndex(word & -word);
