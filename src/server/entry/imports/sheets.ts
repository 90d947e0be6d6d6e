import { fieldsOf, type ImportField, type ImportKind } from '../../../shared/console/imports/kinds';
import { type HeadingName, headingOf } from '../../../shared/headings';
import type { Language } from '../../../shared/language';
import { type Cell, type Sheet, yesOrNo } from '../../platform/sheets/sheet';

/** Rows of a kind as a sheet that imports again. */

function cellOf({ type }: ImportField, value: unknown, language: Language): Cell {
  if (value == null) return null;
  if (type === 'money') return { money: value as number };
  if (type === 'percent')
    return (value as number) < 100 && value !== 0
      ? `${(value as number) / 100}%`
      : (value as number) / 100;
  if (type === 'date') return { date: value as string };
  return typeof value === 'boolean' ? yesOrNo(value, language) : (value as string | number);
}

/** `more` are columns that an import ignores, such as a product's status. */
export function sheetOfKind(
  kind: ImportKind,
  language: Language,
  records: Iterable<object> | AsyncIterable<object>,
  more: HeadingName[] = [],
): Sheet {
  const fields = [
    ...fieldsOf(kind).filter(([name]) => name !== 'cardProduct'),
    ...more.map((name): [HeadingName, ImportField] => [name, {}]),
  ];
  async function* rows(): AsyncGenerator<Cell[]> {
    for await (const each of records)
      yield fields.map(([name, field]) =>
        cellOf(field, (each as Record<string, unknown>)[name], language),
      );
  }
  return { name: kind, headings: fields.map(([name]) => headingOf(name, language)), rows: rows() };
}
