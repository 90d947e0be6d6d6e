import { sql, type SQL } from 'drizzle-orm';

/** An offer is a hold on its entry's own website and product, and a mailbox has one turn on a list. */
export const waitingDifferences: SQL = sql`
  select format('Waiting-list entry %s was offered reservation %s, which is of another product or website', entry.id, reference)
  from waiting_entries entry join reservations offered on offered.id = entry.reservation_id
  where (offered.product_id, offered.website_id) is distinct from (entry.product_id, entry.website_id)
  union all
  select format('One mailbox has %s turns on the waiting list of package %s on %s', count(*), package_id, date)
  from waiting_entries where status in ('WAITING', 'OFFERED')
  group by package_id, date, contract_time, mailbox_of(email) having count(*) > 1`;
