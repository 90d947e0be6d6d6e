-- A notification with a recipient is for that one member of its audience.
alter table notifications add column recipient_id uuid references users on delete cascade;
create index on notifications (recipient_id) where recipient_id is not null;
