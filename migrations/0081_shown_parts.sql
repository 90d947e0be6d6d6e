-- The pictures, meeting points and stops of a product as it is now, for its page on its supplier's
-- website or in a preview. Under the policies each of the three checks the product several times,
-- which takes longer than reading them. This checks it once.
create function shown_parts(product uuid, locale text) returns json
  language plpgsql stable parallel safe security definer
  set search_path = public, pg_temp set plan_cache_mode = force_generic_plan as $$
begin
  return (
    select json_build_object(
      'media', array(
        select json_build_object('fileId', file_id, 'alt', alt, 'videoUrl', video_url) from media
        where owner_id = p.id and type <> 'ICON' order by type <> 'MAIN', ordinal),
      'meetingPoints', array(
        select json_build_object('name', content_in(at.content, at.content_language, 'name', locale),
          'address', at.address, 'position', at.position)
        from product_points t join places at on at.id = t.place_id
        where t.organization_id = p.organization_id and t.product_id = p.id and t.kind = 'MEETING' order by t.ordinal),
      'stops', array(
        select json_build_object('name', content_in(at.content, at.content_language, 'name', locale),
          'position', at.position, 'durationMinutes', s.duration_minutes, 'admission', s.admission,
          'passBy', s.pass_by, 'optional', s.optional)
        from itinerary_stops s join places at on at.id = s.place_id
        where s.organization_id = p.organization_id and s.product_id = p.id order by s.ordinal))
    from products p
    where p.id = product and (p.id = previewed_product() or (
      p.organization_id = website_owner() and p.status = 'PUBLISHED'
      and (select o.status from organizations o where o.id = p.organization_id) = 'APPROVED')));
end $$;
