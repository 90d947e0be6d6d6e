-- A review's deadline counts from when its record began to wait. For what waits already, that is
-- taken to be its last change. No shelf or storage use follows from this, so the triggers are off.
alter table documents add column submitted_at timestamptz;
alter table documents disable trigger user;
update documents set submitted_at = case when status = 'PENDING_APPROVAL' then updated_at else created_at end;
alter table documents enable trigger user;
alter table documents alter column submitted_at set not null;
create index on documents (submitted_at) where status = 'PENDING_APPROVAL';

alter table destinations add column submitted_at timestamptz;
alter table destinations disable trigger user;
update destinations set submitted_at = updated_at where status = 'PENDING_APPROVAL';
alter table destinations enable trigger user;
create index on destinations (submitted_at) where status = 'PENDING_APPROVAL';

alter table organizations add column change_requested_at timestamptz;
alter table organizations disable trigger user;
update organizations set change_requested_at = updated_at where pending_change is not null;
alter table organizations enable trigger user;

create table review_assignments (
  record_id uuid primary key,
  submitted_at timestamptz not null,
  assignee_id uuid not null references users on delete cascade,
  held_until timestamptz
);
create index on review_assignments (assignee_id);
alter table review_assignments enable row level security;

create table review_reasons (
  id uuid primary key default gen_random_uuid(),
  kind text not null check (kind in ('ORGANIZATION', 'DOCUMENT', 'COMPANY_CHANGE', 'LISTING', 'EDIT', 'DESTINATION')),
  text text not null,
  unique (kind, text)
);
alter table review_reasons enable row level security;
