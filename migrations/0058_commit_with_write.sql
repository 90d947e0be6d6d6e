-- For a statement that is sent together with its commit, so that only the database can still stop
-- the transaction. Kervan then runs it again, step by step.
create function start_over_unless(is_as_expected boolean) returns void language plpgsql as $$
begin
  if is_as_expected is not true then
    raise exception 'Another transaction came first, so this one starts over' using errcode = 'KVAGN';
  end if;
end $$;
