import { randomUUID } from 'node:crypto';
import { and, ne, sql } from 'drizzle-orm';
import type { BinFields } from '../../../../shared/payments/bins/schemas';
import { defineMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { insertMany, rowsOf } from '../../../platform/db/rows';
import {
  createRecord,
  deleteRecord,
  lockRow,
  type RecordKind,
  updateRecord,
} from '../../../platform/edit-record';
import { type HistorySubject, recordHistories, type Snapshot } from '../../../platform/history';
import { created } from '../../../platform/records';
import { conflict } from '../../../platform/refusal';
import { lockTable } from '../../../platform/trees';
import { banks, type BinRow, bins } from '../../../schema/cards';
import { chosenBank } from '../banks/banks';
import { binSpan, rangeName } from './queries';

export const rangeOverlaps = defineMessage<{ range: string }>('range_overlaps', {
  en: ({ range }) => `This overlaps ${range}, which has as many digits.`,
  tr: ({ range }) => `Bu aralık, aynı sayıda haneli ${range} ile çakışıyor.`,
});

function aboutBin(row: BinRow): HistorySubject {
  return { subject: 'Bin', id: row.id, name: rangeName(row), organizationId: null };
}

function snapshotOf(
  { prefix, prefixEnd, issuer, scheme, type, commercial }: BinFields,
  bank: string | null | undefined,
): Snapshot {
  return { prefix, prefixEnd, bank, issuer, scheme, type, commercial };
}

const binKind: RecordKind<typeof bins> = {
  table: bins,
  lock: (tx, id) => lockRow(tx, bins, id),
  about: aboutBin,
  snapshot: async (tx, row) => snapshotOf(row, await chosenBank(tx, row.bankId)),
};

/** Refuses an overlap. A range that ends where it starts is stored as a single prefix. */
async function checked(tx: Transaction, input: BinFields, id?: string): Promise<BinFields> {
  await lockTable(tx, bins);
  await chosenBank(tx, input.bankId);
  const [other] = await tx.db
    .select()
    .from(bins)
    .where(
      and(
        sql`${binSpan} && card_span(${input.prefix}, ${input.prefixEnd})`,
        id ? ne(bins.id, id) : undefined,
      ),
    )
    .limit(1);
  if (other) {
    const message = rangeOverlaps({ range: rangeName(other) });
    throw conflict(message, [
      { path: 'prefix', message, fix: `/payments/bins/${other.id}/editor` },
    ]);
  }
  return { ...input, prefixEnd: input.prefixEnd === input.prefix ? null : input.prefixEnd };
}

export async function createBin(tx: Transaction, input: BinFields): Promise<string> {
  return (await createRecord(tx, binKind, await checked(tx, input))).id;
}

export async function updateBin(
  tx: Transaction,
  id: string,
  input: BinFields & { version: number },
): Promise<void> {
  await lockTable(tx, bins);
  await updateRecord(tx, binKind, id, input, () => checked(tx, input, id));
}

export async function deleteBin(tx: Transaction, id: string): Promise<void> {
  await deleteRecord(tx, binKind, id);
}

/** The prefixes of the inputs that overlap a stored range. */
export async function overlapping({ db }: Transaction, inputs: BinFields[]): Promise<Set<string>> {
  const ranges = JSON.stringify(
    inputs.map(({ prefix, prefixEnd }) => ({ first: prefix, last: prefixEnd })),
  );
  const rows = await rowsOf<{ first: string }>(
    db,
    sql`select first
    from jsonb_to_recordset(${ranges}::text::jsonb) wanted (first text, last text),
      lateral (select from ${bins} where ${binSpan} && card_span(first, last) offset 0) other`,
  );
  return new Set(rows.map(({ first }) => first));
}

/** The caller holds the table's lock, and has checked that no range overlaps another. */
export async function addBins(tx: Transaction, inputs: BinFields[]): Promise<void> {
  if (inputs.length === 0) return;
  const rows = inputs.map((input) => ({ ...input, ...created(tx), id: randomUUID(), version: 1 }));
  await insertMany(tx.db, bins, rows);
  const names = new Map((await tx.db.select().from(banks)).map(({ id, name }) => [id, name]));
  await recordHistories(
    tx,
    rows.map((row) => [
      aboutBin(row),
      { action: 'create', after: snapshotOf(row, names.get(row.bankId ?? '')) },
    ]),
  );
}
