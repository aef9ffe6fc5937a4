/** The solver's answer. A winning line is in canonical notation. */
export type Verdict = { verdict: 'winnable'; moves: string[] } | { verdict: 'unwinnable' | 'unknown' };

/** Where a game could still be won. */
export interface GameReview {
  /** The verdict after each number of moves, from none to all. */
  verdicts: ('winnable' | 'unwinnable' | 'unknown')[];
  /** `moves[index]` left the last position proven winnable, and `better` keeps the win. With `foreseeable`, the visible cards called for it. */
  turningPoint: { index: number; played: string; better: string; foreseeable: boolean } | null;
}
