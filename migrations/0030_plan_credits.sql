alter table subscriptions
  -- Its periods count from this moment. Null while its organization has never been approved.
  add billed_from timestamptz,
  -- What was given back for its unused days. Null until it has ended and that is settled.
  add credited bigint check (credited >= 0);

-- Only an organization that was approved can be banned. The others get back what they were charged.
update subscriptions set billed_from = started_at
where organization_id in (select id from organizations where status in ('APPROVED', 'BANNED'));

-- A change in a month that is already closed stays as it was settled. The platform's time zone is not
-- known here, so the month is taken in the zone that is furthest ahead, which favours the credit.
update subscriptions set credited = 0
where billed_from is not null and exists (
  select from statements
  where (statements.organization_id, statements.currency) = (subscriptions.organization_id, subscriptions.currency)
    and status <> 'OPEN'
    and month >= to_char(ended_at at time zone 'UTC' + interval '14 hours', 'YYYY-MM')
);
