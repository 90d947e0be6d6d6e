import { pickUpAtOf } from '../../../shared/booking/reservations/pick-up';
import { withOffset } from '../../../shared/dates';
import type { Transaction } from '../../platform/context';
import type { ReservationRow } from '../../schema/reservations';
import type { Call } from './call';
import type { PickUpPlace } from './catalogue';
import { hasPickUps, presentPoint, readPlaces } from './pick-up-points';

/** What `octo/pickups` adds to a booking. */

/** The notes for a pick-up are a line of the reservation's note, so that the manifest and the crew show them. */
export const NOTES_LABELS = { en: 'Pick-up notes', tr: 'Alış notu' };
const NOTES_LINE = new RegExp(`(?:^|\\n)(?:${Object.values(NOTES_LABELS).join('|')}): (.*)`);

export function notesIn(note: string | null): Record<'notes' | 'pickupNotes', string | null> {
  return {
    notes: note?.replace(NOTES_LINE, '').trim() || null,
    pickupNotes: NOTES_LINE.exec(note ?? '')?.[1] ?? null,
  };
}

/** A reseller may ask for a pick-up before its guest has said where. */
export function isFetched(
  { pickUp, hotel, partnerContact }: ReservationRow,
  { transferType }: { transferType: string },
): boolean {
  if (pickUp) return pickUp.kind === 'PICK_UP';
  if (transferType === 'MEETING_POINT') return false;
  return hotel !== null || partnerContact?.pickupRequested === true;
}

/** A hotel that is none of the product's places becomes a point, with the booking's id, once a plan gives it a time. */
async function placeOf(
  tx: Transaction,
  { locale }: Call,
  { id, pickUp, pickUpPlaceId, hotel }: ReservationRow,
): Promise<PickUpPlace | undefined> {
  if (pickUp?.kind !== 'PICK_UP') return undefined;
  if (pickUpPlaceId) return (await readPlaces(tx, [pickUpPlaceId], locale))[0];
  return hotel ? { id, name: hotel, directions: null, address: null, position: null } : undefined;
}

export async function bookedPickUpOf(
  tx: Transaction,
  call: Call,
  row: ReservationRow,
  product: { transferType: string },
): Promise<object> {
  if (!hasPickUps(call)) return {};
  const place = await placeOf(tx, call, row);
  const at = pickUpAtOf(row);
  return {
    ...notesIn(row.note),
    pickupRequested: isFetched(row, product),
    pickupPointId: place?.id ?? null,
    pickupPoint: place ? presentPoint(place, at && withOffset(at, row.timeZone)) : null,
    pickupHotel: row.hotel,
    pickupHotelRoom: row.room,
  };
}
