import { and, eq, gte, lt, sql, type SQL } from 'drizzle-orm';
import type { Channel } from '../../../../shared/channels';
import { addDays, countDays, eachDate, instantAt } from '../../../../shared/dates';
import type {
  Dashboard,
  DashboardQuery,
  SalePage,
  SaleQuery,
} from '../../../../shared/console/dashboard/schemas';
import type { Days } from '../../../../shared/offer/quota/schemas';
import { CURRENCIES, type Currency, sumOf } from '../../../../shared/money';
import { organizationIdOf, owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { filter, listPage, matching } from '../../../platform/lists';
import { todayOf } from '../../../platform/today';
import { ledgerLines } from '../../../schema/ledger';
import { organizations } from '../../../schema/organizations';
import { products } from '../../../schema/products';
import { reservations } from '../../../schema/reservations';

/** Sales as the ledger has them: on the day on which they were made, changed or taken back. */

const TOP = 8;

export function periodOf(tx: Transaction, { from, to = todayOf(tx) }: DashboardQuery): Days {
  return { from: from ?? addDays(to, -29), to };
}

function dayOf({ settings }: Transaction): SQL<string> {
  return sql`(${ledgerLines.at} at time zone ${sql.raw(`'${settings.timeZone}'`)})::date`;
}

/** The price of the goods: what guests were charged, less their share of the fee. */
const IS_NET_SALE = sql`(${ledgerLines.account} = 'GUEST_BALANCE' or ${ledgerLines.isGuestsShare})`;
const netSales = sql`coalesce(sum(${ledgerLines.amount}) filter (where ${IS_NET_SALE}), 0)`.mapWith(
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
    // A charge for a SaaS package is the platform's revenue, and does not count as a supplier's
    // sale.
    organizationIdOf(tx)
      ? sql`${ledgerLines.event} = 'SALE'`
      : sql`${ledgerLines.event} in ('SALE', 'PLAN')`,
    sql`${ledgerLines.account} <> 'SUPPLIER_EARNINGS'`,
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
      date: sql<string>`${dayOf(tx)}::text`,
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

/**
 * Divides the period into days. A longer period is divided into weeks, or into blocks of four
 * weeks.
 */
function stepsOf({ from, to }: Days): Days[] {
  const length = countDays(from, to);
  const size = length <= 45 ? 1 : length <= 190 ? 7 : 28;
  return eachDate(from, to)
    .filter((_, index) => index % size === 0)
    .map((start) => ({ from: start, to: [addDays(start, size - 1), to].sort()[0] ?? to }));
}

interface Share {
  currency: Currency;
  part: 'channel' | 'product' | 'organization' | 'destination';
  id: string;
  name: string;
  amount: number;
}

/**
 * The channels, products, organizations and destinations with the largest net sales in each
 * currency. Names are looked up only for these.
 */
async function topShares(tx: Transaction, period: Days): Promise<Share[]> {
  // With less memory, PostgreSQL would group a month of the whole platform's sales on the disk.
  await tx.db.execute(sql`set local work_mem = '32MB'`);
  const shares = await rowsOf<Share>(
    tx.db,
    sql`
    with by_product as (
      select ${ledgerLines.currency}, channel, product_id, sum(amount) as amount
      from ${ledgerLines} join reservations on reservations.id = reservation_id
      where ${isIn(tx, period)} and ${IS_NET_SALE} group by 1, 2, 3
    ), parts as (
      select currency, sum(amount) as amount,
        case when grouping(channel) = 0 then 'channel' when grouping(product_id) = 0 then 'product'
          when grouping(organization_id) = 0 then 'organization' else 'destination' end as part,
        channel, coalesce(product_id, organization_id, destination_id) as record
      from by_product join products on products.id = product_id
      group by currency, grouping sets (channel, product_id, organization_id, destination_id)
    ), ranked as (
      select *, row_number() over (partition by currency, part order by amount desc, channel, record) as place
      from parts where amount <> 0 and coalesce(channel, record::text) is not null
    )
    select currency, part, coalesce(channel, record::text) as id, amount, coalesce(
      (select name from products where id = record), (select name from organizations where id = record),
      (select name from destinations where id = record), '') as name
    from ranked where place <= ${TOP} order by place`,
  );
  return shares.map((share) => ({ ...share, amount: Number(share.amount) }));
}

export async function salesOf(
  tx: Transaction,
  period: Days,
  previous: Days,
): Promise<NonNullable<Dashboard['sales']>> {
  const { currency } = ledgerLines;
  const isAdmin = !organizationIdOf(tx);
  const daily = await tx.db
    .select({ currency, day: sql<string>`${dayOf(tx)}::text`, netSales, revenue })
    .from(ledgerLines)
    .where(isIn(tx, { from: previous.from, to: period.to }))
    .groupBy(currency, dayOf(tx));
  const shares = await topShares(tx, period);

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
    const top = (part: Share['part']): Share[] =>
      shares.filter((row) => row.currency === code && row.part === part);
    return {
      currency: code,
      netSales: compared('netSales'),
      revenue: isAdmin ? compared('revenue') : null,
      overTime: stepsOf(period).map((step) => ({
        ...step,
        amount: total('netSales', step),
        before: total('netSales', { from: addDays(step.from, back), to: addDays(step.to, back) }),
      })),
      byChannel: top('channel').map(({ id, amount }) => ({
        channel: id as Channel,
        amount,
      })),
      byProduct: top('product'),
      byOrganization: isAdmin ? top('organization') : [],
      byDestination: isAdmin ? top('destination') : [],
    };
  });
}
