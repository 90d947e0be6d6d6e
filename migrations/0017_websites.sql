-- The one with no organization is the marketplace.
create table websites (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid references organizations,
  name text not null,
  slug text not null constraint websites_slug_taken unique,
  domain text,
  domain_approved boolean not null default false,
  color text not null,
  locales text[] not null,
  currencies text[] not null,
  -- Null means all that it may show.
  product_ids uuid[],
  set_ids uuid[],
  license_number text,
  content_language text not null,
  content jsonb not null,
  outdated jsonb not null default '{}',
  status text not null check (status in ('DRAFT', 'PUBLISHED')),
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  unique (organization_id, id),
  check (domain is not null or not domain_approved)
);
create unique index websites_domain_taken on websites (domain) where domain_approved;
create unique index on websites ((true)) where organization_id is null;
alter table websites enable row level security;
create policy tenant on websites to kervan_tenant using (organization_id = current_organization());
grant select, insert, update, delete on websites to kervan_tenant;

create table pages (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid,
  website_id uuid not null references websites on delete cascade,
  slug text not null,
  kind text not null check (kind in ('CONTENT', 'TERMS', 'PRIVACY')),
  footer_ordinal integer,
  content_language text not null,
  content jsonb not null,
  outdated jsonb not null default '{}',
  status text not null check (status in ('DRAFT', 'PUBLISHED')),
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  constraint pages_slug_taken unique (website_id, slug),
  foreign key (organization_id, website_id) references websites (organization_id, id)
    on delete cascade
);
create unique index pages_kind_taken on pages (website_id, kind) where kind <> 'CONTENT';
alter table pages enable row level security;
create policy tenant on pages to kervan_tenant using (organization_id = current_organization());
grant select, insert, update, delete on pages to kervan_tenant;

-- With no organization it is the platform's, and holds any supplier's products.
create table product_sets (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid references organizations,
  code text not null,
  content_language text not null,
  content jsonb not null,
  outdated jsonb not null default '{}',
  destination_id uuid references destinations,
  category_id uuid references categories,
  auto_update boolean not null,
  min_count integer not null,
  max_count integer not null,
  ordinal integer not null,
  locales text[] not null,
  status text not null check (status in ('DRAFT', 'PUBLISHED')),
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  unique (organization_id, id),
  constraint product_sets_code_taken unique nulls not distinct (organization_id, code),
  check (min_count <= max_count)
);
alter table product_sets enable row level security;
create policy tenant on product_sets to kervan_tenant
  using (organization_id = current_organization());
grant select, insert, update, delete on product_sets to kervan_tenant;

create table product_set_items (
  id uuid primary key default gen_random_uuid(),
  -- The set's, and not the product's.
  organization_id uuid,
  set_id uuid not null references product_sets on delete cascade,
  product_id uuid not null references products on delete cascade,
  auto_generated boolean not null,
  ordinal integer not null,
  status text not null check (status in ('PUBLISHED', 'HIDDEN')),
  created_at timestamptz not null,
  updated_at timestamptz not null,
  unique (set_id, product_id),
  foreign key (organization_id, set_id) references product_sets (organization_id, id)
    on delete cascade,
  foreign key (organization_id, product_id) references products (organization_id, id)
    on delete cascade
);
create index on product_set_items (product_id);
alter table product_set_items enable row level security;
create policy tenant on product_set_items to kervan_tenant
  using (organization_id = current_organization());
grant select, insert, update, delete on product_set_items to kervan_tenant;

-- Enquiries and subscriptions. They are the website's owner's.
create table contacts (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid,
  website_id uuid not null references websites,
  is_contact_us boolean not null,
  type text not null,
  email text not null,
  locale text not null,
  name text,
  phone_number text,
  message text,
  answers jsonb not null default '[]',
  consent jsonb not null default '[]',
  status text not null,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  foreign key (organization_id, website_id) references websites (organization_id, id)
);
create index on contacts (organization_id, created_at);
create index on contacts (email);
create unique index on contacts (website_id, email) where not is_contact_us;
alter table contacts enable row level security;
create policy tenant on contacts to kervan_tenant using (organization_id = current_organization());
grant select, insert, update, delete on contacts to kervan_tenant;

alter table reservations
  add website_id uuid references websites,
  -- A keyed hash of the visitor's address, by which their holds are counted. It is kept for a day.
  add visitor text,
  add terms_accepted jsonb;
create index on reservations (visitor) where visitor is not null;
create index on reservations (website_id) where website_id is not null;

alter table notifications
  alter organization_id drop not null,
  add check (organization_id is not null or audience = 'ADMINS');
