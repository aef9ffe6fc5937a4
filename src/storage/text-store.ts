import { signal } from '@preact/signals-core';
import type { TextStorage } from './device.ts';

/** Returns undefined for null and for invalid JSON. */
export function parseJson(text: string | null): unknown {
  try {
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Web Storage that never throws. A record that cannot be written is buffered in memory, and retried with the next write.
 * Without `getStorage`, all records stay in memory.
 */
export class TextStore {
  readonly #getStorage?: () => TextStorage;
  readonly #onWriteFailure: () => void;
  readonly #buffer = new Map<string, string>();
  readonly #isFailing = signal(false);

  constructor(getStorage?: () => TextStorage, onWriteFailure = () => {}) {
    this.#getStorage = getStorage;
    this.#onWriteFailure = onWriteFailure;
  }

  /** The latest write failed. */
  get isFailing(): boolean {
    return this.#isFailing.value;
  }

  get(key: string): string | null {
    return this.#buffer.get(key) ?? this.#tryAccess((storage) => storage.getItem(key)) ?? null;
  }

  listKeys(): string[] {
    const storedKeys = this.#tryAccess((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ''),
    );
    return [...new Set([...(storedKeys ?? []), ...this.#buffer.keys()])];
  }

  /** Returns false if the write failed. */
  set(key: string, record: unknown): boolean {
    this.#buffer.set(key, JSON.stringify(record));
    return this.#flush();
  }

  remove(key: string): void {
    this.#tryAccess((storage) => storage.removeItem(key));
    this.#buffer.delete(key);
  }

  /** Returns `key`, or `key` with a numeric suffix if that avoids overwriting a record that is not `isReadable`. */
  findWritableKey(key: string, isReadable: (text: string, key: string) => boolean): string {
    for (let suffix = 0; ; suffix++) {
      const candidate = suffix ? `${key} ${suffix}` : key;
      const text = this.get(candidate);
      if (text === null || isReadable(text, candidate)) return candidate;
    }
  }

  #flush(): boolean {
    if (!this.#getStorage) return true;
    try {
      for (const [key, text] of this.#buffer) {
        this.#getStorage().setItem(key, text);
        this.#buffer.delete(key);
      }
    } catch {
      this.#onWriteFailure();
    }
    this.#isFailing.value = this.#buffer.size > 0;
    return !this.#buffer.size;
  }

  /** Blocked storage reads as empty. The failure is reported at the first write. */
  #tryAccess<Result>(operation: (storage: TextStorage) => Result): Result | undefined {
    try {
      return this.#getStorage && operation(this.#getStorage());
    } catch {
      return undefined;
    }
  }
}
