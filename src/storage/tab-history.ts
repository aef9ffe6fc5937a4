import * as v from 'valibot';
import { getRecordKey, type SavedGame } from './format.ts';
import { parseJson, type TextStore } from './text-store.ts';

const MAX_ENTRY_COUNT = 20;

/** An attempt's id, optionally followed by the writer of the line that the tab had. */
const Entries = v.array(v.string());

/** The games that this tab has played. After a reload, the tab resumes its own game and not another tab's. */
export class TabHistory {
  readonly #key: string;
  readonly #session: TextStore;

  constructor(storageName: string, session: TextStore) {
    this.#key = getRecordKey('tab', storageName);
    this.#session = session;
  }

  add({ id, writer }: SavedGame): void {
    const entries = this.#readEntries();
    const entry = `${id}.${writer}`;
    if (entries[0] !== entry) this.#session.set(this.#key, [...new Set([entry, ...entries])].slice(0, MAX_ENTRY_COUNT));
  }

  /** The one of `saves` that this tab played last. */
  findLatest(saves: readonly SavedGame[]): SavedGame | undefined {
    // The first access to session storage blocks, so a first visit avoids it.
    if (!saves.length) return undefined;
    for (const entry of this.#readEntries()) {
      const [id, writer = ''] = entry.split('.');
      const lines = saves.filter((saved) => saved.id === id);
      if (lines.length)
        return lines.find((line) => line.writer === writer) ?? lines.find((line) => writer in line.version) ?? lines[0];
    }
  }

  #readEntries(): string[] {
    const entries = parseJson(this.#session.get(this.#key));
    return v.is(Entries, entries) ? entries : [];
  }
}
