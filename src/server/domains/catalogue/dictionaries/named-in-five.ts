import type { Translated } from '../../../../shared/content/fields';
import type { NameOnly } from '../../../../shared/catalogue/dictionaries/schemas';

/** Content from a name in English, Turkish, Russian, German and Polish, in that order. */
export function namedInFive([EN, TR, RU, DE, PL]: string[]): Translated<NameOnly> {
  const names = Object.entries({ EN, TR, RU, DE, PL }).filter(([, name]) => name);
  return {
    contentLanguage: 'EN',
    content: Object.fromEntries(names.map(([locale, name]) => [locale, { name }])),
  };
}
