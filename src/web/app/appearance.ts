import { localStorageColorSchemeManager } from '@mantine/core';
import { useColorScheme as useDeviceScheme } from '@mantine/hooks';
import { useEffect } from 'react';
import { storageKey } from '../api/storage';
import { definePreference, onPreferenceChange, usePreference } from '../kit/preferences';
import { languagePreference } from '../kit/language';

export const themePreference = definePreference('theme', ['system', 'light', 'dark']);
export const skinPreference = definePreference('skin', ['default', 'bordered']);
export const navLayoutPreference = definePreference('nav-layout', ['vertical', 'horizontal']);
export const navCollapsedPreference = definePreference('nav-collapsed', ['false', 'true']);
export const semiDarkPreference = definePreference('semi-dark', ['false', 'true']);
export const navbarBlurPreference = definePreference('navbar-blur', ['true', 'false']);
export const contentWidthPreference = definePreference('content-width', ['boxed', 'wide']);

const storedScheme = localStorageColorSchemeManager({ key: storageKey('color-scheme') });

/** The scheme in force: the theme, with `system` resolved. It is stored beside the preferences. */
export function useColorScheme(): 'light' | 'dark' {
  const theme = usePreference(themePreference);
  const deviceScheme = useDeviceScheme('light', { getInitialValueInEffect: false });
  const scheme = theme === 'system' ? deviceScheme : theme;
  useEffect(() => storedScheme.set(scheme), [scheme]);
  return scheme;
}

/** Keeps the document in step with the preferences, from before the first render. */
export function followAppearance(): void {
  function apply(): void {
    document.documentElement.dataset.skin = skinPreference.get();
    document.documentElement.lang = languagePreference.get();
  }

  apply();
  for (const preference of [skinPreference, languagePreference]) {
    onPreferenceChange(preference, apply);
  }
}
