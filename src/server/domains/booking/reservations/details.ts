import { type PickUp, withoutPlan } from '../../../../shared/booking/reservations/pick-up';
import type { DetailsInput } from '../../../../shared/booking/reservations/schemas';
import { fixedMessage } from '../../../../shared/message';
import { inE164 } from '../../../../shared/phone';
import { isToCome } from '../../../../shared/booking/reservations/will-travel';
import type { Transaction } from '../../../platform/context';
import type { Snapshot } from '../../../platform/history';
import { invalidAt } from '../../../platform/refusal';
import type { ProductRow } from '../../../schema/products';
import type { ReservationRow } from '../../../schema/reservations';
import { startPointsOf, type StoredOffer } from '../../offer/availability/offer';
import { readProduct } from '../../offer/products/record';
import { tellGuest } from './announce';
import { editReservation, lockForEdit } from './edit';
import { tripsChanging } from './domain-events';
import { leaveAgentNews } from './tell-agent';
import { checkAddress } from '../promo-codes/uses';

const notOnTheRoute = fixedMessage('not_a_pick_up', {
  en: 'This is not one of the product’s meeting points or pick-up places.',
  tr: 'Bu mekân, ürünün buluşma veya alış noktalarından biri değil.',
});

const guestGivesAddress = fixedMessage('guest_gives_address', {
  en: 'This guest is still at the marketplace’s checkout. Change their address once they have booked.',
  tr: 'Bu misafir hâlâ pazar yerinin ödeme adımında. Adresini, rezervasyonu tamamlandıktan sonra değiştirin.',
});

export const PERSONAL_FIELDS = [
  'contactName',
  'contactEmail',
  'contactPhone',
  'hotel',
  'room',
  'flight',
  'note',
  'pickUpPlace',
] as const;

type Details = Pick<ReservationRow, Exclude<(typeof PERSONAL_FIELDS)[number], 'pickUpPlace'>>;

export type DetailColumns = Details & Pick<ReservationRow, 'locale' | 'pickUpPlaceId'>;

export function detailColumns({
  contact,
  hotel,
  room,
  flight,
  note,
}: Omit<DetailsInput, 'version' | 'notify'>): Details {
  return {
    contactName: contact.name,
    contactEmail: contact.email,
    contactPhone: contact.phone && inE164(contact.phone),
    hotel,
    room: room || null,
    flight,
    note,
  };
}

/** Where guests can only meet, and there is one place to do it, that counts as chosen. */
export function pickUpColumns(
  product: ProductRow,
  points: StoredOffer['startPoints'],
  placeId: string | null,
): Pick<ReservationRow, 'pickUp' | 'pickUpPlaceId'> {
  const only =
    product.transferType === 'MEETING_POINT' && points.length === 1 ? points[0] : undefined;
  const point = placeId ? points.find((each) => each.placeId === placeId) : only;
  if (placeId && !point) throw invalidAt('pickUpPlaceId', notOnTheRoute);
  return {
    pickUpPlaceId: point?.placeId ?? null,
    pickUp: point
      ? { kind: point.kind as PickUp['kind'], minutesBefore: point.minutesBefore }
      : null,
  };
}

export function detailSnapshot({
  contactName,
  contactEmail,
  contactPhone,
  hotel,
  room,
  flight,
  note,
  locale,
  pickUpPlaceId,
}: DetailColumns): Snapshot {
  return {
    contactName,
    contactEmail,
    contactPhone,
    hotel,
    room,
    flight,
    note,
    locale,
    pickUpPlace: pickUpPlaceId,
  };
}

export const DETAILS_EDIT = {
  action: 'update',
  snapshot: detailSnapshot,
  personal: PERSONAL_FIELDS,
};

export async function updateDetails(
  tx: Transaction,
  id: string,
  input: DetailsInput,
): Promise<void> {
  const before = await lockForEdit(tx, id, input);
  // The address that books on the marketplace gets the request for a review.
  const isAtCheckout = before.channel === 'MARKETPLACE' && before.status === 'CREATED';
  const isBySupplier = tx.actor.kind === 'user' && tx.actor.member.role !== 'admin';
  if (isAtCheckout && isBySupplier && input.contact.email !== before.contactEmail)
    throw invalidAt('contact.email', guestGivesAddress);
  await checkAddress(tx, before, input.contact.email, 'contact.email');
  const isSamePlace = input.pickUpPlaceId === before.pickUpPlaceId;
  const isOtherHotel = isSamePlace && !input.pickUpPlaceId && input.hotel !== before.hotel;
  if (!isSamePlace || isOtherHotel) await tx.emit(tripsChanging, [before]);
  const columns = {
    ...detailColumns({ room: before.room, ...input }),
    locale: input.locale ?? before.locale,
    // A link that was mailed to the earlier address no longer opens the booking.
    ...(before.status === 'CREATED' &&
      detailColumns(input).contactEmail !== before.contactEmail && { linkSentAt: null }),
    ...(isOtherHotel && { pickUp: withoutPlan(before.pickUp) }),
    ...(!isSamePlace &&
      pickUpColumns(
        await readProduct(tx, before.productId),
        await startPointsOf(tx, before),
        input.pickUpPlaceId,
      )),
  };
  const row = await editReservation(tx, before, columns, DETAILS_EDIT);

  const isElsewhere =
    row.pickUpPlaceId !== before.pickUpPlaceId ||
    (!row.pickUpPlaceId && row.hotel !== before.hotel);
  const isNewAddress = (['contactEmail', 'contactPhone'] as const).some(
    (each) => row[each] && row[each] !== before[each],
  );
  if (row.status !== 'CONFIRMED' || !isToCome(row, tx.now)) return;
  if (isElsewhere) await leaveAgentNews(tx, row, 'CHANGED');
  if (input.notify && (isElsewhere || isNewAddress))
    await tellGuest(tx, row, isElsewhere ? 'reservation_changed' : 'reservation_confirmed');
}
