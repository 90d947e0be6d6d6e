import { useSyncExternalStore } from 'react';
import { readStored, writeStored } from '../api/storage';

/** A choice kept in the browser. The first option is the default. */
export interface Preference<Option extends string> {
  options: readonly Option[];
  get: () => Option;
  set: (option: Option) => void;
}

const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  // Another tab's change arrives as a storage event.
  window.addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    window.removeEventListener('storage', listener);
  };
}

export function definePreference<const Option extends string>(
  name: string,
  options: readonly [Option, ...Option[]],
): Preference<Option> {
  return {
    options,
    get: () => {
      const stored = readStored(name);
      return options.find((option) => option === stored) ?? options[0];
    },
    set: (option) => storePreference(name, option),
  };
}

export function storePreference(name: string, text: string): void {
  writeStored(name, text);
  for (const listener of listeners) listener();
}

/** A preference that is not one of a few options, as `storePreference` stored it. */
export function useStoredPreference(name: string): string | null {
  return useSyncExternalStore(subscribe, () => readStored(name));
}

export function usePreference<Option extends string>(preference: Preference<Option>): Option {
  return useSyncExternalStore(subscribe, preference.get);
}

export function onPreferenceChange(preference: { get: () => string }, listener: () => void): void {
  let last = preference.get();
  subscribe(() => {
    if (preference.get() === last) return;
    last = preference.get();
    listener();
  });
}
