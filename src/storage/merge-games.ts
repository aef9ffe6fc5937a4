// Merges saved games. The saves of one attempt form a multi-value register: a save replaces those whose version it covers,
// and concurrent saves are all kept. Every function here is independent of the order of its inputs.
import { MAX_BOARDS, type Result, type SavedGame } from './format.ts';
import { coversVersion, isUntrackedVersion } from './version.ts';

/** Whether `saved` is `other` or was played on from it. */
export const coversSave = (saved: SavedGame, other: SavedGame): boolean =>
  saved.id === other.id && coversVersion(saved.version, other.version);

/** Whether the line `moves` starts with the line `prefix`. */
export const startsWithLine = (moves: string, prefix: string): boolean => !prefix || `${moves} `.startsWith(`${prefix} `);

/** A total order on the saves of one attempt. It is positive if `a` takes precedence. */
export function compareSaves(a: SavedGame, b: SavedGame): number {
  const serializeState = ({ stage, day, scoreToBeat, writer }: SavedGame) => JSON.stringify([stage, day, scoreToBeat, writer]);
  const [stateA, stateB] = [serializeState(a), serializeState(b)];
  return a.revision - b.revision || a.moveCount - b.moveCount || a.savedAt - b.savedAt || +(stateA > stateB) - +(stateA < stateB);
}

/** Drops each save that another one replaces. Of saves with the same version, the highest revision remains. */
function removeCoveredSaves(saves: readonly SavedGame[]): SavedGame[] {
  return saves
    .toSorted((a, b) => compareSaves(b, a))
    .filter(
      (saved, index, sorted) =>
        !sorted.some((other, otherIndex) => coversSave(other, saved) && (otherIndex < index || !coversSave(saved, other))),
    );
}

/** Whether `saved` holds all moves of `other`, as when two devices have made the same moves independently. */
export const containsLine = (saved: SavedGame, other: SavedGame): boolean =>
  saved.id === other.id && saved.stage === other.stage && startsWithLine(saved.moves, other.moves);

/** The distinct lines among the saves of one attempt. A line that another contains is folded into that one. */
export function listDistinctLines(saves: readonly SavedGame[]): SavedGame[] {
  const concurrent = removeCoveredSaves(saves).sort((a, b) => b.moves.length - a.moves.length || b.moveCount - a.moveCount);
  const lines: SavedGame[] = [];
  for (const saved of concurrent) {
    const index = lines.findIndex((line) => containsLine(line, saved));
    const line = lines[index];
    if (!line) lines.push(saved);
    else {
      const [moveCount, playedAt] = [Math.max(line.moveCount, saved.moveCount), Math.max(line.playedAt, saved.playedAt)];
      lines[index] = { ...line, moveCount, playedAt, boards: [...saved.boards, ...line.boards].slice(-MAX_BOARDS) };
    }
  }
  return lines;
}

/** Whether `result` ends this line. A line with moves that the result's device never had continues. */
export function isEndedBy(saved: SavedGame, result?: Result): boolean {
  if (!result || saved.stage === 'finished') return false;
  if (coversVersion(result.version, saved.version)) return true;
  // Without a history, a line continues after a loss if either its length or its timestamp suggests later play.
  const predatesResult = saved.moveCount <= result.moveCount && saved.savedAt <= result.endedAt;
  return isUntrackedVersion(saved.version) && (result.isWon || predatesResult);
}
