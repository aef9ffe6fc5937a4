// The reader's site preferences. If storage is blocked, a preference lasts only for the current page.

const toStorageKey = (name: string) => `seven-columns:${name}`;

export function loadPreference(name: string): string | null {
  try {
    return localStorage.getItem(toStorageKey(name));
  } catch {
    return null;
  }
}

export function savePreference(name: string, value: string): void {
  try {
    localStorage.setItem(toStorageKey(name), value);
  } catch {
    // The preference still applies to this page.
  }
}
