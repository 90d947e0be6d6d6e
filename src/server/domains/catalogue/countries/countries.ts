import { allCountries } from 'country-region-data';
import { INTL_LOCALES } from '../../../../shared/format';
import type { Language } from '../../../../shared/language';
import { PROVINCES } from './provinces';

const REGIONS = new Map<string, string[]>(
  allCountries.map(([, code, regions]) => [code, regions.map(([name]) => name)]),
);
// The library spells Türkiye's provinces in ASCII.
REGIONS.set('TR', PROVINCES.toSorted(new Intl.Collator('tr').compare));

export function listCountries(language: Language): { code: string; name: string }[] {
  const names = new Intl.DisplayNames(INTL_LOCALES[language], { type: 'region' });
  const { compare } = new Intl.Collator(INTL_LOCALES[language]);
  return [...REGIONS.keys()]
    .map((code) => ({ code, name: names.of(code) ?? code }))
    .sort((a, b) => compare(a.name, b.name));
}

/** Undefined for a code that is no country's. */
export function regionsOf(country: string): string[] | undefined {
  return REGIONS.get(country);
}
