import { fieldsOf, type ImportKind } from '../../../shared/console/imports/kinds';
import { plainWord, type RawCell } from '../../../shared/console/imports/read-value';
import { headingOf } from '../../../shared/headings';

/** A field's own headings are matched first, and only then its alternative names. */
export function matchColumns(kind: ImportKind, headings: RawCell[]): Record<string, number> {
  const words = headings.map((heading) => plainWord(String(heading)));
  const columns: Record<string, number> = {};
  for (const isOwn of [true, false]) {
    for (const [name, { also = [] }] of fieldsOf(kind)) {
      const names = isOwn ? [name, headingOf(name, 'en'), headingOf(name, 'tr')] : also;
      const index = names
        .map((each) => words.indexOf(plainWord(each)))
        .find((at) => at >= 0 && !Object.values(columns).includes(at));
      if (index !== undefined) columns[name] ??= index;
    }
  }
  return columns;
}
