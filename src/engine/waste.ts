import type { Card } from './cards.ts';
import type { Position } from './position.ts';
import { getDrawCount, type Rules } from './rules.ts';

/** Turns the stock's next cards onto the waste, or with an empty stock turns the waste back. */
export function turnStock(position: Position, rules: Rules): Position {
  const { stock, waste } = position;
  if (!stock.length) return { ...position, stock: waste, waste: [] };
  const count = getDrawCount(rules);
  return { ...position, stock: stock.slice(count), waste: [...waste, ...stock.slice(0, count)] };
}

/** The cards that are on top of the waste now, or come there by dealing alone. */
export function listReachableWasteCards({ stock, waste }: Position, rules: Rules): Card[] {
  const count = getDrawCount(rules);
  const cards = [...waste, ...stock];
  return cards.filter((_, index) => {
    const isInThisPass = index + 1 >= waste.length && (index + 1 - waste.length) % count === 0;
    const isInLaterPasses = (index + 1) % count === 0;
    return isInThisPass || isInLaterPasses || index === cards.length - 1;
  });
}
