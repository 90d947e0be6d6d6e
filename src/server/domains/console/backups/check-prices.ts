import { sql, type SQL } from 'drizzle-orm';
import { ADJUSTMENT_KINDS, isLetOff } from '../../../../shared/booking/reservations/adjustments';
import { ADJUSTMENT_RULES } from '../../../../shared/offer/pricing/schemas';
import { SUBSIDY } from './check-promo-codes';

const LET_OFF_KINDS = ADJUSTMENT_KINDS.filter((kind) => isLetOff({ kind }));

/**
 * The reservations whose stored amounts do not follow from their quote and their adjustments.
 * Goodwill is rounded on the charge, so each entry of a sale may move the guest's fee by a cent.
 */
export const priceDifferences: SQL = sql`
  select format('Reservation %s has no terms to price a change by', reference)
  from reservations where not exists (select from reservation_terms where reservation_id = id)
  union all
  select format('Reservation %s has a total of %s, its quote %s, and its list price and adjustments give %s',
    reference, total, quoted, listed + adjusted)
  from reservations, lateral (
    select coalesce(sum(amount), 0) as quoted, coalesce(sum(amount) filter (where rule not in ${[...ADJUSTMENT_RULES]}), 0) as listed
    from jsonb_to_recordset(quote -> 'lines') lines (rule text, amount bigint)
  ) lines, lateral (
    select coalesce(sum(amount), 0) as adjusted
    from jsonb_to_recordset(adjustments) adjustment (kind text, amount bigint) where kind not in ${LET_OFF_KINDS}
  ) adjustment
  where total <> quoted or total <> listed + adjusted or total <> (quote ->> 'total')::bigint
  union all
  select format('Reservation %s counts %s as let off, and its adjustments say %s', reference, waived, let_off)
  from reservations, lateral (
    select coalesce(-sum(amount), 0) as let_off
    from jsonb_to_recordset(adjustments) adjustment (kind text, amount bigint) where kind in ${LET_OFF_KINDS}
  ) adjustment
  where waived <> let_off
  union all
  select format('Reservation %s charges %s, and its price gives %s', reference, charged, goods + fee - subsidy)
  from reservations, lateral (
    select greatest(0, case when status in ('CANCELLED', 'REJECTED') then 0 else total end + retained - waived) as goods,
      case when channel = 'MARKETPLACE' then terms ->> 'serviceFeeShare' end as share
  ) price, lateral (
    select coalesce(floor(round(goods * (terms ->> 'serviceFeeRate')::numeric / 10000)
      * case share when 'END_USER' then 1 when 'SHARED' then 0.5 end), 0) as fee, ${SUBSIDY} as subsidy
  ) guests
  where charged <> goods + fee - subsidy and (share is null or abs(charged - goods - fee + subsidy) > (
    select count(distinct entry_id) from ledger_lines where reservation_id = reservations.id and event = 'SALE'
  ) + jsonb_array_length(adjustments))`;
