import { randomUUID } from 'node:crypto';
import type { ExtraInput } from '../../../../shared/offer/availability/schemas';
import { retimedTo } from '../../../../shared/offer/quota/retimings';
import { departureOf, poolKey } from '../../../../shared/offer/quota/rules';
import type { When } from '../../../../shared/offer/quota/when';
import type { Transaction } from '../../../platform/context';
import type { ConnectionRow } from '../../../schema/partners';
import type { ReservationRow } from '../../../schema/reservations';
import { book } from '../../booking/reservations/book';
import type { PartnerOrigin } from '../../booking/reservations/origin';
import { notePartnerGuest, releasePartnerUuid } from '../../booking/reservations/partner-marks';
import { findReservation, guestsOf } from '../../booking/reservations/record';
import { cancelFree, changeTrip, matchGuests } from './change-trip';
import { declining } from './declined';
import { departureAt, loadOption, notSold, type Option, type Traveller, typesOf } from './options';
import { lineOf, NOBODY_YET } from './sent-details';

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

type Marks = Omit<PartnerOrigin, 'channel' | 'guests'> & { note?: string | null };

/** The product's questions and pick-up are left open, and show as missing on the manifest. */
export async function holdTrip(
  tx: Transaction,
  option: Option,
  trip: Trip,
  { note = null, ...marks }: Marks,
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
  return book(tx, origin, {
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
    note,
    answerLater: true,
    confirm: false,
  }).catch(declining(option.offer.product));
}

/** A reservation stays with its product, so a new hold takes its marks and its note, and it is cancelled. */
async function replaceProduct(
  tx: Transaction,
  connection: ConnectionRow,
  row: ReservationRow,
  option: Option,
  trip: Trip,
): Promise<ReservationRow> {
  const marks = await releasePartnerUuid(tx, row);
  await cancelFree(tx, row);
  const contact = { notes: row.partnerContact?.notes };
  return holdTrip(tx, option, trip, { ...marks, connection, contact, note: row.note });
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
  const party = matchGuests(
    stored,
    typesOf(option, trip.party).map((type, index) => {
      const name = lineOf(trip.party[index]?.name, 100);
      return { type, name, is: (guest) => guest.type === type && !!name && guest.name === name };
    }),
  );
  if (!option.isSold && (isMove || party.some(({ id }) => !id))) throw notSold();

  const guestIds = await changeTrip(tx, row.id, {
    stored,
    party,
    departure: isMove ? departure : undefined,
    extras: trip.extras,
    refund: 'FULL',
    notify: false,
  }).catch(declining(offer.product));
  for (const [index, id] of guestIds.entries()) {
    const partnerReference = lineOf(trip.party[index]?.reference, 100);
    if (partnerReference) await notePartnerGuest(tx, id, { partnerReference });
  }
  return findReservation(tx, row.id);
}
