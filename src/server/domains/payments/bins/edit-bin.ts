import { randomUUID } from 'node:crypto';
import { and, eq, ne, sql } from 'drizzle-orm';
import type { BinFields } from '../../../../shared/payments/bins/schemas';
import { defineMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { insertMany, rowsOf } from '../../../platform/db/rows';
import {
  type HistorySubject,
  recordHistories,
  recordHistory,
  type Snapshot,
} from '../../../platform/history';
import { created, edited } from '../../../platform/records';
import { checkVersion, conflict, found } from '../../../platform/refusal';
import { lockTable } from '../../../platform/trees';
import { banks, type BinRow, bins } from '../../../schema/cards';
import { chosenBank } from '../banks/queries';
import { binSpan, rangeName } from './queries';

export const rangeOverlaps = defineMessage<{ range: string }>('range_overlaps', {
  en: ({ range }) => `This overlaps ${range}, which has as many digits.`,
  tr: ({ range }) => `Bu aralık, aynı sayıda haneli ${range} ile çakışıyor.`,
});

export function aboutBin(row: BinRow): HistorySubject {
  return { subject: 'Bin', id: row.id, name: rangeName(row), organizationId: null };
}

async function snapshot(
  tx: Transaction,
  { prefix, prefixEnd, bankId, issuer, scheme, type, commercial }: BinFields,
): Promise<Snapshot> {
  return {
    prefix,
    prefixEnd,
    bank: await chosenBank(tx, bankId),
    issuer,
    scheme,
    type,
    commercial,
  };
}

/** A range of one is stored as a single prefix. */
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
  const row = found(
    await tx.db
      .insert(bins)
      .values({ ...(await checked(tx, input)), ...created(tx) })
      .returning(),
  );
  await recordHistory(tx, aboutBin(row), { action: 'create', after: await snapshot(tx, row) });
  return row.id;
}

export async function updateBin(
  tx: Transaction,
  id: string,
  input: BinFields & { version: number },
): Promise<void> {
  await lockTable(tx, bins);
  const before = found(await tx.db.select().from(bins).where(eq(bins.id, id)).for('update'));
  checkVersion(before, input);
  const changes = { ...(await checked(tx, input, id)), ...edited(tx, before) };
  const row = found(await tx.db.update(bins).set(changes).where(eq(bins.id, id)).returning());
  await recordHistory(tx, aboutBin(row), {
    action: 'update',
    before: await snapshot(tx, before),
    after: await snapshot(tx, row),
  });
}

export async function deleteBin(tx: Transaction, id: string): Promise<void> {
  const row = found(await tx.db.delete(bins).where(eq(bins.id, id)).returning());
  await recordHistory(tx, aboutBin(row), { action: 'delete', before: await snapshot(tx, row) });
}

/** The prefixes of those that overlap a stored range. */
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

/** The caller holds the table's lock, and has seen that none overlaps. */
export async function addBins(tx: Transaction, inputs: BinFields[]): Promise<void> {
  if (inputs.length === 0) return;
  const rows = inputs.map((input) => ({ ...input, ...created(tx), id: randomUUID(), version: 1 }));
  await insertMany(tx.db, bins, rows);
  const names = new Map((await tx.db.select().from(banks)).map(({ id, name }) => [id, name]));
  await recordHistories(
    tx,
    rows.map((row) => {
      const { prefix, prefixEnd, bankId, issuer, scheme, type, commercial } = row;
      return [
        aboutBin(row),
        {
          action: 'create',
          after: {
            prefix,
            prefixEnd,
            bank: names.get(bankId ?? ''),
            issuer,
            scheme,
            type,
            commercial,
          },
        },
      ];
    }),
  );
}
