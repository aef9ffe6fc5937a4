import { computed, signal } from '@preact/signals-core';
import type { Game } from '../game/game.ts';
import { Emitter } from '../util/emitter.ts';
import { getRecordKey, type SavedGame } from './format.ts';
import { coversSave, listDistinctLines } from './merge-games.ts';
import { listGamePrefixes, readGame } from './migrations/index.ts';
import type { ParsedRecord } from './parse-record.ts';
import { replayGame } from './saved-game.ts';
import type { TextStore } from './text-store.ts';

interface Entry extends ParsedRecord<SavedGame> {
  readonly key: string;
  readonly text: string;
}

/** This device's most recently played game comes first. Imported games follow, the longest first. */
const compareByRelevance = (a: SavedGame, b: SavedGame) =>
  b.playedAt - a.playedAt || b.moveCount - a.moveCount || b.savedAt - a.savedAt;

/**
 * The saved games under one storage name. Each writer of an attempt has its own key, so no tab overwrites another's moves.
 * Queries read a cache, which `reload` updates. A damaged record is never overwritten or removed.
 */
export class SavedGameStore {
  /** Emits each game that this page saves. */
  readonly saved = new Emitter<SavedGame>();
  readonly #storageName: string;
  readonly #local: TextStore;
  readonly #entries = new Map<string, Entry>();
  /** Incremented when `#entries` changes. */
  readonly #changeCount = signal(0);

  readonly #saves = computed(() => {
    void this.#changeCount.value;
    return [...this.#entries.values()].flatMap(({ value }) => value ?? []);
  });

  readonly #lines = computed(() => {
    const savesByAttempt = Map.groupBy(this.#saves.value, ({ id }) => id);
    return [...savesByAttempt.values()].flatMap(listDistinctLines).sort(compareByRelevance);
  });

  constructor(storageName: string, local: TextStore) {
    this.#storageName = storageName;
    this.#local = local;
  }

  get hasDamagedRecords(): boolean {
    return [...this.#entries.values()].some(({ isIntact }) => !isIntact);
  }

  /** Reads the changes that other tabs have made. */
  reload(): void {
    const prefixes = listGamePrefixes(this.#storageName);
    const keys = this.#local.listKeys().filter((key) => prefixes.some((prefix) => key.startsWith(prefix)));
    for (const key of new Set([...keys, ...this.#entries.keys()])) this.#readEntry(key);
  }

  /** Every readable record, including those that another replaces or contains. */
  listSaves(): readonly SavedGame[] {
    return this.#saves.value;
  }

  /** One save for each distinct line, the most relevant first. */
  listLines(): readonly SavedGame[] {
    return this.#lines.value;
  }

  /** Rereads the known records of one attempt. Unlike `reload`, it is cheap enough to run on every move. */
  readAttempt(id: string): SavedGame[] {
    return this.#readAttemptEntries(id).flatMap(({ value }) => value ?? []);
  }

  /** Replays a save. If it has an illegal move, its record is treated as damaged from then on. */
  openGame(saved: SavedGame): { game: Game; isIntact: boolean } {
    const { game, isIntact } = replayGame(saved);
    const entry = this.#readAttemptEntries(saved.id).find(
      ({ value }) => value?.writer === saved.writer && value.revision === saved.revision,
    );
    if (entry && !isIntact) this.#entries.set(entry.key, { ...entry, isIntact });
    return { game, isIntact: isIntact && entry?.isIntact !== false };
  }

  /** Writes `saved`, and removes the records that it replaces. Does nothing if a record with later moves replaces `saved`. */
  save(saved: SavedGame): void {
    const entries = this.#readAttemptEntries(saved.id);
    if (entries.some(({ value }) => value && coversSave(value, saved) && !coversSave(saved, value))) return;
    const ownKey = getRecordKey('game', this.#storageName, `${saved.id}.${saved.writer}`);
    const key = this.#local.findWritableKey(ownKey, (_, candidate) => !!this.#readEntry(candidate)?.isIntact);
    const isWritten = this.#local.set(key, saved);
    this.#setEntry(key, { key, text: this.#local.get(key) ?? '', value: saved, isIntact: true });
    if (isWritten)
      this.#removeEntries(entries.filter((entry) => entry.key !== key && entry.value && coversSave(saved, entry.value)));
    this.saved.emit(saved);
  }

  /** Removes `saved` and the records that it replaces. */
  remove(saved: SavedGame): void {
    const entries = this.#readAttemptEntries(saved.id).filter(({ value }) => value && coversSave(saved, value));
    if (entries.every(({ isIntact }) => isIntact)) return this.#removeEntries(entries);
    // A damaged record stays, so a tombstone has to replace it.
    const isTombstone = saved.stage === 'finished' && !saved.boards.length && !saved.playedAt;
    if (!isTombstone)
      this.save({ ...saved, stage: 'finished', day: null, boards: [], playedAt: 0, revision: saved.revision + 1 });
  }

  #removeEntries(entries: readonly Entry[]): void {
    for (const { key } of entries.filter(({ isIntact }) => isIntact)) {
      this.#local.remove(key);
      this.#setEntry(key, undefined);
    }
  }

  #readAttemptEntries(id: string): Entry[] {
    const known = [...this.#entries.values()].filter(({ value }) => value?.id === id);
    return known.flatMap(({ key }) => this.#readEntry(key) ?? []).filter(({ value }) => value?.id === id);
  }

  /** Parses the record only if its text has changed. */
  #readEntry(key: string): Entry | undefined {
    const text = this.#local.get(key) ?? undefined;
    if (text !== this.#entries.get(key)?.text) {
      this.#setEntry(key, text === undefined ? undefined : { key, text, ...readGame(this.#storageName, key, text) });
    }
    return this.#entries.get(key);
  }

  #setEntry(key: string, entry: Entry | undefined): void {
    if (entry) this.#entries.set(key, entry);
    else this.#entries.delete(key);
    this.#changeCount.value = this.#changeCount.peek() + 1;
  }
}
