-- An answer stays on the agent's first page until one of its people ticks it off.
alter table account_disputes add answer_read_at timestamptz;
create index on account_disputes (debtor_id) where answered_at is not null and answer_read_at is null;
