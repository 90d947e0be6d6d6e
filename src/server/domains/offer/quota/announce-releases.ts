import { sql } from 'drizzle-orm';
import type { Job, Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { allotments } from '../../../schema/allotments';
import { partsOf, type ProductKey } from '../products/record';
import { type AllotmentChange, keptSeatsChanged } from './domain-events';

/** A release takes effect by the clock alone. This only tells partners that it has happened. */

const AT_ONCE = 100;

/** Call this when a product's departures or allotments have changed. A release that is still untold stays due. */
export async function planAnnouncements(tx: Transaction, key: ProductKey): Promise<void> {
  const next = sql`next_release(${allotments}, ${tx.now.toISOString()})`;
  await tx.db
    .update(allotments)
    .set({ announceAt: sql`least(${allotments.announceAt}, ${next})` })
    .where(partsOf(allotments, key));
}

/** False if no more are due. */
async function announceSome(tx: Transaction): Promise<boolean> {
  const now = sql`${tx.now.toISOString()}::timestamptz`;
  const due = await rowsOf<ProductKey & { days: Omit<AllotmentChange, keyof ProductKey> | null }>(
    tx.db,
    sql`with due as (
        select id, announce_at as since from allotments where announce_at <= ${now}
        order by announce_at limit ${AT_ONCE} for update skip locked)
      update ${allotments} set announce_at = next_release(allotments, ${now})
      from due where due.id = allotments.id
      returning organization_id as "organizationId", product_id as "productId", (
        select json_build_object('startDate', min(day), 'endDate', max(day))
        from releases_between(allotments, since, ${now}), agents
        where agents.id = agent_id and agent_may_sell(active, product_ids, product_id) having count(*) > 0) as days`,
  );
  for (const { days, ...key } of due)
    if (days) await tx.emit(keptSeatsChanged, { ...key, ...days });
  return due.length === AT_ONCE;
}

export const announceReleases: Job<null> = {
  name: 'announce-releases',
  schedule: '* * * * *',
  async run(context) {
    for (let more = true; more;) more = await context.unrestricted(announceSome);
  },
};
