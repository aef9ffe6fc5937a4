// The stock and the waste as one list of cards, waste first. Dealing changes only how many of them are in the waste.

export const UNREACHABLE = -1;

/** How many deals make the waste `targetLength` cards long, of `cardCount` in the stock and the waste, or `UNREACHABLE`. */
export function countDeals(targetLength: number, wasteLength: number, cardCount: number, drawCount: number): number {
  const distance = targetLength - wasteLength;
  if (distance >= 0 && (distance % drawCount === 0 || targetLength === cardCount)) return Math.ceil(distance / drawCount);
  if (targetLength % drawCount) return UNREACHABLE;
  return Math.ceil((cardCount - wasteLength) / drawCount) + 1 + targetLength / drawCount;
}

/** Zero if dealing reaches the same cards from an empty waste, and otherwise `wasteLength`. */
export const normalizeWasteLength = (wasteLength: number, cardCount: number, drawCount: number): number =>
  wasteLength % drawCount === 0 || wasteLength === cardCount ? 0 : wasteLength;
