import { z } from 'zod';
import {
  addDays,
  after,
  countDays,
  instantAt,
  inUtcSeconds,
  MINUTE,
  withOffset,
} from '../../../shared/dates';
import { atNetPrice, termsOn } from '../../../shared/offer/pricing/net-price';
import { personRate, tariffFor } from '../../../shared/offer/pricing/choose-rates';
import { MAX_GUESTS } from '../../../shared/offer/products/enums';
import { contractTimeOf } from '../../../shared/offer/quota/retimings';
import { type DepartureKey, departuresOf, openingDateOf } from '../../../shared/offer/quota/rules';
import type { Days } from '../../../shared/offer/quota/schemas';
import type { Sale } from '../../../shared/offer/availability/on-sale';
import type { PartyGuest } from '../../../shared/offer/availability/party';
import { localDate, localTime } from '../../../shared/fields';
import type { Currency } from '../../../shared/money';
import { assessForPartner, closuresOf, hoursOnSale } from '../../domains/channels/reselling/assess';
import { MOST_DEPARTURES } from '../../domains/channels/reselling/departures';
import { todayOf } from '../../platform/today';
import { flatMapYielding } from '../../platform/yield-to-requests';
import { anyId, badRequest, type Call, inputOf, invalidId } from './call';
import { findSold, type Listed, loadListed, optionIn, unitIn } from './catalogue';
import { pickUpFieldsOf, withPickUpPoints } from './pick-up-points';
import { isPerBooking, type Pricing, quotePricing, ratePricing } from './pricing';

export const STATUSES = ['FREESALE', 'AVAILABLE', 'LIMITED', 'SOLD_OUT', 'CLOSED'] as const;
const MOST_DAYS = 366;
/** In one reply, where each departure repeats them with its own times. */
const MOST_PICK_UP_POINTS = 50_000;

export interface Assessed {
  departure: DepartureKey;
  sale: Sale;
  status: (typeof STATUSES)[number];
  available: boolean;
  vacancies: number | null;
}

/**
 * The local date and time with its offset. A whole day is at midnight, so the minute 00:00 of a day
 * with opening hours is one second later.
 */
export function availabilityIdOf(
  { date, time, openingDate }: Omit<DepartureKey, 'packageId'> & { openingDate?: string | null },
  timeZone: string,
): string {
  const local = time ?? '00:00';
  const seconds = openingDate && local === '00:00' ? '01' : '00';
  const offset = withOffset(instantAt(date, local, timeZone), timeZone).slice(19);
  return `${date}T${local}:${seconds}${offset}`;
}

export function dateIn(availabilityId: string | null | undefined): string | undefined {
  return localDate.safeParse(availabilityId?.slice(0, 10)).data;
}

/** The id that a retimed departure has now, given the id of its contract's time. */
export function retimedIdOf({ offer }: Listed, id: string): string | undefined {
  const { timeZone } = offer.product;
  const moved = offer.retimings.find(
    ({ date, movedFrom }) =>
      id.startsWith(`${date}T${movedFrom}`) &&
      contractTimeOf(offer.retimings, { date, time: movedFrom }) === undefined,
  );
  return moved && availabilityIdOf(moved, timeZone);
}

/** A departure that is listed, or else any minute within a day's opening hours. */
export function departureIn(
  product: Listed,
  packageId: string,
  id: string | null | undefined,
): DepartureKey {
  const { offer } = product;
  const { timeZone } = offer.product;
  const date = dateIn(id);
  if (!date) throw invalidId('availabilityId', id);
  const listed = [...departuresOf(offer, [packageId], { from: date, to: date })].find(
    (each) =>
      (each.time ?? '00:00') === id?.slice(11, 16) && availabilityIdOf(each, timeZone) === id,
  );
  if (listed) return listed;

  const minute = { packageId, date, time: localTime.safeParse(id?.slice(11, 16)).data ?? null };
  const openingDate = openingDateOf(offer, minute, timeZone);
  if (openingDate && availabilityIdOf({ ...minute, openingDate }, timeZone) === id) return minute;
  // Nobody is booked on a time that they were not shown.
  const movedTo = retimedIdOf(product, id ?? '');
  throw invalidId('availabilityId', id, movedTo && `This departure has moved to ${movedTo}.`);
}

export function assess(
  { offer }: Listed,
  { packageId, date, time, openingDate }: DepartureKey & { openingDate?: string | null },
  now: Date,
  guests?: PartyGuest[],
): Assessed {
  const departure = { packageId, date, time };
  const sale = assessForPartner(offer, { packageId, date, time, openingDate }, now, guests);
  const { left, seats, slot } = sale;
  const isClosed = closuresOf(sale).length > 0;
  const open =
    left === null
      ? 'FREESALE'
      : left < seats
        ? 'SOLD_OUT'
        : left * 2 < (slot?.pool.capacity ?? 0)
          ? 'LIMITED'
          : 'AVAILABLE';
  return {
    departure,
    sale,
    status: isClosed ? 'CLOSED' : open,
    available: sale.reasons.length === 0,
    vacancies: isClosed ? 0 : left,
  };
}

export function openingHoursOf({ sale }: Assessed): { from: string; to: string }[] {
  const hours = hoursOnSale(sale);
  return hours ? [hours] : [];
}

/** The whole party's price is given where units were, or where the price is per booking. */
export function pricesOf(
  { connection, capabilities }: Call,
  listed: Listed,
  { departure: { packageId }, sale }: Assessed,
  hasUnits: boolean,
): { unitPricing?: object[]; pricing?: Pricing } {
  if (!capabilities.includes('octo/pricing')) return {};
  const terms = termsOn(connection, listed.offer, sale.occasion.date);
  const pricing =
    sale.quote && (hasUnits || isPerBooking(listed))
      ? quotePricing(atNetPrice(sale.quote, terms))
      : undefined;
  if (isPerBooking(listed)) return { pricing };
  const tariff = tariffFor(listed.offer.priceContracts, packageId, sale.occasion);
  const unitPricing = listed.units.flatMap(({ id, type, strategy }) => {
    const amount =
      strategy === 'FREE' ? 0 : tariff && personRate(tariff, type, sale.party.size)?.amount;
    return tariff && amount !== undefined
      ? {
          unitId: id,
          ...ratePricing(terms, tariff.contract, {
            packageId,
            guestType: type,
            groupSize: null,
            amount,
          }),
        }
      : [];
  });
  return { unitPricing, pricing };
}

export function presentAvailability(
  call: Call,
  listed: Listed,
  assessed: Assessed,
  now: Date,
  hasUnits = false,
): object {
  const { departure, sale, status, available, vacancies } = assessed;
  const { timeZone, maxParty } = listed.offer.product;
  const allDay = departure.time === null;
  const id = availabilityIdOf({ ...departure, openingDate: sale.openingDate }, timeZone);
  const minutes =
    listed.options.find((option) => option.id === departure.packageId)?.durationMinutes ?? 0;
  const end = allDay
    ? after(instantAt(addDays(departure.date, 1), '00:00', timeZone), -1000)
    : after(sale.startsAt, minutes * MINUTE);
  const room = Math.min(
    maxParty ?? Infinity,
    (sale.slot?.pool.strategy === 'PER_PERSON' || vacancies === 0 ? vacancies : null) ?? Infinity,
  );
  return {
    id,
    localDateTimeStart: allDay ? id : withOffset(sale.startsAt, timeZone),
    localDateTimeEnd: withOffset(end, timeZone),
    utcCutoffAt: inUtcSeconds(
      after(sale.lastEntryAt, -(sale.slot?.contract.cutoffMinutes ?? 0) * MINUTE),
    ),
    allDay,
    available,
    status,
    vacancies,
    capacity: sale.slot?.pool.capacity ?? null,
    maxUnits: room === Infinity ? null : room,
    openingHours: openingHoursOf(assessed),
    ...pricesOf(call, listed, assessed, hasUnits),
    ...pickUpFieldsOf(call, listed, allDay ? undefined : { startsAt: sale.startsAt, now }),
  };
}

const question = z.object({
  productId: anyId,
  optionId: anyId,
  localDate: localDate.nullish(),
  localDateStart: localDate.nullish(),
  localDateEnd: localDate.nullish(),
  availabilityIds: z.array(z.string()).max(1000).nullish(),
  units: z
    .array(z.object({ id: anyId, quantity: z.int().min(0).max(MAX_GUESTS) }))
    .max(20)
    .nullish(),
  currency: z.string().nullish(),
});

export function daysIn({
  localDate: day,
  localDateStart: from,
  localDateEnd: to,
}: Pick<z.output<typeof question>, 'localDate' | 'localDateStart' | 'localDateEnd'>):
  | Days
  | undefined {
  if (day && !from && !to) return { from: day, to: day };
  if (!day && !from && !to) return undefined;
  if (day || !from || !to)
    throw badRequest('Give localDate, or both localDateStart and localDateEnd.');
  if (to < from || countDays(from, to) > MOST_DAYS)
    throw badRequest(`localDateEnd must be from 0 to ${MOST_DAYS - 1} days after localDateStart.`);
  return { from, to };
}

export function checkCurrency(
  asked: string | null | undefined,
  priced: Currency | undefined,
): void {
  if (asked && priced && asked !== priced) throw badRequest(`This is sold in ${priced}.`);
}

export interface Question {
  listed: Listed;
  now: Date;
  packageId: string;
  days: Days;
  ids?: string[];
  /** Absent if no units were given. */
  party?: PartyGuest[];
  currency?: string | null;
}

export async function readQuestion(call: Call, takesIds: boolean): Promise<Question> {
  const input = inputOf(call, question);
  const ids = takesIds && input.availabilityIds?.length ? input.availabilityIds : undefined;
  const { listed, days, now } = await call.context.transaction(async (tx) => {
    const key = await findSold(tx, call, input.productId);
    const asked = daysIn(input);
    const dates = ids?.map((id) => dateIn(id) ?? todayOf(tx)).sort();
    if (dates && countDays(dates[0] ?? '', dates.at(-1) ?? '') > MOST_DAYS)
      throw badRequest(`availabilityIds must lie within ${MOST_DAYS} days.`);
    const span = asked ?? daysIn({ localDateStart: dates?.[0], localDateEnd: dates?.at(-1) });
    const loaded = await loadListed(tx, key, span ?? { from: todayOf(tx), to: todayOf(tx) });
    optionIn(loaded, input.optionId);
    if (!span || (asked && ids))
      throw badRequest(
        takesIds
          ? 'Give either dates or availabilityIds.'
          : 'Give localDateStart and localDateEnd.',
      );
    const shown = takesIds ? await withPickUpPoints(tx, call, loaded) : loaded;
    return { listed: shown, days: span, now: tx.now };
  });
  const packageId = optionIn(listed, input.optionId).id;
  const guests = (input.units ?? []).flatMap(({ id, quantity }) =>
    Array<PartyGuest>(quantity).fill({ type: unitIn(listed, id).type }),
  );
  if (guests.length > MAX_GUESTS) throw badRequest(`A booking has at most ${MAX_GUESTS} units.`);
  const party = guests.length > 0 ? guests : undefined;
  return { listed, now, packageId, days, ids, party, currency: input.currency };
}

export function checkNotTooMany(departures: number): void {
  if (departures > MOST_DEPARTURES)
    throw badRequest(`These days have more than ${MOST_DEPARTURES} departures. Ask for fewer.`);
}

async function departuresAsked({
  listed,
  packageId,
  days,
  ids,
}: Question): Promise<DepartureKey[]> {
  if (ids) return flatMapYielding(ids, (id) => [departureIn(listed, packageId, id)]);
  const departures: DepartureKey[] = [];
  for (const departure of departuresOf(listed.offer, [packageId], days))
    checkNotTooMany(departures.push(departure));
  return departures;
}

export async function checkAvailability(call: Call): Promise<object[]> {
  const asked = await readQuestion(call, true);
  const { listed, now, party } = asked;
  let currency: Currency | undefined;
  const departures = await departuresAsked(asked);
  if (departures.length * (listed.pickUpPoints?.length ?? 0) > MOST_PICK_UP_POINTS)
    throw badRequest(
      `These departures have more than ${MOST_PICK_UP_POINTS} pickupPoints in all. Ask for fewer.`,
    );
  const all = await flatMapYielding(departures, (departure) => {
    const assessed = assess(listed, departure, now, party);
    currency ??= assessed.sale.quote?.currency;
    return [presentAvailability(call, listed, assessed, now, party !== undefined)];
  });
  checkCurrency(asked.currency, currency);
  return all;
}
