import * as fc from 'fast-check';
import { deal, legalMoves, play, rulesFor, TOGGLES } from '../../src/engine/index.ts';

export const SEEDED = { seed: 20270102, numRuns: 200 };

/** Every combination of toggles. */
export const anyRules = fc
  .record(Object.fromEntries(Object.entries(TOGGLES).map(([name, values]) => [name, fc.constantFrom(...values)])))
  .map((toggles) => rulesFor('spiderette', toggles));

/** A deal and the positions that random legal play passes through. */
export const anyGame = fc
  .tuple(anyRules, fc.integer({ min: 0, max: 0xffffffff }), fc.array(fc.nat(), { maxLength: 80, size: 'max' }))
  .map(([rules, number, choiceIndexes]) => {
    const positions = [deal(number, rules)];
    for (const choiceIndex of choiceIndexes) {
      const moves = legalMoves(positions.at(-1), rules);
      if (moves.length) positions.push(play(positions.at(-1), moves[choiceIndex % moves.length], rules));
    }
    return { rules, positions, position: positions.at(-1) };
  });
