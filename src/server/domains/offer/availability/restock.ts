import { sql, type SQL } from 'drizzle-orm';
import type { Context, Job, Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { uuidArray } from '../../../platform/db/uuid-array';
import { todayOf } from '../../../platform/today';
import { shelfChanges, shelfDays, shelfEntries, shelfSizes } from '../../../schema/shelves';
import { DAYS_AHEAD } from './shelf';

/**
 * Stores outdated shelf entries again. A note is deleted first, and what it names is read by a later
 * statement. So a change that commits meanwhile keeps its own note, and none is lost.
 */

const AT_ONCE = 100;
const WORTH_ANALYZING = 5000;

/** Whoever writes shelf entries takes this first. */
export const takeTurn = sql`select pg_advisory_xact_lock(hashtext('restock shelves'))`;

export const TRUE_SIZES = sql`select website_id, count(amount) as entries from ${shelfEntries} group by website_id`;

/** Turns every cause of an outdated entry into a note for one product, and gives the noted products. */
async function noteEachProduct(tx: Transaction): Promise<string[]> {
  const { db } = tx;
  const [now, today] = [tx.now.toISOString(), todayOf(tx)];
  await db.execute(takeTurn);
  const broad = await rowsOf<{ organization_id: string | null; category_id: string | null }>(
    db,
    sql`with gone as (delete from ${shelfChanges} where product_id is null returning *)
      select distinct organization_id, category_id from gone`,
  );
  // A note for all products is also how wrong sizes are mended.
  if (broad.some((note) => !note.organization_id && !note.category_id)) {
    await db.delete(shelfSizes);
    await db.execute(sql`insert into ${shelfSizes} ${TRUE_SIZES}`);
  }
  await db.execute(sql`insert into ${shelfChanges} (organization_id, product_id)
    select organization_id, id from products where id in (
      select products_noted(organization_id, category_id)
      from jsonb_populate_recordset(null::shelf_changes, ${JSON.stringify(broad)}::text::jsonb)
      union
      select product_id from shelf_entries
      where valid_from > ${now} or valid_until <= ${now} or valid_through < ${today}
      union
      select product_id from shelf_entries join websites on websites.id = website_id
      where exchange_rates <> exchange_rates_on(currencies, ${today}))`);
  const noted = await rowsOf<{ id: string }>(
    db,
    sql`select distinct product_id as id from ${shelfChanges} where product_id is not null`,
  );
  return noted.map(({ id }) => id);
}

/** The entries of `products`, a query for ids and organizations, on the websites that may sell them. */
export function entriesOf(products: SQL, now: Date, today: string): SQL {
  return sql`select entry.* from (
      select websites.id, array_agg(product.id) as ids from (${products}) product
      join websites on coalesce(websites.organization_id = product.organization_id, true)
      group by websites.id) wanted
    join websites site using (id),
    shelf_entries_of(site, ids, ${now.toISOString()}, ${today}, ${DAYS_AHEAD}) entry`;
}

/** A day that is open past midnight leaves the lists at midnight, which is before its cut-off. */
function endingAtMidnight(ids: SQL): SQL {
  const midnight = sql`instant_at(date_trunc('day', valid_until at time zone p.time_zone), p.time_zone)`;
  return sql`update ${shelfEntries} set valid_until = ${midnight} from products p
    where product_id = any (${ids}) and p.id = product_id and ${midnight} > valid_from
      and exists (select from quota_contracts q
        where q.organization_id = p.organization_id and q.product_id = p.id
          and q.opening_hours ->> 'closes' <= q.opening_hours ->> 'opens')`;
}

async function restock(tx: Transaction, productIds: string[]): Promise<void> {
  const { db } = tx;
  const ids = uuidArray(productIds);
  await db.execute(takeTurn);
  await db.execute(sql`delete from ${shelfChanges} where product_id in (select unnest(${ids}))`);
  const products = sql`select id, organization_id from products where id = any (${ids})`;
  await db.execute(sql`delete from ${shelfEntries} where product_id = any (${ids})`);
  await db.execute(sql`insert into ${shelfEntries} ${entriesOf(products, tx.now, todayOf(tx))}`);
  await db.execute(endingAtMidnight(ids));
  await db.execute(sql`delete from ${shelfDays} where product_id = any (${ids})`);
  await db.execute(sql`insert into ${shelfDays}
    select days.* from shelf_entries entry, shelf_days_of(entry, ${todayOf(tx)}) days
    where entry.product_id = any (${ids})`);
}

export const restockShelves: Job<null> = {
  name: 'restock-shelves',
  schedule: '* * * * *',
  async run(context) {
    // Each product once, however often it changed. One that changes again meanwhile waits for the next run.
    const noted = await context.unrestricted(noteEachProduct);
    for (let first = 0; first < noted.length; first += AT_ONCE) {
      const some = noted.slice(first, first + AT_ONCE);
      await context.paced(() => context.unrestricted((tx) => restock(tx, some)));
    }
    if (noted.length >= WORTH_ANALYZING)
      await context.unrestricted(({ db }) =>
        db.execute(sql`analyze ${shelfEntries}, ${shelfDays}`),
      );
  },
};

/** A page works out this many entries in a few milliseconds. */
const FEW_OUTDATED = 25;
const BETWEEN_CALLS_MS = 5000;
const lastCalled = new WeakMap<object, number>();

/** For a page that met outdated entries: if they are many, the job runs now and not at its next minute. */
export async function restockIfDue(context: Context, outdated: number): Promise<void> {
  const now = context.clock.now().getTime();
  const isTooSoon = now - (lastCalled.get(context.settings) ?? 0) < BETWEEN_CALLS_MS;
  if (outdated <= FEW_OUTDATED || isTooSoon) return;
  lastCalled.set(context.settings, now);
  await context.unrestricted((tx) => tx.enqueue(restockShelves, null));
}
