-- Erasing a person is the one exception to append-only. A transaction asks for it with this setting.
create function is_erasing() returns boolean language sql stable
  return coalesce(current_setting('kervan.erasing', true), '') = 'on';

-- Even then only the columns that the trigger names may change, and only by losing text: each
-- becomes null, or has parts replaced by a dash.
create function refuse_all_but_erasure() returns trigger language plpgsql as $$
declare
  was jsonb := to_jsonb(old);
  becomes jsonb := to_jsonb(new);
begin
  if was - tg_argv <> becomes - tg_argv or exists (
    select from unnest(tg_argv) name
    where becomes ->> name is not null
      and (was ->> name like replace(regexp_replace(becomes ->> name, '[\\%_]', '\\\&', 'g'), '—', '_%'))
        is not true
  ) then
    raise exception '% is append-only', tg_table_name;
  end if;
  return null;
end $$;

drop trigger append_only on history;
create trigger append_only before update on history
  for each statement when (not is_erasing()) execute function refuse_change();
create trigger never_deleted before delete or truncate on history
  for each statement execute function refuse_change();
create trigger only_erased after update on history
  for each row when (is_erasing()) execute function refuse_all_but_erasure('reason');

drop trigger append_only on payments;
create trigger append_only before update on payments
  for each statement when (not is_erasing()) execute function refuse_change();
create trigger never_deleted before delete or truncate on payments
  for each statement execute function refuse_change();
create trigger only_erased after update on payments
  for each row when (is_erasing()) execute function refuse_all_but_erasure('reference');

drop trigger success_is_final on card_transactions;
create trigger success_is_final before update on card_transactions
  for each row when (old.status = 'SUCCEEDED' and not is_erasing()) execute function refuse_change();
create trigger only_erased after update on card_transactions
  for each row when (old.status = 'SUCCEEDED' and is_erasing())
  execute function refuse_all_but_erasure('reference', 'first_digits', 'last_digits', 'answer');

-- The rest takes out what earlier erasures left. Their names are gone, so only what hangs on the
-- erased records can be found. What was written after an erasure stays.
set local kervan.erasing = 'on';

create temporary table erased on commit drop as
  select subject_id as id, subject, organization_id as held_by, max(id) as entry_id, max(at) as at
  from history where action = 'erase' and subject in ('Reservation', 'Contact') group by 1, 2, 3;

-- A reference that staff typed is the start of their reason. One with a digit and no space is the bank's number.
update card_transactions card set
  first_digits = null,
  last_digits = null,
  answer = null,
  reference = case
    when (reference ~ '\s' or reference !~ '\d') and exists (
      select from history
      where root_id = card.reservation_id and action = 'card_settle' and starts_with(reason, card.reference)
    ) then '—' else reference end
from erased where erased.id = card.reservation_id and card.created_at <= erased.at;

update history set reason = '—'
from erased where erased.id = history.root_id and history.id < erased.entry_id and reason <> '';

update payments set reference = null
from erased where erased.id = reservation_id and created_at <= erased.at and reference is not null;

update reservations set override_reason = '—'
from erased where erased.id = reservations.id and override_reason is not null;

-- A booking's row is known by its partner and that partner's reference. A subscriber's is known by an
-- address that was imported and is now no contact's, in an organization that has since erased a contact.
with blanked as (
  update import_rows stored set cells = '[]', errors = case when outcome = 'REFUSED' then '["—"]'::jsonb end
  from imports
  where imports.id = stored.import_id and case imports.kind
    when 'bookings' then exists (
      select from erased join reservations using (id)
      where imports.created_at <= erased.at
        and coalesce(imports.organization_id, reservations.organization_id) = reservations.organization_id
        and upper(coalesce(partner_reference, reference))
          = upper(trim(cells ->> (options -> 'columns' ->> 'partnerReference')::int))
        and not exists (
          select from partners
          where partners.id <> reservations.partner_id
            and fold(coalesce(
              nullif(trim(cells ->> (options -> 'columns' ->> 'partner')::int), ''), options -> 'fixed' ->> 'partner'
            )) in (fold(partners.name), fold(partners.code), partners.id::text)
        )
        and (imports.options -> 'columns' ->> 'email' is null or not exists (
          select from reservations other
          where other.organization_id = reservations.organization_id
            and other.partner_reference = reservations.partner_reference
            and other.contact_email = lower(trim(cells ->> (options -> 'columns' ->> 'email')::int))
        ))
    )
    when 'subscribers' then imports.status = 'DONE' and outcome in ('CREATED', 'UNCHANGED')
      and exists (
        select from erased
        where subject = 'Contact' and imports.created_at <= erased.at
          and (imports.organization_id is null or imports.organization_id = held_by)
      )
      and cells ->> (options -> 'columns' ->> 'email')::int is not null
      and not exists (
        select from contacts
        where coalesce(imports.organization_id, contacts.organization_id) is not distinct from contacts.organization_id
          and email = lower(trim(cells ->> (options -> 'columns' ->> 'email')::int))
      )
    else false
  end
  returning import_id, number
)
update imports set samples = (
  select jsonb_agg(coalesce((
    select left(cells ->> place, 100) from import_rows kept
    where kept.import_id = imports.id and cells ->> place <> ''
      and (kept.import_id, kept.number) not in (select import_id, number from blanked)
    order by kept.number limit 1
  ), '') order by place)
  from generate_series(0, jsonb_array_length(headings) - 1) place
)
where id in (select import_id from blanked);
