import { sql, type SQL } from 'drizzle-orm';

/**
 * Viator has one booking to a reference, where OCTO and GetYourGuide may have several. A connection's
 * row for pushes is as old as its credentials, so what it booked in an earlier protocol is left out.
 */
export const connectionDifferences: SQL = sql`
  select format('Reservations %s are all confirmed for one booking of Viator''s', string_agg(reference, ', ' order by reference))
  from connections
  join webhooks on webhooks.connection_id = connections.id and url is null
  join reservations on reservations.partner_id = connections.partner_id
    and reservations.organization_id = connections.organization_id
  where protocol = 'VIATOR' and reservations.status = 'CONFIRMED'
    and partner_reference is not null and reservations.created_at >= webhooks.created_at
  group by connections.id, partner_reference having count(*) > 1
  union all
  select format('Connection %s has notifications set up for another protocol than its %s', connections.id, protocol)
  from connections join webhooks on webhooks.connection_id = connections.id
  where (url is null) = (protocol = 'OCTO')`;
