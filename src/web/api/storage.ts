import { readLocalStorageValue } from '@mantine/hooks';

const PREFIX = 'kervan-';

/** The one stored key without the prefix. */
export const ABILITY_RULES_KEY = 'userAbilityRules';

/** In IndexedDB: the signed-in user's runs, which the crew's page keeps for when it has no signal. */
export const CREW_ACCOUNT_KEY = `${PREFIX}crew-account`;

export function storageKey(name: string): string {
  return name === ABILITY_RULES_KEY ? name : PREFIX + name;
}

/** Where the browser blocks storage nothing is stored, so the public pages still open. */
export function readStored(name: string): string | null {
  return readLocalStorageValue<string | null>({
    key: storageKey(name),
    defaultValue: null,
    deserialize: (text) => text ?? null,
  });
}

/** Stores a value under the app's prefix; null removes it. Throws where the browser blocks storage. */
export function writeStored(name: string, value: string | null): void {
  if (value === null) localStorage.removeItem(storageKey(name));
  else localStorage.setItem(storageKey(name), value);
}
