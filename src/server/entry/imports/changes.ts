import { fieldsOf, type ImportField, type ImportKind } from '../../../shared/console/imports/kinds';
import type { RowChange } from '../../../shared/console/imports/schemas';
import { formatDate, formatMoney, formatPercent } from '../../../shared/format';
import type { Language } from '../../../shared/language';
import type { Currency } from '../../../shared/money';
import type { Transaction } from '../../platform/context';
import { yesOrNo } from '../../platform/sheets/sheet';
import type { ExportedRow } from './importer';

/** Puts a record's stored values beside those of a row, in the words of the user's language. */

function choiceText(
  name: string,
  code: string,
  words: readonly string[],
  language: Language,
): string {
  if (name === 'currency') return code;
  if (name === 'locale') return words[language === 'tr' ? 1 : 0] ?? code;
  const spelled = code.charAt(0) + code.slice(1).toLowerCase().replaceAll('_', ' ');
  return (language === 'tr' ? words[0] : undefined) ?? spelled;
}

function textOf(
  [name, { type, choices }]: [string, ImportField],
  record: Record<string, unknown>,
  language: Language,
): string | null {
  const value = record[name] as string | number | boolean | null | undefined;
  if (value == null || value === '') return null;
  if (typeof value === 'boolean') return yesOrNo(value, language);
  if (typeof value === 'number') {
    if (type === 'money') return formatMoney(value, record.currency as Currency, language);
    return type === 'percent' ? formatPercent(value, language) : String(value);
  }
  if (choices) return choiceText(name, value, choices[value] ?? [], language);
  return type === 'date' ? formatDate(value, language) : value;
}

/** A field that `after` leaves undefined is an empty cell, and so is no change. */
export function changesBetween<Kind extends ImportKind>(
  { language }: Pick<Transaction, 'language'>,
  kind: Kind,
  before: ExportedRow<Kind>,
  after: ExportedRow<Kind>,
): RowChange[] {
  const [stored, given]: [Record<string, unknown>, Record<string, unknown>] = [before, after];
  const wanted = { ...given, currency: given.currency ?? stored.currency };
  // Reading a cell tidies its spaces, so spaces alone are no difference.
  const bare = (text: string | null): string | undefined => text?.replace(/\s+/g, ' ').normalize();
  return fieldsOf(kind).flatMap((field) => {
    const [name] = field;
    if (given[name] === undefined) return [];
    const [was, is] = [textOf(field, stored, language), textOf(field, wanted, language)];
    return bare(was) === bare(is) ? [] : { field: name, before: was, after: is };
  });
}

/** Reads the record before and after `write`, so that the changes are those that were really made. */
export async function changesBy<Kind extends ImportKind>(
  tx: Transaction,
  kind: Kind,
  read: () => Promise<ExportedRow<Kind>[]>,
  write: () => Promise<unknown>,
): Promise<RowChange[]> {
  const [before = {}] = await read();
  await write();
  const [after = {}] = await read();
  return changesBetween(tx, kind, before, after);
}
