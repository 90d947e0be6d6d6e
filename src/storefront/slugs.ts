import slugify from 'slugify';
import { id as uuid } from '../shared/fields';
import { inEachLocale, type Locale } from '../shared/language';
import { remembered } from '../shared/remembered';

/**
 * A readable address is a record's title, followed by a key that stands for the first 48 bits of its
 * id. Only the key finds the record, so no two records compete for a slug, and the slug of any earlier
 * title still leads to its record.
 */

export type Section = 'products' | 'destinations' | 'events' | 'featured';

/** The path of one page in each language. */
export type Paths = Record<Locale, string>;

const KEY_LENGTH = 10;
const LONGEST_WORDS = 70;

export function slugKey(id: string): string {
  return parseInt(id.replace('-', '').slice(0, 12), 16).toString(36).padStart(KEY_LENGTH, '0');
}

const wordsOf = remembered((title: string, locale: Locale): string => {
  const spaced = title.replaceAll(/['’]/g, '').replaceAll(/[^\p{L}\p{M}\p{N}]+/gu, ' ');
  const words = slugify(spaced, { lower: true, strict: true, locale: locale.toLowerCase() });
  return words.length > LONGEST_WORDS
    ? words.slice(0, LONGEST_WORDS + 1).replace(/-[^-]*$/, '')
    : words;
});

export function slugPath(section: Section, id: string, title: string, locale: Locale): string {
  return `/${section}/${[wordsOf(title, locale), slugKey(id)].filter(Boolean).join('-')}`;
}

export function slugPaths(
  section: Section,
  id: string,
  titleIn: (locale: Locale) => string,
): Paths {
  return inEachLocale((locale) => slugPath(section, id, titleIn(locale), locale));
}

export type IdRange = Record<'first' | 'last', string>;

/** The ids that a slug or an id can stand for. */
export function idsNamedBy(name: string): IdRange | undefined {
  const lower = name.toLowerCase();
  if (uuid.safeParse(lower).success) return { first: lower, last: lower };
  const key = /(?:^|-)([\da-z]{10})$/.exec(lower)?.[1];
  const digits = key && parseInt(key, 36).toString(16).padStart(12, '0');
  if (digits?.length !== 12) return undefined;
  const start = `${digits.slice(0, 8)}-${digits.slice(8)}`;
  return { first: `${start}-0000-0000-000000000000`, last: `${start}-ffff-ffff-ffffffffffff` };
}
