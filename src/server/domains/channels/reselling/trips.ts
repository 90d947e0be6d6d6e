import { randomUUID } from 'node:crypto';
import { NOBODY_YET } from '../../../../shared/booking/reservations/schemas';
import type { ReservationInput } from '../../../../shared/booking/reservations/schemas';
import type { ExtraInput } from '../../../../shared/offer/availability/schemas';
import { retimedTo } from '../../../../shared/offer/quota/retimings';
import { departureOf, poolKey } from '../../../../shared/offer/quota/rules';
import type { When } from '../../../../shared/offer/quota/when';
import type { Transaction } from '../../../platform/context';
import type { ConnectionRow } from '../../../schema/partners';
import type { ReservationRow } from '../../../schema/reservations';
import { book } from '../../booking/reservations/book';
import type { PartnerOrigin } from '../../booking/reservations/origin';
import {
  notePartnerDetails,
  notePartnerGuest,
  releasePartnerUuid,
} from '../../booking/reservations/partner-marks';
import { findReservation, guestsOf } from '../../booking/reservations/record';
import { cancelFree, changeTrip } from './change-trip';
import { declining } from './declined';
import { departureAt, loadOption, notSold, type Option, type Traveller, typesOf } from './options';
import { stopFor } from './save-details';
import { lineOf, phoneIn } from './sent-details';
import { matchTravellers, sentNamesOf } from './sent-names';

/** Holds seats for the trip that a reseller asks for, or brings a reservation to that trip. */

export interface Trip extends When {
  packageId: string;
  party: Traveller[];
  /** Left out, a reservation keeps those that it has. */
  extras?: ExtraInput[];
}

export function optionOf(
  tx: Transaction,
  connection: ConnectionRow,
  { packageId, date }: Trip,
): Promise<Option> {
  return loadOption(tx, connection, packageId, { from: date, to: date }, { evenWithdrawn: true });
}

type Marks = Omit<PartnerOrigin, 'channel' | 'guests'>;
type Kept = Partial<ReservationInput>;

async function withSentNames(
  tx: Transaction,
  id: string,
  { party }: Trip,
  guestIds: string[],
): Promise<ReservationRow> {
  const row = await findReservation(tx, id);
  const partnerContact = { ...row.partnerContact, names: sentNamesOf(tx, party, guestIds) };
  await notePartnerDetails(tx, id, { partnerContact });
  return { ...row, partnerContact };
}

/** The product's questions and pick-up are left open, and show as missing on the manifest. */
export async function holdTrip(
  tx: Transaction,
  option: Option,
  trip: Trip,
  marks: Marks,
  kept: Kept = {},
): Promise<ReservationRow> {
  if (!option.isSold) throw notSold();
  const origin = {
    ...marks,
    channel: 'PARTNER' as const,
    uuid: marks.uuid ?? randomUUID(),
    guests: trip.party.map(({ reference }) => ({
      partnerUuid: null,
      partnerReference: lineOf(reference, 100),
    })),
  };
  const row = await book(tx, origin, {
    ...departureAt(option, trip),
    guests: typesOf(option, trip.party).map((type, index) => ({
      type,
      name: lineOf(trip.party[index]?.name, 100),
    })),
    extras: trip.extras ?? [],
    contact: { name: NOBODY_YET, email: null, phone: null },
    pickUpPlaceId: null,
    hotel: null,
    flight: null,
    note: null,
    ...kept,
    answerLater: true,
    confirm: false,
  }).catch(declining(option.offer.product));
  if (!trip.party.some(({ name }) => name)) return row;
  const guestIds = (await guestsOf(tx, row.id)).map(({ id }) => id);
  return withSentNames(tx, row.id, trip, guestIds);
}

/** What staff may have corrected or added. A birth date, a height and a nationality could change the other product's price. */
async function detailsKeptFrom(
  tx: Transaction,
  row: ReservationRow,
  option: Option,
  { party }: Trip,
): Promise<Kept> {
  const { contactName: name, contactEmail: email, locale, hotel, room, flight, note } = row;
  const guests = matchTravellers(
    tx,
    row,
    await guestsOf(tx, row.id),
    party,
    typesOf(option, party),
  );
  const hasPlace = option.offer.startPoints.some(({ placeId }) => placeId === row.pickUpPlaceId);
  return {
    ...{ locale, hotel, room, flight, note },
    contact: { name, email, phone: phoneIn(row.contactPhone) },
    pickUpPlaceId: hasPlace ? row.pickUpPlaceId : hotel && (await stopFor(tx, option.offer, hotel)),
    guests: guests.map(({ type, name, passport, weight }) => ({ type, name, passport, weight })),
  };
}

/** A reservation stays with its product, so a new hold takes its marks and its details, and it is cancelled. */
async function replaceProduct(
  tx: Transaction,
  connection: ConnectionRow,
  row: ReservationRow,
  option: Option,
  trip: Trip,
): Promise<ReservationRow> {
  const kept = await detailsKeptFrom(tx, row, option, trip);
  const marks = await releasePartnerUuid(tx, row);
  await cancelFree(tx, row);
  const contact = { ...row.partnerContact, priceNote: null };
  return holdTrip(tx, option, trip, { ...marks, connection, contact }, kept);
}

/**
 * Changes a locked reservation at no fee. What is already so is left alone, and keeps its price.
 * For another product it gives a new hold.
 */
export async function bringToTrip(
  tx: Transaction,
  connection: ConnectionRow,
  row: ReservationRow,
  option: Option,
  trip: Trip,
): Promise<ReservationRow> {
  const { offer } = option;
  if (offer.product.id !== row.productId) return replaceProduct(tx, connection, row, option, trip);

  const departure = departureAt(option, trip);
  // A reseller may repeat the time that the booking had before its departure was retimed.
  const retimed = { ...departure, time: retimedTo(offer.retimings, departure) ?? departure.time };
  const isMove = ![departure, retimed].map(poolKey).includes(poolKey(departureOf(row)));
  const stored = await guestsOf(tx, row.id);
  const party = matchTravellers(tx, row, stored, trip.party, typesOf(option, trip.party));
  if (!option.isSold && (isMove || party.some(({ id }) => !id))) throw notSold();

  const guestIds = await changeTrip(tx, row.id, {
    stored,
    party,
    departure: isMove ? departure : undefined,
    extras: trip.extras,
    refund: 'FULL',
    notify: false,
  }).catch(declining(offer.product));
  await Promise.all(
    guestIds.flatMap((id, index) => {
      const partnerReference = lineOf(trip.party[index]?.reference, 100);
      return partnerReference ? [notePartnerGuest(tx, id, { partnerReference })] : [];
    }),
  );
  return withSentNames(tx, row.id, trip, guestIds);
}
