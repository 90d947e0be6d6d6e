import { z } from 'zod';
import { pickUpAtOf } from '../../../shared/booking/reservations/pick-up';
import { MOST_IN_NOTE } from '../../../shared/booking/reservations/schemas';
import { optionalLine, optionalText } from '../../../shared/fields';
import { tellSupplier } from '../../domains/booking/reservations/announce';
import { updateDetails } from '../../domains/booking/reservations/details';
import { notePartnerDetails } from '../../domains/booking/reservations/partner-marks';
import { findReservation, guestsOf } from '../../domains/booking/reservations/record';
import { stopFor } from '../../domains/channels/reselling/save-details';
import { lineOf, phoneIn } from '../../domains/channels/reselling/sent-details';
import { startPointsOf } from '../../domains/offer/availability/offer';
import { readProduct } from '../../domains/offer/products/record';
import type { Transaction } from '../../platform/context';
import type { ProductRow } from '../../schema/products';
import type { ReservationRow } from '../../schema/reservations';
import { isFetched, NOTES_LABELS, notesIn } from './booked-pick-up';
import { anyId, badRequest, type Call, inputOf, unprocessable } from './call';
import { hasPickUps, pickUpPointsIn, readPlaces } from './pick-up-points';

/** Stores the pick-up that a reseller chooses. A field that is left out keeps its value. */

const choiceBody = z.object({
  pickupRequested: z.boolean().nullish(),
  pickupPointId: anyId,
  pickupHotel: optionalText(200).transform(oneLine).optional(),
  pickupHotelRoom: anyId.pipe(optionalLine(20)).optional(),
  pickupNotes: optionalText(500).transform(oneLine).optional(),
});
export type PickUpChoice = z.output<typeof choiceBody>;

function oneLine(text: string | null): string | null {
  return lineOf(text);
}

type Whereabouts = Pick<ReservationRow, 'pickUpPlaceId' | 'hotel'>;

/** Undefined for a call without the capability. */
export function choiceIn(call: Call): PickUpChoice | undefined {
  return hasPickUps(call) ? inputOf(call, choiceBody) : undefined;
}

/** What is new in a choice replaces the place, and a point counts before a hotel. What is repeated changes nothing. */
async function whereaboutsOf(
  tx: Transaction,
  row: ReservationRow,
  product: ProductRow,
  { pickupRequested, pickupPointId, pickupHotel }: PickUpChoice,
): Promise<Whereabouts> {
  const all = await startPointsOf(tx, row);
  const isMet = row.pickUp?.kind === 'MEETING';
  const hotel = pickupHotel === undefined ? row.hotel : pickupHotel;
  const kept = { pickUpPlaceId: row.pickUpPlaceId, hotel };

  if (product.transferType === 'MEETING_POINT' && row.pickUp?.kind !== 'PICK_UP') {
    if (pickupRequested ?? pickupPointId) throw unprocessable('This product has no pick-up.');
    return kept;
  }
  if (pickupRequested === false) {
    if (isMet) return kept;
    const [only, another] = all.filter(({ kind }) => kind === 'MEETING');
    return { pickUpPlaceId: only && !another ? only.placeId : null, hotel: null };
  }

  const startPoints = pickUpPointsIn(all);
  const pointId = pickupPointId?.toLowerCase();
  const ownId = isMet ? null : (row.pickUpPlaceId ?? (row.pickUp && row.id));
  if (pointId && pointId !== ownId) {
    if (!startPoints.some(({ placeId }) => placeId === pointId))
      throw badRequest('The pickupPointId is not one of this product’s pickupPoints.');
    return { pickUpPlaceId: pointId, hotel: pickupHotel ?? null };
  }
  if (pointId === row.pickUpPlaceId) return kept;

  const isNewHotel = hotel !== null && hotel !== row.hotel;
  const leavesPlace = isMet ? pickupRequested : pickupPointId === null && row.pickUpPlaceId;
  if (!isNewHotel && !leavesPlace) return kept;
  return { pickUpPlaceId: hotel && (await stopFor(tx, { startPoints }, hotel)), hotel };
}

function noteAfter(
  before: ReservationRow,
  row: ReservationRow,
  { contentLanguage }: ProductRow,
  { pickupNotes = notesIn(before.note).pickupNotes }: PickUpChoice,
): string | null {
  const stored = notesIn(row.note);
  if (pickupNotes === stored.pickupNotes) return row.note;
  const label = NOTES_LABELS[contentLanguage === 'TR' ? 'tr' : 'en'];
  const note = [stored.notes, pickupNotes && `${label}: ${pickupNotes}`].filter(Boolean).join('\n');
  if (note.length > MOST_IN_NOTE)
    throw badRequest(`notes and pickupNotes must fit in ${MOST_IN_NOTE} characters together.`);
  return note || null;
}

async function checkMayChangePlace(tx: Transaction, row: ReservationRow): Promise<void> {
  if (row.status !== 'CONFIRMED') return;
  const party = await guestsOf(tx, row.id);
  const leavesAt = (row.pickUp?.kind === 'PICK_UP' && pickUpAtOf(row)) || row.lastEntryAt;
  if (leavesAt <= tx.now || party.some(({ attendance }) => attendance))
    throw unprocessable('It is too late to change this booking’s pick-up.');
}

/**
 * Call this last, since the times are those of the departure that the booking ends up on. `before`
 * is the locked reservation as the call found it.
 */
export async function choosePickUp(
  tx: Transaction,
  before: ReservationRow,
  choice: PickUpChoice,
  notify = false,
): Promise<void> {
  const row = await findReservation(tx, before.id);
  const product = await readProduct(tx, row.productId);
  const { pickUpPlaceId, hotel } = await whereaboutsOf(tx, row, product, choice);
  const isElsewhere =
    pickUpPlaceId !== row.pickUpPlaceId || (!pickUpPlaceId && hotel !== row.hotel);
  const leavesHotel = isElsewhere && (row.pickUpPlaceId ?? row.hotel) !== null;
  const { pickupRequested, pickupHotelRoom: room = leavesHotel ? null : row.room } = choice;
  const note = noteAfter(before, row, product, choice);

  if (typeof pickupRequested === 'boolean')
    await notePartnerDetails(tx, row.id, {
      partnerContact: { ...row.partnerContact, pickupRequested },
    });
  if (isElsewhere) await checkMayChangePlace(tx, row);
  if (isElsewhere || hotel !== row.hotel || room !== row.room || note !== row.note)
    await updateDetails(tx, row.id, {
      contact: { name: row.contactName, email: row.contactEmail, phone: phoneIn(row.contactPhone) },
      ...{ pickUpPlaceId, hotel, room, note, notify },
      flight: row.flight,
      version: row.version,
    });
  if (!isElsewhere && row.startsAt.getTime() === before.startsAt.getTime()) return;

  const after = await findReservation(tx, row.id);
  const at = after.pickUp?.kind === 'PICK_UP' && pickUpAtOf(after);
  if (at && at <= tx.now) throw unprocessable('The time of this pick-up has passed.');
  // A published plan would still send the driver to the old place.
  if (isElsewhere && row.pickUp?.planned) await tellSupplier(tx, after, 'supplier_change');
}

/** Gives the hold that replaces a booking of another product that booking's pick-up, as far as its own product has one. */
export async function carryPickUp(
  tx: Transaction,
  { locale }: Call,
  old: ReservationRow,
  held: ReservationRow,
): Promise<void> {
  const fetches = (await readProduct(tx, held.productId)).transferType !== 'MEETING_POINT';
  const staysFetched = fetches && isFetched(old, await readProduct(tx, old.productId));
  const placeId = staysFetched ? old.pickUpPlaceId : null;
  const isOffered = pickUpPointsIn(await startPointsOf(tx, held)).some(
    (each) => each.placeId === placeId,
  );
  const [place] = placeId && !isOffered ? await readPlaces(tx, [placeId], locale) : [];
  await choosePickUp(tx, held, {
    pickupRequested: staysFetched || (old.partnerContact?.pickupRequested === false ? false : null),
    pickupPointId: isOffered ? placeId : undefined,
    pickupHotel: old.hotel ?? place?.name,
    pickupHotelRoom: old.room,
    pickupNotes: notesIn(old.note).pickupNotes ?? undefined,
  });
}
