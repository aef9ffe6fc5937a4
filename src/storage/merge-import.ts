import { MAX_BOARDS, type SavedGame } from './format.ts';
import { compareSaves, coversSave } from './merge-games.ts';
import { coversVersion } from './version.ts';

const hasSameVersion = (a: SavedGame, b: SavedGame) => coversVersion(a.version, b.version) && coversVersion(b.version, a.version);

/** Combines an imported save with the local saves of the same attempt. Returns undefined if one of those replaces it. */
export function mergeImportedSave(imported: SavedGame, localSaves: readonly SavedGame[]): SavedGame | undefined {
  if (localSaves.some((local) => coversSave(local, imported) && !coversSave(imported, local))) return undefined;
  const replaced = localSaves.filter((local) => coversSave(imported, local));
  const sameLine = [imported, ...replaced.filter((local) => hasSameVersion(local, imported))];
  const [latest = imported] = sameLine.toSorted((a, b) => compareSaves(b, a));
  const getMaximum = (field: 'elapsedMs' | 'hints' | 'undos') => Math.max(...sameLine.map((saved) => saved[field]));
  const boardsByKey = new Map(
    [imported, ...replaced].flatMap(({ boards }) => boards.map((board) => [JSON.stringify(board), board])),
  );
  return {
    ...latest,
    elapsedMs: getMaximum('elapsedMs'),
    hints: getMaximum('hints'),
    undos: getMaximum('undos'),
    isShown: sameLine.some(({ isShown }) => isShown),
    playedAt: Math.max(0, ...replaced.map(({ playedAt }) => playedAt)),
    boards: [...boardsByKey.keys()]
      .sort()
      .flatMap((key) => boardsByKey.get(key) ?? [])
      .slice(-MAX_BOARDS),
  };
}
