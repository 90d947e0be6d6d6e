-- Stored, so that a page of products is cut from an index alone.
alter table products add sort_name text collate "C" not null generated always as (sort_key(name)) stored;
create index on products (sort_name, id);
create index on products (organization_id, sort_name, id);

create index on reservations using gin (search_text gin_trgm_ops);

-- The dashboards read these, and not the tables.
create index on reservations (id) include (organization_id, product_id, channel);
create index on reservations (created_at) where status = 'CANCELLED';
create index on pools (date) include (taken, capacity);
create index on ledger_lines (at) include (currency, account, is_guests_share, amount, reservation_id)
  where event in ('SALE', 'PLAN') and account <> 'SUPPLIER_EARNINGS';
create index on ledger_lines (organization_id, at) include (event, currency, account, is_guests_share, amount, reservation_id)
  where event in ('SALE', 'PLAN') and account <> 'SUPPLIER_EARNINGS';
