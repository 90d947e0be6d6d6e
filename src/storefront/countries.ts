import { getCountries } from 'libphonenumber-js/min';
import { INTL_LOCALES } from '../shared/format';
import type { Locale } from '../shared/language';
import type { Option } from './fields';

export function countries(locale: Locale): Option[] {
  const names = new Intl.DisplayNames(INTL_LOCALES[locale], { type: 'region' });
  const { compare } = new Intl.Collator(INTL_LOCALES[locale]);
  return getCountries()
    .map((code): Option => [code, names.of(code) ?? code])
    .sort((a, b) => compare(a[1], b[1]));
}
