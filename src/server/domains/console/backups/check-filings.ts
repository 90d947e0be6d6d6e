import { sql, type SQL } from 'drizzle-orm';

/** The filings and passenger details that disagree with each other, or with their guests. */
export const filingDifferences: SQL = sql`
    select format('Runs %s share the U-ETDS reference %s', string_agg(run_id::text, ' and ' order by run_id), reference)
    from filings where reference is not null group by organization_id, service, reference having count(*) > 1
    union all
    select format('Run %s counts %s passengers on file, and has no trip there', run_id, passengers)
    from filings where passengers > 0 and (reference is null or is_cancelled)
    union all
    select format('Passenger details of guest %s belong to another reservation', guest_id)
    from passenger_details details join guests on guests.id = guest_id
    where guests.reservation_id <> details.reservation_id`;
