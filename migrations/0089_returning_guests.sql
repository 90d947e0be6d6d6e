-- The reservations among which the desk looks for a returning guest: at most 300 of one organization
-- whose search text has both patterns, the latest first. Under row-level security `like` cannot use
-- the trigram index, so this runs as its owner. It gives only ids, and the caller reads those rows in
-- its own scope.
create function reservations_mentioning(organization uuid, pattern text, other_pattern text)
  returns uuid[] language plpgsql stable security definer
  set search_path = public, pg_temp set plan_cache_mode = force_custom_plan set enable_seqscan = off as $$
declare
  latest uuid[];
begin
  -- A common name fills the answer from the latest reservations, and the index would list it many times over.
  latest := array(
    select id from (
      select id, search_text from reservations
      where organization_id = organization order by created_at desc limit 3000
    ) recent
    where search_text like pattern and search_text like other_pattern limit 300);
  if cardinality(latest) = 300 then
    return latest;
  end if;
  return latest || array(
    select id from reservations
    where organization_id = organization and search_text like pattern and search_text like other_pattern
      and id <> all (latest)
    limit 300 - cardinality(latest));
end $$;
revoke execute on function reservations_mentioning from public;
grant execute on function reservations_mentioning to kervan_tenant;
