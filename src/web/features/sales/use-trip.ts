import type { Channel } from '../../../shared/channels';
import { MAX_GUESTS, type GuestTypeCode } from '../../../shared/features/products/enums';
import type { GuestInput } from '../../../shared/features/sales/schemas';
import { useGuestTypes, usePackages, type Package } from '../products/queries';
import { useDepartures, type DeparturesQuery } from './departure-choice';

export type GuestDetails = Omit<GuestInput, 'type'>;

/** What the user has chosen so far. */
export interface TripChoices {
  packageId: string | null;
  date: string | null;
  time: string | null;
  party: Partial<Record<GuestTypeCode, number | null>>;
  /** By `TripGuest.key`, so that details stay with their guest when the party changes. */
  details: Record<string, GuestDetails>;
  /** By `TripExtra.key`. */
  extras: Record<string, number | null>;
}

export const NO_CHOICES: TripChoices = {
  packageId: null,
  date: null,
  time: null,
  party: {},
  details: {},
  extras: {},
};

export interface TripGuest {
  key: string;
  type: GuestTypeCode;
}

export interface TripExtra {
  key: string;
  package: Package;
  guestType?: GuestTypeCode;
}

export interface Trip {
  queries: {
    packages: ReturnType<typeof usePackages>;
    guestTypes: ReturnType<typeof useGuestTypes>;
    departures: DeparturesQuery;
  };
  primaries: Package[];
  guests: TripGuest[];
  extras: TripExtra[];
  packageId: string | null;
  time: string | null | undefined;
  /** For a quote or a booking. */
  request: object;
}

/** Where there is only one option, it counts as chosen. A trial offers draft packages too. */
export function useTrip(
  productId: string | null,
  choices: TripChoices,
  channel: Channel,
  { isTrial = false } = {},
): Trip {
  const packages = usePackages(productId);
  const guestTypes = useGuestTypes(productId);
  const offered =
    packages.data?.items.filter(
      ({ status }) => status === 'PUBLISHED' || (isTrial && status === 'DRAFT'),
    ) ?? [];
  const primaries = offered.filter(({ type }) => type === 'PRIMARY');
  const packageId =
    (primaries.find(({ id }) => id === choices.packageId) ?? primaries[0])?.id ?? null;

  const { date, party } = choices;
  const departures = useDepartures(packageId, date, channel);
  const times = departures.data?.filter((each) => each.date === date).map((each) => each.time);
  // On a day with no departure there is no time to choose, and the quote says why.
  const time =
    times?.length === 0 ? null : times?.find((each) => each === choices.time || times.length === 1);

  // One past the limit is enough to be refused with it.
  const coming =
    guestTypes.data?.items.map(({ type }) => type).filter((type) => (party[type] ?? 0) > 0) ?? [];
  const guests = coming.flatMap((type) =>
    Array.from({ length: Math.min(party[type] ?? 0, MAX_GUESTS + 1) }, (_, index) => ({
      key: `${type}-${index}`,
      type,
    })),
  );
  const extras = offered.flatMap((each): TripExtra[] => {
    if (each.type === 'ADD_ON')
      return coming.map((guestType) => ({
        key: `${each.id}-${guestType}`,
        package: each,
        guestType,
      }));
    return each.type === 'EXTRA_SERVICE' ? [{ key: each.id, package: each }] : [];
  });

  const request = {
    packageId,
    date,
    // An empty time is refused as missing, where null would ask for a whole day.
    time: time === undefined ? '' : time,
    guests: guests.map(({ key, type }) => ({ type, ...choices.details[key] })),
    extras: extras
      .filter(({ key }) => choices.extras[key])
      .map((each) => ({
        packageId: each.package.id,
        guestType: each.guestType,
        quantity: choices.extras[each.key],
      })),
  };
  return {
    queries: { packages, guestTypes, departures },
    primaries,
    guests,
    extras,
    packageId,
    time,
    request,
  };
}
