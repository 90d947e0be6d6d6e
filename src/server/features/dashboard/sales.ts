import { and, eq, gte, lt, sql, type SQL } from 'drizzle-orm';
import type { Channel } from '../../../shared/channels';
import { addDays, countDays, eachDate, instantAt } from '../../../shared/dates';
import type {
  Dashboard,
  DashboardQuery,
  SalePage,
  SaleQuery,
} from '../../../shared/features/dashboard/schemas';
import type { Days } from '../../../shared/features/quota/schemas';
import { CURRENCIES, sumOf } from '../../../shared/money';
import { organizationIdOf, owned } from '../../platform/actor';
import type { Transaction } from '../../platform/context';
import { filter, listPage, matching } from '../../platform/lists';
import { todayOf } from '../../platform/today';
import { destinations } from '../../schema/destinations';
import { ledgerLines } from '../../schema/ledger';
import { organizations } from '../../schema/organizations';
import { products } from '../../schema/products';
import { reservations } from '../../schema/reservations';

/** Sales as the ledger has them: on the day on which they were made, changed or taken back. */

const TOP = 8;

export function periodOf(tx: Transaction, { from, to = todayOf(tx) }: DashboardQuery): Days {
  return { from: from ?? addDays(to, -29), to };
}

function dayOf({ settings }: Transaction): SQL<string> {
  return sql`(${ledgerLines.at} at time zone ${sql.raw(`'${settings.timeZone}'`)})::date::text`;
}

/** The price of the goods: what guests were charged, less their share of the fee. */
const netSales =
  sql`coalesce(sum(${ledgerLines.amount}) filter (where ${ledgerLines.account} = 'GUEST_BALANCE' or ${ledgerLines.isGuestsShare}), 0)`.mapWith(
    Number,
  );
const revenue =
  sql`coalesce(-sum(${ledgerLines.amount}) filter (where ${ledgerLines.account} in ('COMMISSION', 'FEE', 'PLANS')), 0)`.mapWith(
    Number,
  );

function isIn(tx: Transaction, { from, to }: Days): SQL | undefined {
  const startOf = (date: string): Date => instantAt(date, '00:00', tx.settings.timeZone);
  return and(
    owned(tx, ledgerLines.organizationId),
    // A SaaS package is the platform's revenue, and no sale of a supplier's.
    organizationIdOf(tx)
      ? sql`${ledgerLines.event} = 'SALE'`
      : sql`${ledgerLines.event} in ('SALE', 'PLAN')`,
    gte(ledgerLines.at, startOf(from)),
    lt(ledgerLines.at, startOf(addDays(to, 1))),
  );
}

export async function listSales(tx: Transaction, query: SaleQuery): Promise<SalePage> {
  const { currency, reservationId } = ledgerLines;
  const name = sql<string>`coalesce(${products.name}, substr(${ledgerLines.note}, 12))`;
  const where = and(
    isIn(tx, periodOf(tx, query)),
    filter(currency, query.currency),
    filter(ledgerLines.organizationId, query.organizationId),
    filter(reservations.channel, query.channel),
    filter(reservations.productId, query.productId),
    filter(products.destinationId, query.destinationId),
    matching(sql`fold(concat_ws(' ', ${reservations.reference}, ${name}))`, query.q),
  );
  const isItsReservation = eq(reservations.id, reservationId);
  const isItsProduct = eq(products.id, reservations.productId);
  const id = sql<string>`${ledgerLines.entryId}::text`;
  const rows = tx.db
    .select({
      id,
      date: dayOf(tx),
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
      ledgerLines.entryId,
      ledgerLines.at,
      ledgerLines.note,
      reservationId,
      currency,
      reservations.id,
      products.id,
      organizations.id,
    );
  return {
    sums: await tx.db
      .select({ currency, netSales, revenue })
      .from(ledgerLines)
      .leftJoin(reservations, isItsReservation)
      .leftJoin(products, isItsProduct)
      .where(where)
      .groupBy(currency)
      .orderBy(currency),
    ...(await listPage(tx, rows, { query, sorts: { date: ledgerLines.at, netSales }, id })),
  };
}

/** Days, or for a long period weeks or runs of four. */
function stepsOf({ from, to }: Days): Days[] {
  const length = countDays(from, to);
  const size = length <= 45 ? 1 : length <= 190 ? 7 : 28;
  return eachDate(from, to)
    .filter((_, index) => index % size === 0)
    .map((start) => ({ from: start, to: [addDays(start, size - 1), to].sort()[0] ?? to }));
}

function topOf<Row extends { amount: number }>(
  rows: Row[],
  about: (row: Row) => { id: string; name: string } | null,
): { id: string; name: string; amount: number }[] {
  const sums = new Map<string, { id: string; name: string; amount: number }>();
  for (const row of rows) {
    const key = about(row);
    if (key) sums.set(key.id, { ...key, amount: (sums.get(key.id)?.amount ?? 0) + row.amount });
  }
  return [...sums.values()]
    .filter(({ amount }) => amount !== 0)
    .sort((a, b) => b.amount - a.amount)
    .slice(0, TOP);
}

export async function salesOf(
  tx: Transaction,
  period: Days,
  previous: Days,
): Promise<NonNullable<Dashboard['sales']>> {
  const { currency } = ledgerLines;
  const isAdmin = !organizationIdOf(tx);
  const daily = await tx.db
    .select({ currency, day: dayOf(tx), netSales, revenue })
    .from(ledgerLines)
    .where(isIn(tx, { from: previous.from, to: period.to }))
    .groupBy(currency, dayOf(tx));
  const parts = await tx.db
    .select({
      currency,
      channel: reservations.channel,
      amount: netSales,
      product: { id: products.id, name: products.name },
      organization: { id: organizations.id, name: organizations.name },
      destination: { id: destinations.id, name: destinations.name },
    })
    .from(ledgerLines)
    .innerJoin(reservations, eq(reservations.id, ledgerLines.reservationId))
    .innerJoin(products, eq(products.id, reservations.productId))
    .innerJoin(organizations, eq(organizations.id, products.organizationId))
    .leftJoin(destinations, eq(destinations.id, products.destinationId))
    .where(isIn(tx, period))
    .groupBy(currency, reservations.channel, products.id, organizations.id, destinations.id);

  const back = -countDays(period.from, period.to);
  return CURRENCIES.filter((code) => daily.some((row) => row.currency === code)).map((code) => {
    const total = (figure: 'netSales' | 'revenue', { from, to }: Days): number =>
      sumOf(
        daily.map((row) =>
          row.currency === code && from <= row.day && row.day <= to ? row[figure] : 0,
        ),
      );
    const compared = (figure: 'netSales' | 'revenue'): { now: number; before: number } => ({
      now: total(figure, period),
      before: total(figure, previous),
    });
    const own = parts.filter((row) => row.currency === code);
    return {
      currency: code,
      netSales: compared('netSales'),
      revenue: isAdmin ? compared('revenue') : null,
      overTime: stepsOf(period).map((step) => ({
        ...step,
        amount: total('netSales', step),
        before: total('netSales', { from: addDays(step.from, back), to: addDays(step.to, back) }),
      })),
      byChannel: topOf(own, ({ channel }) => ({ id: channel, name: '' })).map(({ id, amount }) => ({
        channel: id as Channel,
        amount,
      })),
      byProduct: topOf(own, (row) => row.product),
      byOrganization: isAdmin ? topOf(own, (row) => row.organization) : [],
      byDestination: isAdmin ? topOf(own, (row) => row.destination) : [],
    };
  });
}
