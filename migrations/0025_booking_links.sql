-- From here on `visitor` is a keyed hash of the browser's cookie.
alter table reservations
  -- A keyed hash of the visitor's address, which only throttles. It is kept for a day.
  add network text,
  -- When the link that makes an unpaid booking stand was mailed, and when the guest confirmed by it.
  add link_sent_at timestamptz,
  add link_opened_at timestamptz;
create index on reservations (network) where network is not null;

-- The same for all spellings of an address that reach one mailbox: a +tag is dropped, and so are
-- the dots that Gmail ignores.
create function mailbox_of(email text) returns text language sql immutable strict parallel safe
  return case
    when lower(email) ~ '@(gmail|googlemail)\.com$'
      then replace(regexp_replace(lower(email), '[+@].*', ''), '.', '') || '@gmail.com'
    else regexp_replace(lower(email), '\+[^@]*@', '@')
  end;
