import type { Move, Position } from '../engine/position.ts';
import { isSameMove, type Adviser, type Hint } from './adviser.ts';
import { findVerdictBounds, getProvenVerdict, type Verdict, type VerdictSearchOptions } from './verdict-search.ts';

export interface TurningPoint {
  /** `moves[index]` left the last position that is proven winnable. */
  readonly index: number;
  readonly played: Move;
  /** A move that is proven to keep the win. It may depend on the unseen cards: show `hint` instead. */
  readonly better: Move;
  /** The hint for `better`, as the same adviser's `findHint` gives it from now on. Null under `fair` if it peeked. */
  readonly hint: Hint | null;
  /** The visible cards called for `better`. */
  readonly foreseeable: boolean;
  /** The visible cards called for `played`. Never true together with `foreseeable`. */
  readonly isBadLuck: boolean;
}

export interface Review {
  /** The verdict after each number of moves, from none to all. */
  readonly verdicts: readonly Verdict[];
  readonly turningPoint: TurningPoint | null;
}

/** An aborted review has no turning point. */
export interface ReviewOptions extends VerdictSearchOptions {
  /** The player's hints never peek, so the review shows no move that a fair hint would not give. */
  readonly fair?: boolean;
}

/** Finds where a game could still be won, and the move that lost it. `positions[i]` is the position after `i` moves. */
export async function reviewGame(
  adviser: Adviser,
  positions: readonly Position[],
  moves: readonly Move[],
  { fair, signal, onVerdicts }: ReviewOptions = {},
): Promise<Review> {
  const bounds = await findVerdictBounds(adviser, positions, { signal, onVerdicts });
  let { lastWin } = bounds;
  let turningPoint: TurningPoint | null = null;
  for (; lastWin >= 0 && lastWin < moves.length; lastWin++) {
    const [position, played, earlier] = [positions[lastWin]!, moves[lastWin]!, positions.slice(0, lastWin)];
    const { hint } = await adviser.findHint(position, earlier, { signal });
    if (!hint) break;
    // A hint keeps a proven win, so a hint that matches the played move proves the next position winnable.
    if (isSameMove(hint.move, played)) continue;
    const { hint: fairHint } = await adviser.findHint(position, earlier, { fair: true, signal });
    turningPoint = {
      index: lastWin,
      played,
      better: hint.move,
      hint: fair && hint.peeked ? null : hint,
      foreseeable: !hint.peeked,
      isBadLuck: !!fairHint && isSameMove(fairHint.move, played),
    };
    break;
  }
  const verdicts = positions.map((_, index) => getProvenVerdict({ ...bounds, lastWin }, index) ?? 'unknown');
  if (signal?.aborted) return { verdicts, turningPoint: null };
  onVerdicts?.(verdicts);
  return { verdicts, turningPoint };
}
