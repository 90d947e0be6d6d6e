-- Translated content is keyed by locale, then by field: {"EN": {"name": "Tours"}}.

-- A field in the asked locale, or else in the record's content language, or else in English.
create function content_in(content jsonb, content_language text, field text, asked text)
  returns text language sql immutable parallel safe
  return coalesce(
    content -> asked ->> field, content -> content_language ->> field, content -> 'EN' ->> field);

-- The named fields in every locale, without the markup of rich text, folded for search.
create function content_search(content jsonb, variadic fields text[])
  returns text language sql immutable parallel safe
  return (
    select fold(coalesce(string_agg(replace(regexp_replace(
      regexp_replace(words #>> '{}', '</?(strong|em|u|a)( [^<>]*)?>', '', 'g'),
      '</?(p|br|h2|h3|ul|ol|li|blockquote)( /)?>|&(lt|gt);', ' ', 'g'), '&amp;', '&'), ' '), ''))
    from jsonb_each(content) texts, unnest(fields) field,
      jsonb_path_query(texts.value -> field, 'lax $[*]') words);

-- Keeps a table with id and parent_id a tree of at most 10 levels. The lock makes simultaneous
-- moves see each other, and the owner's rights let it count rows that the writer may not read.
create function keep_tree() returns trigger language plpgsql
  security definer set search_path = public, pg_temp as $$
declare
  ancestors uuid[];
  height integer;
begin
  if new.parent_id is null or new.parent_id is not distinct from old.parent_id then
    return new;
  end if;
  perform pg_advisory_xact_lock(hashtext(tg_table_name::text));

  execute format(
    'with recursive above (id) as (
       select $1 union select node.parent_id from %I node join above using (id)
     ) select array_agg(id) from above where id is not null', tg_table_name)
    into ancestors using new.parent_id;
  if new.id = any (ancestors) then
    raise check_violation using constraint = 'tree_cycle';
  end if;

  execute format(
    'with recursive below (id, level) as (
       select $1, 1
       union all select node.id, level + 1 from %I node join below on node.parent_id = below.id
     ) select max(level) from below', tg_table_name)
    into height using new.id;
  if cardinality(ancestors) + height > 10 then
    raise check_violation using constraint = 'tree_too_deep';
  end if;
  return new;
end $$;

-- The three dictionaries are shared: every row is for everyone to read.

create table categories (
  id uuid primary key default gen_random_uuid(),
  parent_id uuid references categories,
  -- The main categories have a code, and they alone have no parent.
  code text unique,
  ordinal integer not null,
  status text not null check (status in ('ACTIVE', 'ARCHIVED')),
  content_language text not null check (content_language in ('TR', 'EN', 'RU', 'DE', 'PL')),
  content jsonb not null,
  outdated jsonb not null default '{}',
  search_text text not null generated always as (content_search(content, 'name')) stored,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  check ((code is null) <> (parent_id is null))
);
create index on categories (parent_id);
create trigger keep_tree before insert or update of parent_id on categories
  for each row execute function keep_tree();

create table place_categories (
  id uuid primary key default gen_random_uuid(),
  -- Only those that an installation starts with have one.
  code text unique,
  status text not null check (status in ('ACTIVE', 'ARCHIVED')),
  content_language text not null check (content_language in ('TR', 'EN', 'RU', 'DE', 'PL')),
  content jsonb not null,
  outdated jsonb not null default '{}',
  search_text text not null generated always as (content_search(content, 'name')) stored,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null
);

create table tags (
  id uuid primary key default gen_random_uuid(),
  status text not null check (status in ('ACTIVE', 'ARCHIVED')),
  content_language text not null check (content_language in ('TR', 'EN', 'RU', 'DE', 'PL')),
  content jsonb not null,
  outdated jsonb not null default '{}',
  search_text text not null generated always as (content_search(content, 'name')) stored,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null
);

grant select on categories, place_categories, tags to kervan_tenant, kervan_public;
