create table guest_reviews (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null,
  product_id uuid not null,
  reservation_id uuid not null unique,
  on_marketplace boolean not null,
  travel_date date not null,
  locale text not null,
  rating integer not null check (rating between 1 and 5),
  author text,
  text text,
  status text not null check (status in ('SHOWN', 'HIDDEN')),
  hidden_reason text,
  answer text,
  answered_at timestamptz,
  answer_hidden_reason text,
  erased_at timestamptz,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  check ((status = 'HIDDEN') = (hidden_reason is not null)),
  check ((answer is null) = (answered_at is null)),
  foreign key (organization_id, product_id) references products (organization_id, id),
  foreign key (organization_id, reservation_id) references reservations (organization_id, id)
);
create index on guest_reviews (product_id, created_at, id);
create index on guest_reviews (organization_id, created_at);
create index on guest_reviews (created_at, id);
alter table guest_reviews enable row level security;
create policy tenant on guest_reviews to kervan_tenant using (organization_id = current_organization());
-- In a supplier's scope nothing can hide or delete a review, or change what the guest wrote.
grant select, insert, update (answer, answered_at, version, updated_at) on guest_reviews to kervan_tenant;
call meter_storage('guest_reviews');

create policy shown on guest_reviews for select to kervan_public
  using (status = 'SHOWN' and (on_marketplace or (select website_owner()) is not null)
    and exists (select from products where products.id = product_id));

-- A policy cannot hide one column of a row, so visitors read an answer only from this copy.
alter table guest_reviews add shown_answer text
  generated always as (case when answer_hidden_reason is null then answer end) stored;
grant select (id, product_id, on_marketplace, travel_date, locale, rating, author, text, status, shown_answer, created_at)
  on guest_reviews to kervan_public;

-- Apart from the product's row, which every sale locks.
create table product_ratings (
  organization_id uuid not null,
  product_id uuid not null,
  on_marketplace boolean not null,
  count integer not null check (count >= 0),
  sum integer not null check (sum between count and 5 * count),
  primary key (product_id, on_marketplace),
  foreign key (organization_id, product_id) references products (organization_id, id) on delete cascade
);
create index on product_ratings (organization_id);
alter table product_ratings enable row level security;
create policy tenant on product_ratings to kervan_tenant using (organization_id = current_organization());
grant select, insert, update on product_ratings to kervan_tenant;
call meter_storage('product_ratings');

create policy shown on product_ratings for select to kervan_public
  using (on_marketplace = (select website_owner() is null)
    and exists (select from products where products.id = product_id));
grant select on product_ratings to kervan_public;
