import { isDeepStrictEqual } from 'node:util';
import { sql } from 'drizzle-orm';
import { z } from 'zod';
import type { ImportKind, Values } from '../../../shared/console/imports/kinds';
import type { ImportOptions, RowChange, RowOutcome } from '../../../shared/console/imports/schemas';
import { defineMessage, type Finding } from '../../../shared/message';
import { validate } from '../../../shared/validation';
import type { Transaction } from '../../platform/context';
import { findingsIn, invalid } from '../../platform/refusal';
import type { ResourceClaim, Span } from '../../../shared/offer/resources/fleet';

export interface ReadRow<Kind extends ImportKind> {
  number: number;
  values: Values<Kind>;
  /** The values with an id in place of each name of a partner, destination, website or organization. */
  named: Values<Kind>;
}

export interface RowResult {
  number: number;
  outcome: RowOutcome;
  faults: Finding[];
  /** Where the row differs from the stored record. */
  changes?: RowChange[];
  /** The keys by which a later row could find what this row wrote. See `readsOf`. */
  wrote?: string[];
  /** What the row took of something that is limited, such as the seats of one pool. */
  took?: { of: string; amount: number }[];
  /** What the row's reservation claimed of resources. */
  claimed?: ResourceClaim[];
}

export type Applied = Omit<RowResult, 'number' | 'faults'> & { faults?: Finding[] };

/** A preview or an import, as its rows see it. */
export interface Pass {
  options: ImportOptions;
  /** A preview's writes are rolled back, so a preview may skip a write that cannot fail. */
  isPreview: boolean;
  /** The rows are a preview's earlier ones, applied again for the sake of later rows. */
  isReplay?: boolean;
  /** How much a preview's earlier batches `took`, and gave back when they were rolled back. */
  takenEarlier: (of: string) => number;
  /** Likewise, what they `claimed` during a span. */
  claimedEarlier?: (span: Span) => ResourceClaim[];
}

/** One kind of import. Its `keyOf`, `otherKeyOf` and `groupOf` are given a row's `named` values. */
export interface Importer<Kind extends ImportKind> {
  /** Two rows with the same key are about the same record, and the later row is refused. */
  keyOf: (values: Values<Kind>) => unknown[];
  /** A second way in which a row may find its record. */
  otherKeyOf?: (values: Values<Kind>) => unknown[] | undefined;
  /** Rows with one group are in one batch, because they are saved together. */
  groupOf?: (values: Values<Kind>) => unknown[];
  /** The keys that a row looks up. Before a preview tries the row, it applies the earlier rows that `wrote` them. */
  readsOf?: (row: ReadRow<Kind>) => string[];
  /** Puts the rows in the order in which they can be applied, and may refuse some. */
  arrange?: (
    rows: ReadRow<Kind>[],
    refuse: (row: ReadRow<Kind>, fault: Finding) => void,
  ) => ReadRow<Kind>[] | Promise<ReadRow<Kind>[]>;
  batchSize?: number;
  apply: (tx: Transaction, rows: ReadRow<Kind>[], pass: Pass) => Promise<RowResult[]>;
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

export async function applyRow(
  tx: Transaction,
  { number }: { number: number },
  work: () => Promise<Applied>,
): Promise<RowResult> {
  const tried = await attempt(tx, work);
  return 'faults' in tried
    ? refused({ number }, tried.faults)
    : { number, faults: [], ...tried.result };
}

export function rowByRow<Kind extends ImportKind>(
  work: (tx: Transaction, values: Values<Kind>, pass: Pass) => Promise<Applied>,
): Importer<Kind>['apply'] {
  return async (tx, rows, pass) => {
    const results: RowResult[] = [];
    for (const row of rows) results.push(await applyRow(tx, row, () => work(tx, row.values, pass)));
    return results;
  };
}

/** Rows by a key, in the order in which each key first appears. */
export function grouped<Row, Key>(rows: Row[], keyOf: (row: Row) => Key): Map<Key, Row[]> {
  const groups = new Map<Key, Row[]>();
  for (const row of rows) {
    const key = keyOf(row);
    const group = groups.get(key) ?? [];
    group.push(row);
    groups.set(key, group);
  }
  return groups;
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
