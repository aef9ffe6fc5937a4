// Winning lines of any variant, at their own length and at ten times that.
import { deal, formatMove, formatPosition, legalMoves, play, rulesFor } from '../src/engine/index.ts';
import { solve } from '../src/solver/index.ts';

const FIRST_DEAL = 90_002;

/** A move and its inverse, or no moves if `position` has no such pair. */
export function findDetour(position, rules) {
  for (const move of legalMoves(position, rules).filter(({ type }) => type === 'move')) {
    const between = play(position, move, rules);
    const isInverse = (each) => formatPosition(play(between, each, rules)) === formatPosition(position);
    const inverse = legalMoves(between, rules).find(isInverse);
    if (inverse) return [move, inverse];
  }
  return [];
}

/** The first deal whose winning line has a detour in its first half. `padding` repeats that detour after `opening`. */
export async function findPaddedWin(variant) {
  const rules = rulesFor(variant);
  for (let dealNumber = FIRST_DEAL; ; dealNumber++) {
    let position = deal(dealNumber, rules);
    const { moves = [] } = await solve(position, rules);
    const texts = moves.map(formatMove);
    for (let index = 0; index < moves.length / 2; position = play(position, moves[index++], rules)) {
      const detour = findDetour(position, rules).map(formatMove);
      if (!detour.length) continue;
      const padding = Array(Math.ceil((9 * moves.length) / detour.length))
        .fill(detour)
        .flat();
      return { dealNumber, rules, opening: texts.slice(0, index), padding, ending: texts.slice(index) };
    }
  }
}
