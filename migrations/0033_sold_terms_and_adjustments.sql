-- What prices a change to a reservation. Only a change reads it, so it has a table of its own.
create table reservation_terms (
  reservation_id uuid primary key,
  organization_id uuid not null,
  sold_terms jsonb not null
);
alter table reservation_terms enable row level security;
create policy tenant on reservation_terms to kervan_tenant
  using (organization_id = current_organization());
grant select, insert, update on reservation_terms to kervan_tenant;

alter table reservations add adjustments jsonb not null default '[]';

-- 1. Terms. A stored quote has only the rates that were used, so the rest comes from today's
-- product. Wherever the two differ, the quote wins.

set local work_mem = '32MB';
set local jit = off;
set local default_statistics_target = 10;

-- A day with opening hours was priced by its opening time. `size` counts the guests with a seat.
-- Reservations of one `kind` agree in all that the terms are made from, so the terms are worked out
-- for only one of them. A date matters only by the rates that apply on it, and by the guests' ages.
create temporary table all_sold on commit drop as
  select id, organization_id, product_id, package_id, channel, date, currency, clock, greatest(1, seated) as size,
    md5(row(product_id, package_id, channel, currency, clock, party, seasons, quote -> 'lines')::text)::uuid as kind
  from reservations
  left join (select distinct name from pg_timezone_names) zones on zones.name = time_zone
  cross join lateral (
    select coalesce(time, to_char(starts_at at time zone coalesce(zones.name, 'UTC'), 'HH24:MI')) as clock
  ) start
  left join (
    select reservation_id as id, count(*) filter (where takes_seat is not false) as seated,
      array_agg(row(guests.type, priced_as, height, extract(year from age(date, birth_date)))::text) as party
    from guests
    join reservations on reservations.id = reservation_id
    left join guest_types on (guest_types.product_id, guest_types.type) = (reservations.product_id, guests.type)
    where guests.cancelled_at is null
    group by 1
  ) parties using (id)
  left join (
    select product_id, date, array_agg(season order by season) as seasons
    from (select distinct product_id, date from reservations) days
    join price_contracts contracts using (product_id)
    join (
      select price_contract_id, weekdays, row_number() over () as season from rates group by 1, 2
    ) rated on price_contract_id = contracts.id
    where date between start_date and end_date
      and (weekdays is null or extract(isodow from date)::integer = any (weekdays))
    group by 1, 2
  ) seasons using (product_id, date);

create temporary table sold on commit drop as select distinct on (kind) * from all_sold order by kind;
analyze all_sold, sold;

create temporary table alike on commit drop as
  select all_sold.id, sold.id as sample_id from all_sold join sold using (kind);

create temporary table sold_lines on commit drop as
  select id, place, line ->> 'rule' as rule, line -> 'package' as package,
    (line #>> '{package,id}')::uuid as package_id, line ->> 'guestType' as guest_type,
    (line #>> '{rate,groupSize}')::integer as group_size, line -> 'rate' as conditions,
    (line ->> 'unitAmount')::bigint as unit_amount, (line ->> 'quantity')::integer as quantity,
    (line ->> 'amount')::bigint as amount, (line ->> 'tax')::bigint as tax,
    -- A free line names no contract, so its package stands in for one.
    coalesce(nullif(line -> 'contract', 'null'), (line -> 'package') - 'type')
      || jsonb_build_object('currency', currency, 'taxRate', coalesce((line ->> 'taxRate')::integer, 0)) as contract
  from reservations, jsonb_array_elements(quote -> 'lines') with ordinality as lines (line, place)
  where id in (select id from sold) and line ->> 'rule' <> 'PRICE_OVERRIDE';
analyze alike, sold_lines;

-- For each occasion and package, the rates of today's winning contract that no other rate hides.
create temporary table todays_rates on commit drop as
  with applying as (
    select occasions.*, rates.package_id, guest_type, group_size, min_party, amount,
      jsonb_build_object('label', label, 'weekdays', weekdays, 'fromTime', from_time, 'toTime', to_time) as conditions,
      jsonb_build_object('id', contracts.id, 'name', name, 'currency', contracts.currency, 'taxRate', tax_rate) as contract,
      2 * (from_time is not null)::integer + (weekdays is not null)::integer as specificity,
      rank() over (
        partition by occasions.product_id, occasions.channel, date, clock, occasions.currency, rates.package_id
        order by contracts.channel is null, priority desc, contracts.id
      ) as standing
    from (select distinct product_id, channel, date, clock, currency from sold) occasions
    join price_contracts contracts on contracts.product_id = occasions.product_id
      and contracts.currency = occasions.currency and date between start_date and end_date
      and coalesce(contracts.channel, occasions.channel) = occasions.channel
    join rates on price_contract_id = contracts.id
    where (weekdays is null or extract(isodow from date)::integer = any (weekdays))
      and case
        when from_time is null then true
        when from_time <= to_time then clock between from_time and to_time
        else clock >= from_time or clock <= to_time
      end
  ), ranked as (
    select *, max(specificity) over (
      partition by product_id, channel, date, clock, currency, package_id, guest_type, group_size order by min_party
    ) as best
    from applying where standing = 1
  )
  select * from ranked where specificity = best;
analyze todays_rates;

create temporary table offered_rates on commit drop as
  select sold.id, size, today.package_id, guest_type, group_size, min_party, amount, conditions, contract,
    jsonb_build_object('id', packages.id, 'name', name, 'type', type) as package
  from sold
  join todays_rates today using (product_id, channel, date, clock, currency)
  join packages on packages.id = today.package_id
  where packages.id = sold.package_id or (type <> 'PRIMARY' and status = 'PUBLISHED');
analyze offered_rates;

-- Each line's tier. A change used to forget it, so today's tier is believed if it has the line's price.
create temporary table quoted_rates on commit drop as
  select distinct on (lines.id, place) lines.*, size, today.amount = unit_amount as is_unedited,
    case when today.amount = unit_amount then today.min_party
      else least(size, (lines.conditions ->> 'minParty')::integer) end as min_party
  from sold_lines lines
  join (select id, size from sold) parties using (id)
  left join (select id, package_id, guest_type, group_size, min_party, amount from offered_rates) today
    on (today.id, today.package_id) = (lines.id, lines.package_id) and today.min_party <= size
    and (today.guest_type, today.group_size) is not distinct from (lines.guest_type, lines.group_size)
  where rule <> 'CITIZEN_DISCOUNT'
  order by lines.id, place, today.min_party desc;
analyze quoted_rates;

create temporary table sold_packages on commit drop as
  with all_rates as (
    select id, package_id, package, guest_type, group_size, min_party, unit_amount as amount, conditions, contract,
      rule = 'FREE' as is_free, case rule when 'FREE' then 3 else 1 end as trust
    from quoted_rates
    union all
    select today.id, today.package_id, today.package, today.guest_type, today.group_size, today.min_party,
      today.amount, today.conditions, today.contract, false, 2
    from offered_rates today
    left join quoted_rates quoted on (quoted.id, quoted.package_id) = (today.id, today.package_id)
      and (quoted.guest_type, quoted.group_size) is not distinct from (today.guest_type, today.group_size)
    -- Beside a quoted rate only other tiers are taken. If the price has been edited since, a larger
    -- party's tier must still be cheaper than the quote's, and a smaller party's dearer.
    where quoted.id is null or (rule <> 'FREE' and (
      (today.min_party > today.size and (is_unedited or today.amount < unit_amount))
      or (today.min_party < quoted.min_party and (is_unedited or today.amount > unit_amount))
    ))
  ), sourced as (
    select *, first_value(contract) over own as own_contract, first_value(package) over own as own_package
    from all_rates window own as (partition by id, package_id order by trust, guest_type)
  ), tariffs as (
    select id, own_package || jsonb_build_object('tariff', jsonb_build_object(
      'contract', own_contract,
      'rates', coalesce(jsonb_agg(
        conditions || jsonb_build_object('packageId', package_id, 'guestType', guest_type,
          'groupSize', group_size, 'minParty', min_party, 'amount', amount)
        || case when contract = own_contract then '{}' else jsonb_build_object('from', contract) end
        order by min_party desc, trust, group_size, guest_type
      ) filter (where not is_free), '[]')
    )) as package
    from sourced group by id, package_id, own_package, own_contract
  )
  select id, jsonb_agg(package order by package ->> 'id') as packages from tariffs group by id;

-- A guest type that the party has is charged as its quote shows, and still admits the party's guests.
create temporary table sold_guest_types on commit drop as
  with booked as (
    select id, type, min(years) as youngest, max(years) as oldest, min(height) as shortest, max(height) as tallest,
      bool_or(pays_as) as is_paid_as
    from (
      select sold.id, types.*, case when is_own then height end as height,
        case when is_own then extract(year from age(date, birth_date))::integer end as years
      from sold join guests on reservation_id = sold.id and cancelled_at is null,
      lateral (values (guests.type, true, priced_as is null), (priced_as, false, true)) types (type, is_own, pays_as)
      where types.type is not null
    ) party group by 1, 2
  ), offered as (
    select sold.id, type, min_age, max_age, min_height, max_height, strategy, takes_seat, needs_adult
    from sold join guest_types using (organization_id, product_id)
  )
  select id, jsonb_agg(jsonb_build_object(
    'type', type,
    'minAge', least(coalesce(min_age, 0), youngest),
    'maxAge', case when max_age is not null then greatest(max_age, oldest) end,
    'minHeight', case when min_height is not null then least(min_height, shortest) end,
    'maxHeight', case when max_height is not null then greatest(max_height, tallest) end,
    'strategy', coalesce(rule, case when is_paid_as and grouped.id is not null then 'PER_GROUP' end, strategy, 'PER_PERSON'),
    'takesSeat', coalesce(takes_seat, true),
    'needsAdult', coalesce(needs_adult, false)
  -- A type that has been deleted since comes last, so that it takes only the ages that no other has.
  ) order by min_age is null, array_position('{ADULT,YOUTH,CHILD,INFANT,SENIOR,STUDENT}'::text[], type)) as guest_types
  from offered full join booked using (id, type)
  left join (
    select id, guest_type as type, rule from sold_lines
    where package ->> 'type' = 'PRIMARY' and rule in ('PER_PERSON', 'FREE')
  ) quoted using (id, type)
  left join (select distinct id from sold_lines where rule = 'PER_GROUP') grouped using (id)
  group by id;
analyze sold_packages, sold_guest_types;

insert into reservation_terms (reservation_id, organization_id, sold_terms)
select reservations.id, reservations.organization_id, jsonb_build_object(
  'guestTypes', coalesce(guest_types, '[]'),
  'maxParty', case when max_party is not null then greatest(max_party, guest_count) end,
  -- If a paying citizen was given no discount, there was none when the reservation was sold.
  'citizenDiscount', case
    when quote -> 'citizenDiscount' <> 'null' then (quote -> 'citizenDiscount') - 'idChecks'
    when citizen_discount is not null and not exists (
      select from guests
      where reservation_id = reservations.id and guests.cancelled_at is null
        and nationality = citizen_discount ->> 'country'
        and guest_types @> jsonb_build_array(jsonb_build_object('type', coalesce(priced_as, type), 'strategy', 'PER_PERSON'))
    ) then citizen_discount
  end,
  'packages', coalesce(packages, '[]'),
  'keptPrices', '{}'::jsonb
)
from reservations
join products on products.id = product_id
join alike on alike.id = reservations.id
left join sold_packages on sold_packages.id = sample_id
left join sold_guest_types on sold_guest_types.id = sample_id;

alter table reservation_terms
  add foreign key (organization_id, reservation_id) references reservations (organization_id, id);

-- 2. Adjustments. One line of the quote held whatever the total differed by. It is split into a
-- partner's net price and the rest, which is an override if it has a reason and else a kept price.

-- What was let off beyond the price had come off an earlier cancellation charge.
update reservations set retained = retained - least(retained, waived - total), waived = waived - least(retained, waived - total)
where waived > total and status not in ('CANCELLED', 'REJECTED');

create temporary table listed on commit drop as
  select reservations.id, sum(amount) as price, sum(tax) as tax,
    case when partner_terms is null then sum(amount) else greatest(0, sum(case
      when unit_amount is null then amount - round(amount * commission / 10000)
      else quantity * coalesce(agreed.net, unit_amount - round(unit_amount * commission / 10000))
    end)) end as net
  from reservations
  join alike using (id)
  join sold_lines lines on lines.id = sample_id
  cross join lateral (select (partner_terms ->> 'commissionRate')::numeric as commission) partner
  left join lateral (
    select (price ->> 'amount')::bigint as net from jsonb_array_elements(partner_terms -> 'netPrices') price
    where unit_amount > 0 and (price ->> 'packageId')::uuid = lines.package_id and price ->> 'currency' = currency
      and case when group_size is not null then (price ->> 'groupSize')::integer = group_size
        else price ->> 'guestType' is not distinct from guest_type end
    limit 1
  ) agreed on true
  where partner_terms is not null or override_reason is not null or waived > 0
    or quote -> 'lines' @> '[{"rule": "PRICE_OVERRIDE"}]'
  group by reservations.id;

create function pg_temp.adjustment(kind text, amount numeric, reason text, given_on numeric) returns jsonb
  language sql immutable
  return jsonb_build_array(jsonb_build_object('kind', kind, 'amount', amount, 'reason', reason) || case
    when given_on is null then '{}'
    else jsonb_build_object('given', jsonb_build_object('amount', amount, 'on', given_on))
  end);

create function pg_temp.quote_line(quote jsonb, rule text, amount numeric, tax numeric) returns jsonb
  language sql immutable
  return case when amount = 0 then '[]' else jsonb_build_array(jsonb_build_object(
    'rule', rule, 'package', quote #> '{lines,0,package}', 'contract', null, 'guestType', null, 'rate', null,
    'quantity', 1, 'unitAmount', null, 'amount', amount, 'tax', tax, 'taxRate', null
  )) end;

update reservations set
  adjustments =
    case when partner_terms is null then '[]' else pg_temp.adjustment('NET_PRICE', net - price, null, null) end
    || case
      when override_reason is not null then pg_temp.adjustment('OVERRIDE', total - net, override_reason, net)
      when total <> net then pg_temp.adjustment('KEPT_PRICE', total - net, null, null)
      else '[]'
    end
    -- Only the sum that was let off is stored. The history has each reason.
    || case when waived = 0 then '[]' else pg_temp.adjustment(
      case when exists (select from history where root_id = reservations.id and action = 'write_off')
        then 'WRITE_OFF' else 'GOODWILL' end,
      -waived, null, case when status in ('CANCELLED', 'REJECTED') then retained else total end
    ) end,
  quote = jsonb_set(quote, '{lines}',
    jsonb_path_query_array(quote, '$.lines[*] ? (@.rule != "PRICE_OVERRIDE")')
    || pg_temp.quote_line(quote, 'NET_PRICE', net - price, net_tax - tax)
    || pg_temp.quote_line(quote, case when override_reason is null then 'KEPT_PRICE' else 'PRICE_OVERRIDE' end,
      total - net, (quote ->> 'tax')::bigint - net_tax))
from (select *, case when price = 0 then tax else round(tax * net / price) end as net_tax from listed) listed
where listed.id = reservations.id;

-- An exact amount was let off the charge, which can have left the guest's fee a cent from its rate.
update reservations set adjustments = jsonb_set(adjustments, '{-1,feeRounding}', to_jsonb(
  charged - (total + retained - waived) - floor(
    round((total + retained - waived) * (terms ->> 'serviceFeeRate')::numeric / 10000)
    * case terms ->> 'serviceFeeShare' when 'END_USER' then 1 when 'SHARED' then 0.5 else 0 end)))
where waived > 0 and channel = 'MARKETPLACE' and terms is not null and status not in ('CANCELLED', 'REJECTED');

alter table reservations drop override_reason;
