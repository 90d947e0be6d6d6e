import { and, eq, like, or, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type { Bin, BinQuery } from '../../../../shared/payments/bins/schemas';
import type { RoutedCard } from '../../../../shared/payments/terminals/route-card';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { type BankRow, banks, type BinRow, bins } from '../../../schema/cards';

type Row = { row: BinRow; bank: BankRow | null };

export const binSpan = sql`card_span(${bins.prefix}, ${bins.prefixEnd})`;

export function rangeName({ prefix, prefixEnd }: Pick<BinRow, 'prefix' | 'prefixEnd'>): string {
  return prefixEnd ? `${prefix}–${prefixEnd}` : prefix;
}

function selectBins(tx: Transaction, where: SQL | undefined): Rows<Row> {
  return tx.db
    .select({ row: bins, bank: banks })
    .from(bins)
    .leftJoin(banks, eq(banks.id, bins.bankId))
    .where(where);
}

function present({ row, bank }: Row): Bin & Pick<Row, 'bank'> {
  return { ...row, bank, name: rangeName(row) };
}

function holdsCard(digits: string): SQL | undefined {
  const lengths = [6, 7, 8].filter((length) => length <= digits.length);
  return or(
    ...lengths.map((length) => sql`${binSpan} && card_span(${digits.slice(0, length)}, null)`),
  );
}

export async function listBins(tx: Transaction, query: BinQuery): Promise<Page<Bin>> {
  const issuer = sql`coalesce(${banks.name}, ${bins.issuer})`;
  const digits = query.q?.replace(/[\s-]/g, '') ?? '';
  const searched = /^\d+$/.test(digits)
    ? or(like(bins.prefix, `${digits}%`), holdsCard(digits))
    : matching(sql`fold(concat_ws(' ', ${banks.name}, ${bins.issuer}, ${bins.scheme}))`, query.q);
  const where = and(
    searched,
    filter(bins.bankId, query.bankId),
    filter(bins.type, query.type),
    filter(bins.commercial, query.commercial),
  );
  const { items, total } = await listPage(tx, selectBins(tx, where), {
    query,
    sorts: {
      prefix: bins.prefix,
      issuer: alphabetical(issuer),
      scheme: bins.scheme,
      type: bins.type,
    },
    id: bins.id,
    nullsLast: true,
  });
  return { items: items.map(present), total };
}

export async function getBin(tx: Transaction, id: string): Promise<Bin> {
  return present(found(await selectBins(tx, eq(bins.id, id))));
}

/** The longest match wins. */
export async function findCard(
  tx: Transaction,
  digits: string,
): Promise<(Bin & RoutedCard) | undefined> {
  const matches = (await selectBins(tx, holdsCard(digits))).map(present);
  return matches.sort((a, b) => b.prefix.length - a.prefix.length)[0];
}
