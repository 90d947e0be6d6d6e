import { Input, Select } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { Channel } from '../../../shared/channels';
import type { GuestTypeCode } from '../../../shared/features/products/enums';
import { MAX_GUESTS } from '../../../shared/features/sales/schemas';
import type { Schemas } from '../../api/client';
import { FieldRow } from '../../kit/form/form';
import { DateInput } from '../../kit/inputs/date-input';
import { useTexts } from '../../kit/language';
import { guestTypeTexts } from '../products/guest-type-texts';
import { useGuestTypes, usePackages, type GuestType, type Package } from '../products/queries';
import { Counter } from './counter';
import { DepartureChoice, useDepartures } from './departure-choice';
import classes from './sales.module.css';
import { saleTexts } from './texts';

/** What the user has chosen so far. */
export interface TripChoices {
  packageId: string | null;
  date: string | null;
  time: string | null;
  party: Partial<Record<GuestTypeCode, number | null>>;
}

export const NO_CHOICES: TripChoices = { packageId: null, date: null, time: null, party: {} };

export interface Trip {
  packages: Package[];
  guestTypes: GuestType[];
  departures: Schemas['Departure'][] | undefined;
  /** For a quote or a booking. Where there is only one option, it counts as chosen. */
  request: Omit<TripChoices, 'party'> & { guests: { type: GuestTypeCode }[] };
}

export function useTrip(productId: string | null, choices: TripChoices, channel: Channel): Trip {
  const packages =
    usePackages(productId).data?.items.filter(({ status }) => status === 'PUBLISHED') ?? [];
  const guestTypes = useGuestTypes(productId).data?.items ?? [];
  const { date, party } = choices;
  const packageId =
    (packages.find(({ id }) => id === choices.packageId) ?? packages[0])?.id ?? null;
  const departures = useDepartures(packageId, date, channel);
  const times = departures?.filter((each) => each.date === date).map(({ time }) => time) ?? [];
  const time = times.find((each) => each === choices.time || times.length === 1) ?? null;

  // One past the limit is enough to be refused with it.
  const guests = guestTypes.flatMap(({ type }) =>
    Array.from({ length: Math.min(party[type] ?? 0, MAX_GUESTS + 1) }, () => ({ type })),
  );
  return { packages, guestTypes, departures, request: { packageId, date, time, guests } };
}

interface TripFieldsProps {
  trip: Trip;
  timeZone: string;
  choices: TripChoices;
  errors?: Record<string, ReactNode>;
  onChange: (changes: Partial<TripChoices>) => void;
}

export function TripFields({
  trip,
  timeZone,
  choices,
  errors = {},
  onChange,
}: TripFieldsProps): ReactElement {
  const t = useTexts(saleTexts);
  const guestTexts = useTexts(guestTypeTexts);
  const { packageId, date, time } = trip.request;

  return (
    <>
      <FieldRow>
        <Select
          label={t.package}
          required
          allowDeselect={false}
          data-path="packageId"
          data={trip.packages.map(({ id, name }) => ({ value: id, label: name }))}
          value={packageId}
          error={errors.packageId}
          onChange={(id) => onChange({ packageId: id })}
        />
        <DateInput
          label={t.date}
          required
          data-path="date"
          value={date}
          error={errors.date}
          onChange={(day) => onChange({ date: day })}
        />
      </FieldRow>
      {trip.departures && (
        <DepartureChoice
          departures={trip.departures}
          date={date}
          time={time}
          timeZone={timeZone}
          error={errors.time}
          onTime={(start) => onChange({ time: start })}
          onDate={(day) => onChange({ date: day })}
        />
      )}
      <Input.Wrapper role="group" aria-label={t.guests} data-path="guests" error={errors.guests}>
        <div className={classes.party}>
          {trip.guestTypes.map(({ type, minAge, maxAge }) => (
            <Counter
              key={type}
              label={guestTexts.types[type]}
              description={`${guestTexts.ages}: ${guestTexts.ageRange(minAge, maxAge)}`}
              value={choices.party[type] === undefined ? 0 : choices.party[type]}
              onChange={(count) => onChange({ party: { ...choices.party, [type]: count } })}
            />
          ))}
        </div>
      </Input.Wrapper>
    </>
  );
}
