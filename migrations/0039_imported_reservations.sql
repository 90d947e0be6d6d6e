-- Where a row differs from the stored record, old beside new.
alter table import_rows add changes jsonb;

-- Set on a reservation that its supplier imported: a digest of the supplier's own reference. It
-- outlasts an erasure, so that importing the file again books nothing twice.
alter table reservations add import_key text;
create unique index on reservations (organization_id, import_key) where import_key is not null;
