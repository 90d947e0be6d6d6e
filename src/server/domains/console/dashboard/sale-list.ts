import { and, asc, countDistinct, desc, eq, sql, type SQL } from 'drizzle-orm';
import type { SalePage, SaleQuery } from '../../../../shared/console/dashboard/schemas';
import { sumOf } from '../../../../shared/money';
import { organizationIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import type { Cursor } from '../../../platform/db/cursor';
import { uuidArray } from '../../../platform/db/uuid-array';
import { filter, listPage, matching, type Rows } from '../../../platform/lists';
import { ledgerLines } from '../../../schema/ledger';
import { organizations } from '../../../schema/organizations';
import { products } from '../../../schema/products';
import { reservations } from '../../../schema/reservations';
import { stateOfTotals } from './count-totals';
import { periodOf } from './period';
import { isSaleIn, netSales, revenue } from './sale-lines';
import { UNCOUNTED_ENTRIES } from './totals-sql';

type Sums = (SalePage['sums'][number] & { entries: number })[];

const { at, currency, entryId, reservationId } = ledgerLines;
const name = sql<string>`coalesce(${products.name}, substr(${ledgerLines.note}, 12))`;
const isItsReservation = eq(reservations.id, reservationId);
const isItsProduct = eq(products.id, reservations.productId);

function selectSales(tx: Transaction, where: SQL | undefined): Rows<SalePage['items'][number]> {
  return tx.db
    .select({
      id: entryId,
      date: sql<string>`(${at} at time zone ${tx.settings.timeZone})::date::text`,
      reservationId,
      reference: reservations.reference,
      name,
      organization: { id: organizations.id, name: organizations.name },
      channel: reservations.channel,
      currency,
      netSales,
      revenue,
    })
    .from(ledgerLines)
    .innerJoin(organizations, eq(organizations.id, ledgerLines.organizationId))
    .leftJoin(reservations, isItsReservation)
    .leftJoin(products, isItsProduct)
    .where(where)
    .groupBy(
      entryId,
      at,
      ledgerLines.note,
      reservationId,
      currency,
      reservations.id,
      products.id,
      organizations.id,
    );
}

function sumsFromLedger({ db }: Transaction, where: SQL | undefined): Promise<Sums> {
  return db
    .select({ currency, netSales, revenue, entries: countDistinct(entryId) })
    .from(ledgerLines)
    .leftJoin(reservations, isItsReservation)
    .leftJoin(products, isItsProduct)
    .where(where)
    .groupBy(currency)
    .orderBy(currency);
}

/** The stored totals, and the lines that they do not include yet. */
function sumsFromTotals(tx: Transaction, query: SaleQuery): Promise<Sums> {
  const { from, to } = periodOf(tx, query);
  const code = sql<Sums[number]['currency']>`currency`;
  return tx.db
    .select({
      currency: code,
      netSales: sql`sum(net_sales)`.mapWith(Number),
      revenue: sql`sum(revenue)`.mapWith(Number),
      entries: sql`sum(entries)`.mapWith(Number),
    })
    .from(
      sql`(
        select day, currency, key as channel, net_sales, revenue, entries from sales_totals
        where part = 'channel' and span = 'day'
        union all
        select day, currency, channel, net_sales, revenue, entries from (${UNCOUNTED_ENTRIES}) uncounted
      ) sales`,
    )
    .where(
      and(
        sql`day between ${from} and ${to}`,
        filter(code, query.currency),
        filter(sql`channel`, query.channel),
      ),
    )
    .groupBy(code)
    .orderBy(code);
}

export async function listSales(
  tx: Transaction,
  query: SaleQuery & { cursor?: Cursor },
): Promise<SalePage> {
  const { page, pageSize, sort } = query;
  const isInPeriod = isSaleIn(tx, periodOf(tx, query));
  // The stored totals cannot be divided by these filters.
  const narrowing = and(
    filter(ledgerLines.organizationId, query.organizationId),
    filter(reservations.productId, query.productId),
    filter(reservations.agentId, query.agentId),
    filter(products.destinationId, query.destinationId),
    matching(sql`fold(concat_ws(' ', ${reservations.reference}, ${name}))`, query.q),
  );
  const where = and(
    isInPeriod,
    filter(currency, query.currency),
    filter(reservations.channel, query.channel),
    narrowing,
  );
  const isStored = !narrowing && !organizationIdOf(tx) && (await stateOfTotals(tx)) !== 'unusable';
  const sums = await (isStored ? sumsFromTotals(tx, query) : sumsFromLedger(tx, where));

  // An export reads every row.
  if (query.cursor) {
    const options = { query, sorts: { date: at, netSales }, id: entryId };
    return { sums, ...(await listPage(tx, selectSales(tx, where), options)) };
  }

  const total = sumOf(sums.map(({ entries }) => entries));
  const offset = (page - 1) * pageSize;
  if (offset >= total) return { sums, total, items: [] };
  const direction = sort.startsWith('-') ? desc : asc;
  const order = [direction(sort.endsWith('date') ? at : netSales), direction(entryId)];
  // The page's entries are picked first, so that only they are joined with their names.
  const picked = await tx.db
    .select({ entryId, at: sql<string>`${at}::text` })
    .from(ledgerLines)
    .leftJoin(reservations, isItsReservation)
    .leftJoin(products, isItsProduct)
    .where(where)
    .groupBy(at, entryId)
    .orderBy(...order)
    .limit(pageSize)
    .offset(offset);
  const isPicked = sql`${at} = any (${`{${picked.map((row) => row.at).join()}}`}::timestamptz[])
    and ${entryId} = any (${uuidArray(picked.map((row) => row.entryId))})`;
  return { sums, total, items: await selectSales(tx, and(isInPeriod, isPicked)).orderBy(...order) };
}
