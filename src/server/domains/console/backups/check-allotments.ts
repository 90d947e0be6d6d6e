import { sql, type SQL } from 'drizzle-orm';

/** The reservations whose seats count against the wrong agent's allotment. */
export const allotmentDifferences: SQL = sql`
  select format('Reservation %s was sold by %s, and its seats count for %s', reference,
    coalesce('agent ' || reservations.agent_id, 'no agent'), coalesce('agent ' || seat_claims.agent_id, 'no agent'))
  from seat_claims join reservations on reservations.id = reservation_id
  where seat_claims.agent_id is distinct from reservations.agent_id`;
