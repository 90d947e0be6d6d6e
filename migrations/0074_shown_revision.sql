-- A listing stays confirmed while its product is withdrawn, and its policy cannot ask the product's,
-- which asks it. So a visitor gets a revision only from this function, and only of a shown product.
revoke select (approved_content) on listings from kervan_public;

create function shown_revision(product uuid) returns jsonb
  language plpgsql stable parallel safe security definer
  set search_path = public, pg_temp set plan_cache_mode = force_generic_plan as $$
begin
  if current_website() is null or website_owner() is not null then
    return null;
  end if;
  return (
    select l.approved_content from listings l
    where l.product_id = product and l.status = 'CONFIRMED'
      and (select p.status from products p where p.id = product) = 'PUBLISHED'
      and (select o.status from organizations o where o.id = l.organization_id) = 'APPROVED');
end $$;
