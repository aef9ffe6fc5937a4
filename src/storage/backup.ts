// Exports and imports all data under a storage name. This module is loaded on first use.
import { MessageError } from '../text/message.ts';
import { isEqual } from '../util/equality.ts';
import { parseBackup, PRODUCT } from './backup-format.ts';
import { FORMAT, type ResultRecord, type SavedGame } from './format.ts';
import { coversSave } from './merge-games.ts';
import { mergeImportedSave } from './merge-import.ts';
import { getResultKey } from './merge-results.ts';
import type { PlayerData } from './player-data.ts';
import { replayGame, serializeMoves } from './saved-game.ts';

/** A player's games, results and settings, as plain JSON. Only `product` and `format` are meant to be read. */
export interface ExportedData {
  readonly product: string;
  readonly format: number;
  readonly settings: object;
  readonly games: readonly object[];
  readonly results: readonly object[];
}

/** How many results and games an import added or advanced. */
export interface ImportCounts {
  readonly resultCount: number;
  readonly gameCount: number;
}

export interface ImportSummary extends ImportCounts {
  readonly hasNewSettings: boolean;
}

export interface ImportOptions {
  /** Results that count in the imported data count again, even if they were reset on this device. */
  readonly undoesReset?: boolean;
}

/** Computes each key once. */
const sortByKey = <Item>(items: readonly Item[], getKey: (item: Item) => string): Item[] =>
  items
    .map((item) => ({ item, key: getKey(item) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ item }) => item);

function listExportedGames(data: PlayerData): SavedGame[] {
  const saves = data.games.listSaves();
  const isReplaced = (saved: SavedGame) =>
    saves.some((other) => coversSave(other, saved) && (!coversSave(saved, other) || other.revision > saved.revision));
  // A finished game is exported only by the device that finished it. Others need just its result.
  const isExported = (saved: SavedGame) => (saved.stage === 'finished' ? saved.playedAt > 0 : saved.stage !== 'dealt');
  return saves
    .filter((saved) => isExported(saved) && !data.isEnded(saved) && !isReplaced(saved))
    .map((saved) => ({ ...saved, playedAt: 0, moves: serializeMoves(replayGame(saved).game.history) }));
}

export async function exportData(data: PlayerData): Promise<ExportedData> {
  // A backup without its results would look complete.
  if (!(await data.results.load())) throw new MessageError('storageStalled');
  data.games.reload();
  return structuredClone({
    product: PRODUCT,
    format: FORMAT,
    settings: data.settings.readChoices(),
    games: sortByKey(listExportedGames(data), ({ id, writer }) => `${id} ${writer}`),
    results: sortByKey(data.results.list(), getResultKey).map((record) => ({ ...record, resetCount: 0 })),
  });
}

function importResults(data: PlayerData, records: readonly ResultRecord[], { undoesReset }: ImportOptions): Promise<void> {
  const knownRecords = new Map(data.results.list().map((record) => [getResultKey(record), record]));
  const getResetCount = (record: ResultRecord) => {
    const known = knownRecords.get(getResultKey(record));
    return undoesReset && known?.isCleared && !record.isCleared ? known.resetCount + 1 : 0;
  };
  return data.results.put(records.map((record) => ({ ...record, resetCount: getResetCount(record) })));
}

function importGame(data: PlayerData, imported: SavedGame): void {
  const localSaves = data.games.readAttempt(imported.id);
  const merged = mergeImportedSave(imported, localSaves);
  if (!merged || data.isEnded(merged) || localSaves.some((local) => isEqual(local, merged))) return;
  if (merged.stage !== 'finished') return data.games.save(merged);
  // A finished game is of use only to a board that shows an earlier state of it.
  const showsEarlierState = localSaves.some((local) => local.stage !== 'finished' && coversSave(merged, local));
  if (showsEarlierState) data.games.save({ ...merged, playedAt: 0 });
}

/** For each result and each game in progress, the fields whose change the player would notice. */
function summarizeData(data: PlayerData): { results: Set<string>; games: Set<string> } {
  const summarizeResult = (record: ResultRecord) =>
    [getResultKey(record), record.isCleared, record.kind === 'result' ? record.isWon && record.elapsedMs : record.played].join();
  return {
    results: new Set(data.listFinalResults().map(summarizeResult)),
    games: new Set(data.listGamesInProgress().map(({ id, moves, moveCount }) => [id, moves, moveCount].join())),
  };
}

/** Merges in exported data. `input` is validated completely before anything changes. */
export async function importData(data: PlayerData, input: unknown, options: ImportOptions = {}): Promise<ImportSummary> {
  const backup = parseBackup(input);
  await data.results.load();
  data.games.reload();

  const before = summarizeData(data);
  const writing = importResults(data, backup.results, options);
  for (const saved of backup.games) importGame(data, saved);
  const hasNewSettings = data.settings.importChoices(backup.settings);
  const after = summarizeData(data);
  data.imported.emit();
  await writing;
  // A save is removed only once the result that ends it is stored.
  if (!data.currentFailure) data.removeObsoleteGames();

  const countNew = (kind: 'results' | 'games') => after[kind].difference(before[kind]).size;
  return { resultCount: countNew('results'), gameCount: countNew('games'), hasNewSettings };
}
