-- `fold`, which it equals, in less time for Latin text.
create function quick_fold(value text) returns text language plpgsql immutable strict parallel safe as $$
begin
  if value ~ '[^\u0001-\u017f]' then
    return public.fold(value);
  end if;
  return lower(public.unaccent('public.unaccent'::regdictionary, value) collate "C");
end $$;

-- What finds a reservation besides its search text. Codes are there without their spacing too.
create function details_text(hotel text, flight text, note text, ticket_key text, partner_reference text)
  returns text language plpgsql immutable parallel safe as $$
begin
  return public.quick_fold(concat_ws(' ', hotel, flight, note, ticket_key,
    translate(flight, ' -./_', ''), translate(partner_reference, ' -./_', '')));
end $$;

-- No stored column, so the table is not rewritten. A reservation with none of these has no entry.
create index reservations_details on reservations
  using gin (details_text(hotel, flight, note, agent_ticket_key, partner_reference) gin_trgm_ops)
  where coalesce(hotel, flight, note, agent_ticket_key, partner_reference) is not null;

create index reservation_notes_words on reservation_notes using gin (quick_fold(text) gin_trgm_ops);
create index on reservation_notes (organization_id);

create index on places using gin (search_text gin_trgm_ops);
-- It is made of the name and the address, which an agent reads already.
grant select (search_text) on places to kervan_agent;
