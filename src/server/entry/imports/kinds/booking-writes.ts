import { detailsInput } from '../../../../shared/booking/reservations/schemas';
import { fieldsOf, type Values } from '../../../../shared/console/imports/kinds';
import { isRequired } from '../../../../shared/field-messages';
import { fixedMessage } from '../../../../shared/message';
import { type DepartureKey, departuresOf } from '../../../../shared/offer/quota/rules';
import { phoneIn } from '../../../../shared/phone';
import { completeReservation } from '../../../domains/booking/reservations/complete';
import { updateDetails } from '../../../domains/booking/reservations/details';
import type { PartnerOrigin } from '../../../domains/booking/reservations/origin';
import { releasePartnerUuid } from '../../../domains/booking/reservations/partner-marks';
import { findReservation, guestsOf } from '../../../domains/booking/reservations/record';
import {
  cancelFree,
  changeTrip,
  matchGuests,
} from '../../../domains/channels/reselling/change-trip';
import { stopFor } from '../../../domains/channels/reselling/save-details';
import { loadOffer, startPointsOf } from '../../../domains/offer/availability/offer';
import type { ProductKey } from '../../../domains/offer/products/record';
import type { Transaction } from '../../../platform/context';
import { invalid, invalidAt } from '../../../platform/refusal';
import type { ConnectionRow } from '../../../schema/partners';
import type { GuestRow, ReservationRow } from '../../../schema/reservations';
import { type Applied, byRules, overlaid, type Pass } from '../importer';
import {
  checkIsSold,
  type Coded,
  codedAsStored,
  packageIn,
  productIn,
  typesIn,
} from './booking-codes';
import { setNetPrice } from './booking-price';
import { bookRow, previewedBy, timeFor } from './booking-rows';

/** Makes and amends a partner's booking from a row. The partner's policy holds, so no change costs a fee. */

type Cells = Values<'bookings'>;
type Booked = Awaited<ReturnType<typeof bookRow>>;

export const TRIP_FIELDS = ['productCode', 'package', 'date', 'time', 'guests'] as const;
export const PRICE_FIELDS = ['netPrice', 'currency'] as const;

const keepsItsProduct = fixedMessage('charged_booking_keeps_product', {
  en: 'This booking has a cancellation charge, which another product would lose. Let the charge off first, or cancel the booking on its own page',
  tr: 'Bu rezervasyonda, ürün değişirse kaybolacak bir iptal bedeli var. Önce bedelden vazgeçin veya rezervasyonu kendi sayfasından iptal edin',
});

async function stopAt(tx: Transaction, key: ProductKey, hotel?: string): Promise<string | null> {
  return hotel ? stopFor(tx, { startPoints: await startPointsOf(tx, key) }, hotel) : null;
}

/** It is held until it has its price, so that the ledger gets one entry. */
async function place(
  tx: Transaction,
  { connection, key }: Coded,
  values: Cells,
  trip: object,
  pass: Pass,
  marks: Partial<PartnerOrigin> = {},
): Promise<Booked> {
  const origin: PartnerOrigin = {
    ...{ channel: 'PARTNER', connection, reference: values.partnerReference },
    ...marks,
  };
  const held = { pickUpPlaceId: await stopAt(tx, key, values.hotel), ...trip, confirm: false };
  const booked = await bookRow(tx, key, origin, values, held, pass);
  await setNetPrice(tx, booked.row.id, values);
  await completeReservation(tx, booked.row, { tellGuest: false });
  return booked;
}

export async function bookAnew(
  tx: Transaction,
  connection: ConnectionRow,
  values: Cells,
  pass: Pass,
): Promise<Applied> {
  const { productCode, date, time = null, guests, name } = values;
  if (!productCode || !date || !guests || !name)
    throw invalid(
      fieldsOf('bookings').flatMap(([path, { requiredIfNew }]) =>
        requiredIfNew && !(path in values) ? { path, message: isRequired } : [],
      ),
    );
  const coded = await productIn(tx, connection, productCode);
  const packageId = await packageIn(tx, coded, values.package);
  const trip = {
    packageId,
    date,
    guests: (await typesIn(tx, coded, guests)).map((type) => ({ type })),
    time: await timeFor(tx, coded.key, { packageId, date, time }, 'PARTNER'),
  };
  return (await place(tx, coded, values, trip, pass)).applied;
}

/** Without a time in the row, a booking keeps its own wherever the day has it. */
async function departureFor(
  tx: Transaction,
  key: ProductKey,
  row: ReservationRow,
  packageId: string,
  { date = row.date, time: given }: Partial<Cells>,
): Promise<DepartureKey> {
  const days = { from: date, to: date };
  const listed = [...departuresOf(await loadOffer(tx, key, days), [packageId], days)];
  const kept = listed.some(({ time }) => time === null || time === row.time) ? row.time : null;
  const time = await timeFor(tx, key, { packageId, date, time: given ?? kept }, 'PARTNER');
  return { packageId, date, time };
}

async function partyFor(
  tx: Transaction,
  coded: Coded,
  stored: GuestRow[],
  guests: string | undefined,
): Promise<ReturnType<typeof matchGuests>> {
  if (!guests) return stored;
  const types = await typesIn(tx, coded, guests);
  return matchGuests(
    stored,
    types.map((type) => ({ type, name: null, is: () => false })),
  );
}

function detailsAfter(row: ReservationRow, changed: Partial<Cells>): Partial<Cells> {
  const { name, email, phone, locale, hotel, flight, note } = changed;
  const stored = {
    name: row.contactName,
    email: row.contactEmail ?? undefined,
    phone: row.contactPhone ?? undefined,
    locale: row.locale,
    hotel: row.hotel ?? undefined,
    flight: row.flight ?? undefined,
    note: row.note ?? undefined,
  };
  return overlaid(stored, { name, email, phone, locale, hotel, flight, note });
}

/** A reservation stays with its product, so a new one takes its marks and details, and it is cancelled. */
async function replaceProduct(
  tx: Transaction,
  coded: Coded,
  row: ReservationRow,
  values: Cells,
  changed: Partial<Cells>,
  pass: Pass,
): Promise<string> {
  if (row.retained > 0) throw invalidAt('productCode', keepsItsProduct);
  const packageId = await packageIn(tx, coded, values.package);
  const stored = await guestsOf(tx, row.id);
  const party = await partyFor(tx, coded, stored, values.guests);
  const points = changed.hotel ? [] : await startPointsOf(tx, coded.key);
  const trip = {
    ...(await departureFor(tx, coded.key, row, packageId, values)),
    guests: party.map(({ type, name, birthDate, nationality, passport, height, weight }) => ({
      ...{ type, name, birthDate, nationality, passport, height, weight },
    })),
    room: changed.hotel ? null : row.room,
    ...(points.some(({ placeId }) => placeId === row.pickUpPlaceId) && {
      pickUpPlaceId: row.pickUpPlaceId,
    }),
  };
  const guests = party.map(({ id }) => {
    const { partnerUuid = null, partnerReference = null } =
      stored.find((each) => each.id === id) ?? {};
    return { partnerUuid, partnerReference };
  });
  const marks = { ...(await releasePartnerUuid(tx, row)), contact: row.partnerContact, guests };
  await cancelFree(tx, row);
  const whole = { ...values, ...detailsAfter(row, changed) };
  return (await place(tx, coded, whole, trip, pass, marks)).row.id;
}

async function amendDetails(
  tx: Transaction,
  row: ReservationRow,
  changed: Partial<Cells>,
): Promise<void> {
  const { name, email, phone, ...details } = detailsAfter(row, changed);
  const meetingPoint = row.pickUp?.kind === 'MEETING' ? row.pickUpPlaceId : null;
  const input = byRules(detailsInput, {
    ...details,
    contact: { name, email, phone: phoneIn(phone) },
    pickUpPlaceId: changed.hotel
      ? ((await stopAt(tx, row, changed.hotel)) ?? meetingPoint)
      : row.pickUpPlaceId,
    ...(changed.hotel && row.hotel && { room: null }),
    version: row.version,
    notify: false,
  });
  await updateDetails(tx, row.id, input);
}

async function amendTrip(
  tx: Transaction,
  coded: Coded,
  row: ReservationRow,
  values: Cells,
  changed: Partial<Cells>,
  pass: Pass,
): Promise<void> {
  const packageId = changed.package ? await packageIn(tx, coded, changed.package) : row.packageId;
  const when = (changed.date ?? changed.time) || !row.time ? values : {};
  const isMove = changed.package ?? changed.date ?? changed.time;
  const departure = isMove ? await departureFor(tx, coded.key, row, packageId, when) : undefined;
  const stored = await guestsOf(tx, row.id);
  const party = await partyFor(tx, coded, stored, changed.guests);
  if (departure || party.some(({ id }) => !id)) await checkIsSold(tx, coded);
  await changeTrip(tx, row.id, {
    ...{ stored, party, departure, refund: 'FULL', notify: false },
    previewed: previewedBy(pass, row.productId),
  });
}

/**
 * Brings a locked reservation to the row, whose cells in `fields` differ from it. Gives the id of
 * the reservation that is now the booking.
 */
export async function amend(
  tx: Transaction,
  connection: ConnectionRow,
  row: ReservationRow,
  values: Cells,
  fields: string[],
  pass: Pass,
): Promise<string> {
  const changed: Partial<Cells> = Object.fromEntries(
    Object.entries(values).filter(([name]) => fields.includes(name)),
  );
  if (changed.productCode) {
    const other = await productIn(tx, connection, changed.productCode);
    return replaceProduct(tx, other, row, values, changed, pass);
  }
  const ownFields: readonly string[] = [...TRIP_FIELDS, ...PRICE_FIELDS];
  if (TRIP_FIELDS.some((name) => changed[name])) {
    const coded = await codedAsStored(tx, connection, row.productId, values.productCode);
    await amendTrip(tx, coded, row, values, changed, pass);
  }
  if (fields.some((name) => !ownFields.includes(name)))
    await amendDetails(tx, await findReservation(tx, row.id), changed);
  await setNetPrice(tx, row.id, values);
  return row.id;
}
