import { and, type SQL, sql } from 'drizzle-orm';
import type { When } from '../../shared/offer/quota/when';
import { reservations } from './reservations';

/** `departureOf`, for queries: a reservation for a minute is on the whole day's departure. */

export const departureDate =
  sql<string>`coalesce(${reservations.openingDate}, ${reservations.date})`.mapWith(
    reservations.date,
  );

export const departureTime = sql<
  string | null
>`case when ${reservations.openingDate} is null then ${reservations.time} end`;

export function isOnDeparture({ date, time }: When): SQL | undefined {
  return and(
    // This narrows the search by an index, which the other two conditions cannot use.
    sql`${reservations.date} between ${date}::date and ${date}::date + 1`,
    sql`${departureDate} = ${date}`,
    sql`${departureTime} is not distinct from ${time}`,
  );
}
