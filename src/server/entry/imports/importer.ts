import { isDeepStrictEqual } from 'node:util';
import { sql } from 'drizzle-orm';
import { z } from 'zod';
import type { ImportKind, Values } from '../../../shared/console/imports/kinds';
import type { RowOutcome } from '../../../shared/console/imports/schemas';
import { defineMessage, type Finding } from '../../../shared/message';
import { validate } from '../../../shared/validation';
import type { Transaction } from '../../platform/context';
import { findingsIn, invalid } from '../../platform/refusal';

export interface ReadRow<Kind extends ImportKind> {
  number: number;
  values: Values<Kind>;
  /** Earlier rows that must be in place first, such as a destination's parent. */
  needs?: ReadRow<Kind>[];
}

export interface RowResult {
  number: number;
  outcome: RowOutcome;
  faults: Finding[];
}

export type Done = Exclude<RowOutcome, 'REFUSED'>;

/** One kind of import. */
export interface Importer<Kind extends ImportKind> {
  /** Two rows with the same key are about the same record, and the later row is refused. */
  keyOf: (values: Values<Kind>) => unknown[];
  /** A second way in which a row may find its record. */
  otherKeyOf?: (values: Values<Kind>) => unknown[] | undefined;
  /** Rows with one group share a transaction, so that a preview sees how they affect each other. */
  groupOf?: (values: Values<Kind>) => unknown[];
  /** Puts the rows in the order in which they can be applied, and may refuse some. */
  arrange?: (
    rows: ReadRow<Kind>[],
    refuse: (row: ReadRow<Kind>, fault: Finding) => void,
  ) => ReadRow<Kind>[];
  batchSize?: number;
  /** A preview's writes are rolled back, so a preview may skip a write that cannot fail. */
  apply: (tx: Transaction, rows: ReadRow<Kind>[], isPreview?: boolean) => Promise<RowResult[]>;
  /** The records with these ids, as rows that would import unchanged. */
  exportRows: (tx: Transaction, ids: string[]) => Promise<ExportedRow<Kind>[]>;
  example: ExportedRow<Kind>;
}

export type ExportedRow<Kind extends ImportKind> = {
  [Name in keyof Values<Kind>]?: Values<Kind>[Name] | null;
};

export function refused({ number }: { number: number }, faults: Finding[]): RowResult {
  return { number, outcome: 'REFUSED', faults };
}

/** If the work is refused, only its own writes are rolled back, and the transaction continues. */
export async function attempt<Result>(
  { db }: Transaction,
  work: () => Promise<Result>,
): Promise<{ result: Result } | { faults: Finding[] }> {
  await db.execute(sql`savepoint imported_row`);
  try {
    const result = await work();
    await db.execute(sql`release imported_row`);
    return { result };
  } catch (error) {
    const faults = findingsIn(error);
    await db.execute(sql`rollback to imported_row`);
    await db.execute(sql`release imported_row`);
    return { faults };
  }
}

export function rowByRow<Kind extends ImportKind>(
  work: (tx: Transaction, values: Values<Kind>) => Promise<Done>,
): Importer<Kind>['apply'] {
  return async (tx, rows) => {
    const results: RowResult[] = [];
    for (const row of rows) {
      const tried = await attempt(tx, () => work(tx, row.values));
      results.push(
        'faults' in tried
          ? refused(row, tried.faults)
          : { number: row.number, outcome: tried.result, faults: [] },
      );
    }
    return results;
  };
}

/** Validates a row with the same schema as the record's form. */
export function byRules<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const result = validate(schema, input);
  if (!result.ok) throw invalid(result.findings);
  return result.value;
}

/** The stored values, each replaced by the row's cell unless that cell is empty. */
export function overlaid<Stored extends object>(
  stored: Stored,
  cells: Partial<Record<keyof Stored, unknown>>,
): Stored {
  return {
    ...stored,
    ...Object.fromEntries(Object.entries(cells).filter(([, value]) => value !== undefined)),
  };
}

/** Whether a validated input differs from the stored record in any field. */
export function differs(input: object, stored: object): boolean {
  return Object.entries(input).some(
    ([name, value]) =>
      !isDeepStrictEqual(value ?? null, (stored as Record<string, unknown>)[name] ?? null),
  );
}

export function positionIn({
  latitude,
  longitude,
}: {
  latitude?: number;
  longitude?: number;
}): object | undefined {
  return (latitude ?? longitude) === undefined ? undefined : { latitude, longitude };
}

export const sameAsRow = defineMessage<{ row: number }>('duplicate_row', {
  en: ({ row }) => `This is about the same record as row ${row}.`,
  tr: ({ row }) => `Bu satır, ${row}. satırla aynı kayda ait.`,
});
