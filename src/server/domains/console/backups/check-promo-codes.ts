import { sql, type SQL } from 'drizzle-orm';

/** Of a row of `reservations` and its `goods`: what the platform's code pays. `subsidyOn` says the same. */
export const SUBSIDY = sql`coalesce((
  select case when goods >= given_on then most
    when code ->> 'amount' is null then least(most, round(goods * (code ->> 'rate')::numeric / 10000))
    else round(most * goods / given_on) end
  from jsonb_to_recordset(adjustments) adjustment (kind text, code jsonb, given jsonb),
    lateral (select -(given ->> 'amount')::numeric as most, (given ->> 'on')::numeric as given_on) sold
  where kind = 'PLATFORM_CODE'
), 0)`;

/** A limit may have been lowered below what was sold, so being past one is no difference. */
export const promoCodeDifferences: SQL = sql`
  select format('Reservation %s has a promo code that is not counted as its funder''s', reference)
  from reservations cross join lateral (
    select min(kind) as kind from jsonb_to_recordset(adjustments) adjustment (kind text, code jsonb)
    where code is not null
  ) own left join promo_uses on reservation_id = reservations.id left join promo_codes on promo_codes.id = promo_code_id
  -- A code can be deleted once its holds have come to nothing.
  where (status not in ('CREATED', 'CANCELLED') or confirmed_at is not null or promo_code_id is not null)
    and own.kind is distinct from case when promo_code_id is null then null
      when promo_codes.organization_id is null then 'PLATFORM_CODE'
      when promo_codes.organization_id = reservations.organization_id then 'SUPPLIER_CODE' else '' end
  union all
  select format('Reservation %s is confirmed, and the use of its promo code was given back', reference)
  from reservations join promo_uses on reservation_id = id where is_given_back and confirmed_at is not null
  union all
  select format('Reservation %s has discounts of %s by its supplier and %s by the platform, and the ledger has %s and %s',
    reference, discount, subsidy, coalesce(by_supplier, 0), coalesce(by_platform, 0))
  from reservations left join (
    select reservation_id as id, sum(amount) filter (where account = 'SUPPLIER_CODES') as by_supplier,
      sum(amount) filter (where account = 'PLATFORM_CODES') as by_platform
    from ledger_lines where account in ('SUPPLIER_CODES', 'PLATFORM_CODES') group by 1
  ) lines using (id), lateral (
    select case when expires_at is null
      then greatest(0, case when status = 'CONFIRMED' then total else 0 end + retained - waived) else 0 end as goods
  ) price, lateral (
    select ${SUBSIDY} as subsidy, (
      select coalesce(-sum(amount), 0) from jsonb_to_recordset(adjustments) adjustment (kind text, amount bigint)
      where kind = 'SUPPLIER_CODE' and status = 'CONFIRMED'
    ) as discount
  ) codes
  where (discount, subsidy) <> (coalesce(by_supplier, 0), coalesce(by_platform, 0))`;
