import { and, eq, gte, isNull, lt, or, sql } from 'drizzle-orm';
import { addDays, instantAt } from '../../../../shared/dates';
import { headingOf } from '../../../../shared/headings';
import type { Language } from '../../../../shared/language';
import type { EndOfDay, Taking } from '../../../../shared/payments/cash/drawer-schemas';
import type { Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { alphabetical } from '../../../platform/lists';
import type { Cell, Sheet } from '../../../platform/sheets/sheet';
import { drawers } from '../../../schema/cash';
import { findOrganization } from '../../suppliers/organizations/record';
import { drawersWhere } from './queries';

/**
 * What the supplier itself took. Money that the platform or an agent holds is on their accounts. A
 * transfer on an agent's or a reseller's account counts on its date, and not again when it is spread.
 */
function takingsOf(
  tx: Transaction,
  organizationId: string,
  date: string,
  start: Date,
  end: Date,
): Promise<Taking[]> {
  return rowsOf<Taking>(
    tx.db,
    sql`
    with flows as (
      select case when method <> 'ONLINE' then author_name end as person,
        case when method <> 'ONLINE' then author_id end as person_id,
        method, kind, flow.currency, flow.amount * case kind when 'PAYMENT' then 1 else -1 end as amount,
        method = 'CASH' and not exists (select from drawer_moves where payment_id = payments.id) as is_outside
      from payments, lateral (values
        (coalesce(tender ->> 'currency', currency), coalesce((tender ->> 'handed')::bigint, amount)),
        (tender #>> '{change,currency}', -(tender #>> '{change,amount}')::bigint)
      ) flow (currency, amount)
      where organization_id = ${organizationId} and collector = 'SUPPLIER' and flow.amount is not null
        and created_at >= ${start.toISOString()} and created_at < ${end.toISOString()}
        and method <> 'ACCOUNT'
      union all
      select author_name, author_id, method, case when amount < 0 then 'PAYMENT' else 'REFUND' end,
        currency, -amount, method = 'CASH' and drawer_id is null
      from account_entries where organization_id = ${organizationId} and date = ${date} and method is not null
    )
    select person, method, currency, sum(amount)::float8 as net,
      coalesce(sum(amount) filter (where kind = 'PAYMENT'), 0)::float8 as taken,
      coalesce(-sum(amount) filter (where kind = 'REFUND'), 0)::float8 as refunded,
      coalesce(sum(amount) filter (where is_outside), 0)::float8 as "outsideDrawers"
    from flows group by person, person_id, method, currency
    order by person is null, ${alphabetical(sql`person`)}, person_id, method, currency`,
  );
}

export async function readEndOfDay(
  tx: Transaction,
  organizationId: string,
  date: string,
): Promise<EndOfDay> {
  await findOrganization(tx, organizationId);
  const start = instantAt(date, '00:00', tx.settings.timeZone);
  const end = instantAt(addDays(date, 1), '00:00', tx.settings.timeZone);
  return {
    takings: await takingsOf(tx, organizationId, date, start, end),
    drawers: await drawersWhere(
      tx,
      and(
        eq(drawers.organizationId, organizationId),
        lt(drawers.openedAt, end),
        or(isNull(drawers.closedAt), gte(drawers.closedAt, start)),
      ),
    ),
  };
}

const TAKING_AMOUNTS = ['taken', 'refunded', 'net', 'outsideDrawers'] as const;
export const DRAWER_AMOUNTS = [
  'float',
  'takings',
  'expenses',
  'handedOver',
  'expected',
  'counted',
  'difference',
] as const;

/** Takings and drawers have columns of their own, so that no column's sum counts the same cash twice. */
export function endOfDaySheet(date: string, day: EndOfDay, language: Language): Sheet {
  const money = (amount: number | null): Cell => (amount === null ? null : { money: amount });
  const columns = ['date', 'kind', 'person', 'method', 'currency'] as const;
  const takings = day.takings.map((taking): Cell[] => [
    ...[{ date }, headingOf('takings', language), taking.person, taking.method, taking.currency],
    ...TAKING_AMOUNTS.map((name) => money(taking[name])),
    ...DRAWER_AMOUNTS.map(() => null),
  ]);
  const shifts = day.drawers.flatMap(({ name: person, sums }) =>
    sums.map((sum): Cell[] => [
      ...[{ date }, headingOf('drawer', language), person, 'CASH', sum.currency],
      ...TAKING_AMOUNTS.map(() => null),
      ...DRAWER_AMOUNTS.map((name) => money(sum[name])),
    ]),
  );
  return {
    name: date,
    headings: [...columns, ...TAKING_AMOUNTS, ...DRAWER_AMOUNTS].map((name) =>
      headingOf(name, language),
    ),
    rows: [...takings, ...shifts],
  };
}
