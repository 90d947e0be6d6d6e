import type { Channel } from '../../../../shared/channels';
import { MAX_GUESTS, type GuestTypeCode } from '../../../../shared/offer/products/enums';
import type { ExtraInput, GuestInput } from '../../../../shared/offer/availability/schemas';
import { useGuestTypes, usePackages, type Package } from '../products/queries';
import {
  departuresOn,
  saleWay,
  useDepartures,
  type DeparturesQuery,
  type SaleWay,
} from './departure-choice';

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
  package: Pick<Package, 'id' | 'name' | 'type'>;
  guestType?: GuestTypeCode;
}

export interface Trip {
  queries: {
    packages: ReturnType<typeof usePackages>;
    guestTypes: ReturnType<typeof useGuestTypes>;
    departures: DeparturesQuery;
  };
  way: SaleWay;
  primaries: Package[];
  guests: TripGuest[];
  extras: TripExtra[];
  packageId: string | null;
  time: string | null | undefined;
  /** For a quote or a booking. */
  request: object;
}

/**
 * Undefined while a start time or a minute has yet to be chosen. On a day with no departure there
 * is no time to choose, and the quote says why.
 */
export function chosenTime(
  departures: DeparturesQuery['data'],
  { date, time: wanted }: Pick<TripChoices, 'date' | 'time'>,
  { mayHaveNoMinute = false } = {},
): string | null | undefined {
  if (!departures) return undefined;
  const [first, ...others] = departuresOn(departures, date);
  if (!first) return null;
  if (first.timeChoice)
    return wanted ?? (first.timeChoice === 'REQUIRED' && !mayHaveNoMinute ? undefined : null);
  return others.length === 0
    ? first.time
    : [first, ...others].find(({ time }) => time === wanted)?.time;
}

export function extraKey({ packageId, guestType }: ExtraInput): string {
  return guestType ? `${packageId}-${guestType}` : packageId;
}

/** Each extra service, and each add-on for each type of guest that is coming. */
export function extrasOnOffer(
  packages: TripExtra['package'][],
  coming: GuestTypeCode[],
): TripExtra[] {
  return packages.flatMap((each) => {
    const takers = { PRIMARY: [], ADD_ON: coming, EXTRA_SERVICE: [undefined] }[each.type];
    return takers.map((guestType) => ({
      key: extraKey({ packageId: each.id, guestType }),
      package: each,
      guestType,
    }));
  });
}

export function chosenExtras(extras: TripExtra[], counts: TripChoices['extras']): object[] {
  return extras
    .filter(({ key }) => counts[key])
    .map((each) => ({
      packageId: each.package.id,
      guestType: each.guestType,
      quantity: counts[each.key],
    }));
}

/** Where there is only one option, it counts as chosen. A trial offers draft packages too. */
export function useTrip(
  productId: string | null,
  choices: TripChoices,
  channel: Channel,
  { isTrial = false, ...way }: { isTrial?: boolean; isWalkUp?: boolean; agentId?: string } = {},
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
  const departures = useDepartures(packageId, date, channel, way);
  const time = chosenTime(departures.data, choices);

  // One past the limit is enough to be refused with it.
  const coming =
    guestTypes.data?.items.map(({ type }) => type).filter((type) => (party[type] ?? 0) > 0) ?? [];
  const guests = coming.flatMap((type) =>
    Array.from({ length: Math.min(party[type] ?? 0, MAX_GUESTS + 1) }, (_, index) => ({
      key: `${type}-${index}`,
      type,
    })),
  );
  const extras = extrasOnOffer(offered, coming);

  const request = {
    packageId,
    date,
    // An empty time is refused as missing, where null would ask for a whole day.
    time: time === undefined ? '' : time,
    guests: guests.map(({ key, type }) => ({ type, ...choices.details[key] })),
    extras: chosenExtras(extras, choices.extras),
  };
  return {
    queries: { packages, guestTypes, departures },
    way: saleWay(channel, way),
    primaries,
    guests,
    extras,
    packageId,
    time,
    request,
  };
}
