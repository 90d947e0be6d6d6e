-- A random UUID that begins with the millisecond. New pools then share a few pages of the three
-- indexes on their ids, where each had a page of its own read and logged.
create function ordered_uuid() returns uuid language sql volatile as $$
  select encode(overlay(uuid_send(gen_random_uuid())
    placing substring(int8send((date_part('epoch', clock_timestamp()) * 1000)::bigint) from 3) from 1), 'hex')::uuid
$$;

alter table pools alter id set default ordered_uuid();
