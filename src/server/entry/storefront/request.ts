import { LOCALES, type Locale } from '../../../shared/language';
import type { Fields } from './visit';

/**
 * A parsed query or form, as the pages take it. Of a repeated field the last value counts.
 * NUL characters are dropped: PostgreSQL cannot store them, and nobody types one.
 */
export function fieldsOf(parsed: unknown): Fields {
  return Object.fromEntries(
    Object.entries((parsed ?? {}) as Record<string, string | string[]>).map(([name, values]) => [
      name,
      [values].flat().at(-1)?.replaceAll('\0', '').replaceAll('\r\n', '\n'),
    ]),
  );
}

export function localeIn(tag: string | undefined): Locale | undefined {
  return LOCALES.find((locale) => locale.toLowerCase() === tag);
}
