create table guest_review_requests (
  reservation_id uuid primary key,
  organization_id uuid not null,
  due_at timestamptz,
  asked_at timestamptz,
  is_closed boolean not null default false,
  mails integer not null default 0,
  booked_email text,
  foreign key (organization_id, reservation_id) references reservations (organization_id, id) on delete cascade
);
create index on guest_review_requests (due_at) where due_at is not null;
create index on guest_review_requests (booked_email) where booked_email is not null;
create index on guest_review_requests (organization_id);
alter table guest_review_requests enable row level security;
create policy tenant on guest_review_requests to kervan_tenant using (organization_id = current_organization());
grant select, update (mails) on guest_review_requests to kervan_tenant;

-- Nobody is asked about a trip that began before the upgrade. The job looks back one week only.
insert into guest_review_requests (reservation_id, organization_id, is_closed)
select id, organization_id, true from reservations
where expires_at is null and status = 'CONFIRMED' and starts_at between now() - interval '8 days' and now();
call meter_storage('guest_review_requests');

-- A supplier that changes a marketplace guest's address must not get that guest's request by it.
-- A change by the platform is trusted.
create function keep_booked_email() returns trigger
  language plpgsql security definer set search_path = public, pg_temp as $$
begin
  if current_organization() is null then
    update guest_review_requests set booked_email = null where reservation_id = old.id;
  elsif old.contact_email is not null then
    insert into guest_review_requests as kept (reservation_id, organization_id, booked_email)
    values (old.id, old.organization_id, old.contact_email)
    on conflict (reservation_id) do update set booked_email = coalesce(kept.booked_email, excluded.booked_email);
  end if;
  return null;
end $$;
create trigger keep_booked_email after update of contact_email on reservations for each row
  when (old.channel = 'MARKETPLACE' and old.status <> 'CREATED' and old.contact_email is distinct from new.contact_email)
  execute function keep_booked_email();

-- For an operator, if `kervan check` finds that a stored rating differs from its reviews.
create procedure recount_ratings() language sql as $$
  lock table product_ratings in exclusive mode;
  delete from product_ratings;
  insert into product_ratings (organization_id, product_id, on_marketplace, count, sum)
  select organization_id, product_id, place, count(*), sum(rating)
  from guest_reviews, unnest(array[false, true]) place
  where status = 'SHOWN' and (on_marketplace or not place) group by 1, 2, 3;
$$;
