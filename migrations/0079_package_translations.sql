-- A package's `name` is in its content language, and `content` has the name in the other languages.
alter table packages
  add column content_language text not null default 'EN' check (content_language in ('EN', 'TR', 'RU', 'DE', 'PL')),
  add column content jsonb not null default '{}',
  add column outdated jsonb not null default '{}';

-- No shelf changes by this, so the triggers are off.
alter table packages disable trigger user;
update packages set content_language = p.content_language
from products p where p.id = product_id and p.content_language <> 'EN';
alter table packages enable trigger user;

-- As before, with the packages' translations. A package that has none gets no `content`, so every
-- stored revision and fingerprint is still what this function gives.
create or replace function revision_of(product uuid) returns jsonb
  language plpgsql stable set plan_cache_mode = force_generic_plan as $$
begin
  return (
    select jsonb_build_object(
      'name', p.name, 'contentLanguage', p.content_language, 'content', p.content,
      'categoryId', p.category_id, 'destinationId', p.destination_id, 'guides', p.guides,
      'packages', coalesce((select approved_packages from listings where product_id = p.id), '{}') || (
        select coalesce(jsonb_object_agg(k.id,
          jsonb_build_object('name', k.name, 'type', k.type, 'durationMinutes', k.duration_minutes)
            || case when k.content = '{}' then '{}' else jsonb_build_object('content', k.content) end), '{}')
        from packages k where k.organization_id = p.organization_id and k.product_id = p.id and k.status = 'PUBLISHED'),
      'stops', route.stops, 'meetingPlaceIds', meeting.ids,
      'places', (
        select coalesce(jsonb_object_agg(own.id, jsonb_build_object(
          'contentLanguage', own.content_language,
          'content', (select jsonb_object_agg(key, jsonb_build_object('name', value -> 'name'))
            from jsonb_each(own.content) where value ? 'name'),
          'address', case when own.id = any (meeting.ids) then own.address end)), '{}')
        from places own where own.id = any (route.ids || meeting.ids) and own.organization_id is not null),
      'images', shown.images, 'videos', shown.videos)
    from products p,
      lateral (
        select array_agg(place_id) as ids, coalesce(jsonb_agg(jsonb_build_object(
          'placeId', place_id, 'durationMinutes', duration_minutes, 'admission', admission,
          'passBy', pass_by, 'optional', optional) order by ordinal), '[]') as stops
        from itinerary_stops s where s.organization_id = p.organization_id and s.product_id = p.id) route,
      lateral (
        select coalesce(array_agg(place_id order by ordinal), '{}') as ids from product_points t
        where t.organization_id = p.organization_id and t.product_id = p.id and t.kind = 'MEETING') meeting,
      lateral (
        select
          coalesce(jsonb_agg(jsonb_build_object('fileId', file_id, 'format', format, 'alt', alt, 'isIcon', type = 'ICON')
            order by type <> 'MAIN', type = 'ICON', ordinal) filter (where kind = 'IMAGE'), '[]') as images,
          coalesce(jsonb_agg(video_url order by type <> 'MAIN', ordinal) filter (where kind = 'VIDEO'), '[]') as videos
        from media m where m.owner_id = p.id) shown
    where p.id = product);
end $$;
