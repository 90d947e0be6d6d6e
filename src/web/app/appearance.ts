import { definePreference, onPreferenceChange } from '../kit/preferences';
import { languagePreference } from '../kit/language';

export const themePreference = definePreference('theme', ['system', 'light', 'dark']);
/** The scheme in force: the theme, with `system` resolved. */
export const colorSchemePreference = definePreference('color-scheme', ['light', 'dark']);
export const skinPreference = definePreference('skin', ['default', 'bordered']);
export const navLayoutPreference = definePreference('nav-layout', ['vertical', 'horizontal']);
export const navCollapsedPreference = definePreference('nav-collapsed', ['false', 'true']);
export const semiDarkPreference = definePreference('semi-dark', ['false', 'true']);
export const navbarBlurPreference = definePreference('navbar-blur', ['true', 'false']);
export const contentWidthPreference = definePreference('content-width', ['boxed', 'wide']);

/** Keeps the document in step with the preferences and the device, from before the first render. */
export function followAppearance(): void {
  const darkDevice = matchMedia('(prefers-color-scheme: dark)');

  function apply(): void {
    const theme = themePreference.get();
    const deviceScheme = darkDevice.matches ? 'dark' : 'light';
    try {
      colorSchemePreference.set(theme === 'system' ? deviceScheme : theme);
    } catch {
      // The browser blocks storage. The login page must still open, to say so.
    }
    document.documentElement.dataset.skin = skinPreference.get();
    document.documentElement.lang = languagePreference.get();
  }

  apply();
  darkDevice.addEventListener('change', apply);
  for (const preference of [themePreference, skinPreference, languagePreference]) {
    onPreferenceChange(preference, apply);
  }
}
