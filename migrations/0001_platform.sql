create extension if not exists unaccent with schema public;
create extension if not exists pg_trgm with schema public;

-- Transactions take one of these two roles, and row-level security applies to both. Roles belong
-- to the whole cluster, so another database may have made them already, or be making them now.
do $$
declare
  name text;
begin
  foreach name in array array['kervan_tenant', 'kervan_public'] loop
    begin
      if not exists (select from pg_roles where rolname = name) then
        execute format('create role %I nologin', name);
      end if;
    exception when duplicate_object or unique_violation then null;
    end;
    begin
      -- From version 16, being a member of a role does not by itself allow taking it.
      if not pg_has_role(name, case when current_setting('server_version_num')::int >= 160000
                                    then 'set' else 'member' end) then
        execute format('grant %I to current_user', name);
      end if;
    exception when unique_violation then null;
    end;
  end loop;
end $$;

grant usage on schema public to kervan_tenant, kervan_public;

-- Null outside an organization's scope, so a policy that compares with it matches no row.
create function current_organization() returns uuid language sql stable parallel safe
  return nullif(current_setting('kervan.organization_id', true), '')::uuid;

-- Folds case and accents for search: İ, I, ı and i are all i. Cyrillic is spelled out because
-- lower() leaves it alone in a database whose locale is C.
create function fold(value text) returns text language sql immutable strict parallel safe
  return lower(translate(
    public.unaccent('public.unaccent'::regdictionary, value),
    'IАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ',
    'iабвгдеежзийклмнопрстуфхцчшщъыьэюя'));

-- A LIKE pattern for "contains this text". It escapes after folding, which can itself yield a %.
create function containing(value text) returns text language sql immutable strict parallel safe
  return '%' || replace(replace(replace(fold(value), '\', '\\'), '%', '\%'), '_', '\_') || '%';

-- Sorts in Turkish alphabetical order under collate "C", with no ICU collation needed.
create function sort_key(value text) returns text language sql immutable strict parallel safe
  return fold(replace(replace(replace(replace(replace(replace(
    translate(value, 'IİÇĞÖŞÜ', 'ıiçğöşü'),
    'ç', 'c~'), 'ğ', 'g~'), 'ı', 'h~'), 'ö', 'o~'), 'ş', 's~'), 'ü', 'u~'));

create function refuse_change() returns trigger language plpgsql as $$
begin
  raise exception '% is append-only', tg_table_name;
end $$;

-- Facts about this installation, such as whether it is the demo.
create table installation (
  key text primary key,
  value text not null
);
alter table installation enable row level security;

-- No foreign keys: history outlives what it describes.
create table history (
  id bigint generated always as identity primary key,
  organization_id uuid,
  subject text not null,
  subject_id uuid not null,
  subject_name text not null,
  -- The record whose timeline shows this entry: the subject itself, or a package's product.
  root_id uuid not null,
  action text not null,
  actor_id uuid,
  actor_name text,
  reason text,
  changes jsonb not null,
  at timestamptz not null
);
create index on history (root_id, id);
create index on history (at, id);
create index on history (organization_id, at, id);
create trigger append_only before update or delete or truncate on history
  for each statement execute function refuse_change();
alter table history enable row level security;
create policy tenant on history to kervan_tenant using (organization_id = current_organization());
grant select, insert on history to kervan_tenant;

-- Only the id of what was made is kept, so that no guest's details live on in a stored reply.
create table idempotency_keys (
  actor_id uuid not null,
  route text not null,
  key text not null,
  organization_id uuid,
  request_hash text not null,
  result_id uuid,
  created_at timestamptz not null,
  primary key (actor_id, route, key)
);
alter table idempotency_keys enable row level security;
create policy tenant on idempotency_keys to kervan_tenant
  using (organization_id = current_organization());
grant select, insert, update on idempotency_keys to kervan_tenant;
