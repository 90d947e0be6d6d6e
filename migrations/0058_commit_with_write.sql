-- For a statement that is sent together with its commit, so that only the database can still stop
-- the transaction. Kervan then runs it again, step by step.
create function start_over_unless(is_as_expected boolean) returns void language plpgsql as $$
begin
  if is_as_expected is not true then
    raise exception 'Another transaction came first, so this one starts over' using errcode = 'KVAGN';
  end if;
end $$;

-- A sale asks this as its supplier, and then a trigger asks it as the owner. Under row-level security
-- a statement is planned again whenever its role changes, so each of the two has its own.
create or replace function most_withheld(product uuid, day date) returns bigint language plpgsql stable parallel safe as $$
begin
  if current_user = 'kervan_tenant' then
    return (
      select coalesce(sum(seats), 0) from allotments where product_id = product and day between start_date and end_date);
  end if;
  return (
    select coalesce(sum(seats), 0) from allotments where product_id = product and day between start_date and end_date);
end $$;
