import { sql, type SQL } from 'drizzle-orm';
import type { Job, Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import {
  countedProducts,
  dashboardState,
  occupancyTotals,
  productSales,
  salesTotals,
  uncountedChanges,
} from '../../../schema/dashboard';
import {
  eachFigure,
  entriesAmong,
  FIGURES,
  POOL_OCCUPANCY,
  productSalesOf,
  totalsOf,
} from './totals-sql';

/**
 * Keeps the dashboards' totals. A sale never writes a total: a trigger notes the change
 * in `uncounted_changes`, and counting moves the notes into the totals. No day is ever final, so a
 * late commit or an imported sale counts like any other.
 */

const ADD_SALES = eachFigure((name) => `${name} = stored.${name} + excluded.${name}`);

/**
 * Counts the noted changes, or everything into empty tables. It is one statement, so the notes that
 * it removes and the rows that it reads are of the same moment.
 */
function counting(what: 'changes' | 'everything'): SQL {
  const ifChanges = (part: SQL, otherwise = sql``): SQL => (what === 'changes' ? part : otherwise);
  const lines = ifChanges(
    sql`id = any (array(select ledger_line_id from noted where ledger_line_id is not null))`,
    sql`true`,
  );
  const occupancy = ifChanges(sql`select * from noted where date is not null`, POOL_OCCUPANCY);
  return sql`
    with noted as (delete from ${uncountedChanges} returning *),
    state as (update ${dashboardState} set version = default returning version),
    sold as (${entriesAmong(lines)}),
    changed as (
      select id as product_id, destination_id from products
      ${ifChanges(sql`where id = any (array(select product_id from sold union select moved_product_id from noted))`)}
    ),
    moved as (
      select changed.*, counted.destination_id as former_id
      from changed join ${countedProducts} counted using (product_id)
      where counted.destination_id is distinct from changed.destination_id
    ),
    marked as (
      insert into ${countedProducts} (product_id, destination_id, version)
      select product_id, destination_id, (select version from state) from changed
      ${ifChanges(sql`on conflict (product_id) do update set destination_id = excluded.destination_id, version = excluded.version`)}
    ),
    by_product as (
      insert into ${productSales} as stored (day, organization_id, product_id, currency, channel, ${FIGURES})
      ${productSalesOf(sql`sold`)} order by 1, 2, 3
      ${ifChanges(sql`on conflict (product_id, day, currency, channel) do update set ${ADD_SALES}`)}
    ),
    by_part as (
      insert into ${salesTotals} as stored (part, span, day, currency, key, ${FIGURES})
      ${totalsOf(sql`
        select day, currency, channel, organization_id, destination_id, ${FIGURES}
        from sold left join changed using (product_id)
        union all
        -- A moved product takes its earlier sales from the former destination to the new one.
        select day, currency, null, null, side.id, ${eachFigure((name) => `sign * ${name}`)}
        from moved, lateral (values (former_id, -1), (destination_id, 1)) side (id, sign),
          lateral (select * from ${productSales} where product_id = moved.product_id offset 0) earlier`)}
      order by 1, 2, 3, 4, 5
      on conflict (part, span, day, currency, key) do update set ${ADD_SALES}
    )
    insert into ${occupancyTotals} as stored (date, seats, capacity, departures)
    select date, sum(seats), sum(capacity), sum(departures) from (${occupancy}) occupancy group by date
    on conflict (date) do update set seats = stored.seats + excluded.seats,
      capacity = stored.capacity + excluded.capacity, departures = stored.departures + excluded.departures`;
}

/** The totals have another time zone's days after TIME_ZONE has changed, and none after an upgrade. */
export async function stateOfTotals(
  tx: Transaction,
): Promise<'unusable' | 'behind' | 'up to date'> {
  const [state] = await rowsOf<{ isBehind: boolean }>(
    tx.db,
    sql`select exists (select from ${uncountedChanges}) as "isBehind"
      from ${dashboardState} where time_zone = ${tx.settings.timeZone}`,
  );
  if (!state) return 'unusable';
  return state.isBehind ? 'behind' : 'up to date';
}

/**
 * One transaction counts at a time. Its commit need not wait for the disk, because a crash that
 * loses the count brings back the notes too.
 */
async function lockTotals({ db }: Transaction): Promise<void> {
  await db.execute(
    sql`select pg_advisory_xact_lock(hashtext('kervan dashboard')), set_config('synchronous_commit', 'off', true)`,
  );
}

/** Says whether the totals can be used. If so, they include everything that was committed before the call. */
export async function countChanges(tx: Transaction): Promise<boolean> {
  let state = await stateOfTotals(tx);
  if (state === 'behind') {
    await lockTotals(tx);
    state = await stateOfTotals(tx);
    if (state === 'behind') await tx.db.execute(counting('changes'));
  }
  return state !== 'unusable';
}

/** Makes the totals from the ledger and the pools, unless they exist for this time zone. */
export async function ensureTotals(tx: Transaction): Promise<void> {
  const { db, settings } = tx;
  if ((await stateOfTotals(tx)) !== 'unusable') return;
  // Another process may be making them, which takes longer than a request may wait.
  await db.execute(sql`set local lock_timeout = 0`);
  await lockTotals(tx);
  if ((await stateOfTotals(tx)) !== 'unusable') return;

  for (const table of [dashboardState, salesTotals, productSales, countedProducts, occupancyTotals])
    await db.delete(table);
  await db.insert(dashboardState).values({ timeZone: settings.timeZone });
  await db.execute(sql`set local work_mem = '32MB'`);
  await db.execute(counting('everything'));
  await db.execute(sql`analyze ${salesTotals}, ${productSales}, ${countedProducts}`);
}

/** Keeps the notes few, so that the next dashboard has little to count. */
export const countDashboardTotals: Job<null> = {
  name: 'count-dashboard-totals',
  schedule: '* * * * *',
  run: (context) =>
    context.transaction(async (tx) => {
      await ensureTotals(tx);
      await countChanges(tx);
    }),
};
