import { pickUpAtOf } from '../../../../shared/booking/reservations/pick-up';
import { isRequired } from '../../../../shared/field-messages';
import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { conflict, invalidAt } from '../../../platform/refusal';
import type { ProductRow } from '../../../schema/products';
import { pickUpColumns, updateDetails } from '../../booking/reservations/details';
import { lockReservation } from '../../booking/reservations/record';
import { startPointsOf } from '../../offer/availability/offer';
import { askTheOperator, bookingChanged, rightsOf } from './rights';
import { tellStaffOf } from './tell-staff';

const pickUpHasPassed = fixedMessage('pick_up_too_soon', {
  en: 'The pick-up time of this place has passed.',
  tr: 'Bu noktanın alış saati geçti.',
});

const FIELDS = ['pickUpPlaceId', 'hotel', 'room', 'flight'] as const;
export type PickUpChoice = Record<(typeof FIELDS)[number], string | null>;

/** Whether the supplier comes to a hotel that the guest types, as at the checkout. */
export function fetchesFromHotels(product: ProductRow, points: { kind: string }[]): boolean {
  return (
    product.transferType !== 'MEETING_POINT' &&
    (product.pickUpDestinationId !== null || points.every(({ kind }) => kind !== 'PICK_UP'))
  );
}

/** A field that the guest's form does not have is left out of `given`, and stays. */
export async function choosePickUp(
  tx: Transaction,
  id: string,
  given: Partial<PickUpChoice>,
  shown: { version: number },
): Promise<void> {
  const row = await lockReservation(tx, id);
  const { mayChoosePickUp, product } = await rightsOf(tx, row);
  if (!mayChoosePickUp) throw conflict(askTheOperator);
  const wanted = { ...row, ...given };
  if (FIELDS.every((name) => wanted[name] === row[name])) return;
  if (row.version !== shown.version) throw conflict(bookingChanged);

  const { pickUpPlaceId, hotel, room, flight } = wanted;
  const points = await startPointsOf(tx, row);
  const isAtHotel = fetchesFromHotels(product, points);
  if (!pickUpPlaceId && (isAtHotel ? !hotel : points.length > 0))
    throw invalidAt(isAtHotel ? 'hotel' : 'pickUpPlaceId', isRequired);
  if (!hotel && product.questions.includes('HOTEL')) throw invalidAt('hotel', isRequired);
  if (!flight && row.flight) throw invalidAt('flight', isRequired);
  if (pickUpPlaceId !== row.pickUpPlaceId) {
    const at = pickUpAtOf({ ...row, ...pickUpColumns(product, points, pickUpPlaceId) });
    if (at && at <= tx.now) throw invalidAt('pickUpPlaceId', pickUpHasPassed);
  }

  // The contact stays as it is stored, where the dial code is part of the number.
  const phone = row.contactPhone ? { dialCode: '', number: row.contactPhone } : null;
  const contact = { name: row.contactName, email: row.contactEmail, phone };
  const { note, version } = row;
  await updateDetails(tx, id, {
    contact,
    pickUpPlaceId,
    hotel,
    room,
    flight,
    note,
    version,
    notify: true,
  });
  await tellStaffOf(tx, row, 'pickUp');
}
