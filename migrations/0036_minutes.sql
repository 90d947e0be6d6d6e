ALTER TABLE "reservations" ADD COLUMN "opening_date" date;

-- Opening hours last a day at most, so a minute within them is on their first day or the next.
alter table reservations add constraint reservations_minute_in_its_day
  check (opening_date is null or (time is not null and date - opening_date in (0, 1)));
