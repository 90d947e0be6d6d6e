const PREFIX = 'kervan-';

/** The one stored key without the prefix. */
export const ABILITY_RULES_KEY = 'userAbilityRules';

/** Stands in for browser storage where the browser refuses it, so that the portal still works. */
const fallback = new Map<string, string>();

export function storageKey(name: string): string {
  return name === ABILITY_RULES_KEY ? name : PREFIX + name;
}

export function readStored(name: string): string | null {
  try {
    return localStorage.getItem(storageKey(name)) ?? fallback.get(name) ?? null;
  } catch {
    return fallback.get(name) ?? null;
  }
}

/** Stores a value under the app's prefix; null removes it. */
export function writeStored(name: string, value: string | null): void {
  fallback.delete(name);
  try {
    if (value === null) localStorage.removeItem(storageKey(name));
    else localStorage.setItem(storageKey(name), value);
  } catch {
    if (value !== null) fallback.set(name, value);
  }
}
