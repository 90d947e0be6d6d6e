import { IMPORT_FIELDS, type ImportKind, type Values } from '../../../shared/console/imports/kinds';
import type { Finding } from '../../../shared/message';
import { fold } from '../../../shared/text';
import { yieldingToRequests } from '../../platform/yield-to-requests';
import type { Context } from '../../platform/context';
import { type Importer, type ReadRow, sameAsRow } from './importer';
import { identify, NAMING_FIELDS } from './look-up';

const NAMES_AT_ONCE = 200;

export const keyText = (parts: unknown[]): string =>
  JSON.stringify(parts.map((part) => (typeof part === 'string' ? fold(part) : part)));

/** Gives the first row about each record, with its `named` values, and refuses the later ones. */
export async function withoutDuplicates<Kind extends ImportKind>(
  context: Context,
  kind: Kind,
  { keyOf, otherKeyOf }: Importer<Kind>,
  rows: Omit<ReadRow<Kind>, 'named'>[],
  refuse: (row: { number: number }, fault: Finding) => void,
): Promise<ReadRow<Kind>[]> {
  const naming = NAMING_FIELDS.filter((field) => field in IMPORT_FIELDS[kind]);
  const textIn = ({ values }: { values: Values<Kind> }, field: string): string =>
    (values as Record<string, string>)[field] ?? '';
  const ids = new Map<string, string>();
  for (const field of naming) {
    const texts = [...new Set(rows.map((row) => textIn(row, field)))];
    for (let start = 0; start < texts.length; start += NAMES_AT_ONCE)
      await context.transaction(async (tx) => {
        for (const text of texts.slice(start, start + NAMES_AT_ONCE))
          ids.set(`${field} ${text}`, await identify(tx, field, text));
      });
  }

  const seen = new Map<string, number>();
  const kept = [];
  const yieldIfDue = yieldingToRequests();
  for (const row of rows) {
    await yieldIfDue();
    const values =
      naming.length === 0
        ? row.values
        : {
            ...row.values,
            ...Object.fromEntries(
              naming.map((field) => [field, ids.get(`${field} ${textIn(row, field)}`)]),
            ),
          };
    const keys = [keyOf(values), otherKeyOf?.(values)].flatMap((key) => (key ? keyText(key) : []));
    const earlier = keys.map((key) => seen.get(key)).find(Boolean);
    if (earlier) refuse(row, { message: sameAsRow({ row: earlier }) });
    else {
      for (const key of keys) seen.set(key, row.number);
      kept.push({ number: row.number, values: row.values, named: values });
    }
  }
  return kept;
}
