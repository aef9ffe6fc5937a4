import { createCard } from '../../src/engine/cards.ts';
import { getDeckSuits } from '../../src/engine/deck.ts';
import { formatPosition, legalMoves, parsePosition, play, status } from '../../src/engine/index.ts';

/** Plays every move with the engine. Returns undefined beyond `limit` positions. */
export function solveByBruteForce(start, rules, limit) {
  const seen = new Set([formatPosition(start)]);
  const frontier = [start];
  while (frontier.length && seen.size < limit) {
    const position = frontier.pop();
    if (status(position, rules) === 'won') return 'winnable';
    for (const move of legalMoves(position, rules)) {
      const next = play(position, move, rules);
      if (seen.size < seen.add(formatPosition(next)).size) frontier.push(next);
    }
  }
  return frontier.length ? undefined : 'unwinnable';
}

/** A few suits' last cards, or one or two whole suits cut into short runs, spread over some columns and a stock. */
export function generateSmallPosition(rules, random) {
  const getRandomInteger = (limit) => Math.floor(random() * limit);
  const runs = [];
  const foundations = [];
  const suits = getDeckSuits(rules);
  const secondSet = suits.length / 2;
  suits.forEach((suit, index) => {
    const collected =
      rules.goal === 'runs'
        ? index === 0 || (index === secondSet && getRandomInteger(2))
          ? 0
          : 13
        : 13 - getRandomInteger(24 / suits.length);
    if (collected) foundations.push(createCard(collected, suit));
    for (let rank = 13; rank > collected; rank--) {
      if (rank === 13 || getRandomInteger(rules.goal === 'runs' ? 3 : 1) === 0) runs.push([]);
      runs.at(-1).push(createCard(rank, suit));
    }
  });
  const takeRun = () => runs.splice(getRandomInteger(runs.length), 1).flat();
  const stock = Array.from({ length: getRandomInteger(3) }, takeRun).flat();
  const columns = Array.from({ length: 1 + getRandomInteger(rules.goal === 'runs' ? 5 : 4) }, () => []);
  while (runs.length) columns[getRandomInteger(columns.length)].push(...takeRun());
  const pickHiddenCount = (cards) => Math.min(getRandomInteger(3), Math.max(0, cards.length - 1));
  const text = formatPosition({
    columns: columns.map((cards) => ({ cards, hidden: pickHiddenCount(cards) })),
    stock,
    waste: [],
    foundations,
  });
  return parsePosition(text, rules);
}
