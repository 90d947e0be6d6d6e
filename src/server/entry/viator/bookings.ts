import type { z } from 'zod';
import { inUtcSeconds } from '../../../shared/dates';
import {
  amendBooking,
  bookByReference,
  type Booking,
  cancelBooking,
  findBooking,
} from '../../domains/channels/reselling/bookings';
import type { Reseller } from '../../domains/channels/reselling/calls';
import { Declined } from '../../domains/channels/reselling/declined';
import type { BookingKey } from '../../domains/channels/reselling/stored-bookings';
import { checked } from '../../domains/channels/reselling/wire';
import { UnknownOption } from './errors';
import { type Order, orderIn } from './order';
import { aboutBooking, amendmentRequest, bookingRequest, cancellationRequest } from './requests';

function keyIn(request: z.output<typeof aboutBooking>): BookingKey {
  return { reference: request.BookingReference, confirmation: request.SupplierConfirmationNumber };
}

function confirmed({ row }: Booking): object {
  return {
    BookingReference: row.partnerReference,
    SupplierConfirmationNumber: row.reference,
    TransactionStatus: { Status: 'CONFIRMED' },
  };
}

/** One code admits the party, so a voucher with a code for each traveller repeats it. */
async function withTickets(order: Order, placing: Promise<Booking>): Promise<object> {
  const booking = await placing.catch((error: unknown) => {
    const isUnknown = error instanceof Declined && error.kind === 'UNKNOWN_PRODUCT';
    throw isUnknown && order.isProductSold ? new UnknownOption(error) : error;
  });
  const { ticketCode, guests } = booking;
  return {
    ...confirmed(booking),
    TourBarcode: ticketCode,
    Traveller: guests.flatMap(({ partnerReference }) =>
      partnerReference
        ? { TravellerIdentifier: partnerReference, TravellerBarcode: ticketCode }
        : [],
    ),
  };
}

/** A repeat is known by its reference, whether or not it says `Retry`. */
export async function book(reseller: Reseller, data: unknown): Promise<object> {
  const request = checked(bookingRequest, data);
  const order = await orderIn(reseller, request);
  const holdId = request.AvailabilityHoldReference;
  return withTickets(order, bookByReference(reseller, { ...order, holdId }));
}

export async function amend(reseller: Reseller, data: unknown): Promise<object> {
  const request = checked(amendmentRequest, data);
  const order = await orderIn(reseller, request);
  return withTickets(order, amendBooking(reseller, { ...order, ...keyIn(request) }));
}

/** Cancelling again gives the same answer. */
export async function cancel(reseller: Reseller, data: unknown): Promise<object> {
  const request = checked(cancellationRequest, data);
  const reason = [request.Reason, request.SupplierNote].filter(Boolean).join(' · ');
  const booking = await cancelBooking(reseller, { ...keyIn(request), reason });
  return { ...confirmed(booking), SupplierCancellationNumber: booking.row.reference };
}

export async function getRedemption(reseller: Reseller, data: unknown): Promise<object> {
  const { guests, redeemedAt } = await findBooking(reseller, keyIn(checked(aboutBooking, data)));
  return {
    RedemptionStatus: redeemedAt !== null,
    Traveller: guests.flatMap(({ partnerReference, attendance, attendanceAt }) => {
      if (!partnerReference) return [];
      const at = attendance === 'CHECKED_IN' ? attendanceAt : null;
      return {
        TravellerIdentifier: partnerReference,
        RedemptionStatus: at !== null,
        RedemptionDateTime: at ? inUtcSeconds(at) : undefined,
      };
    }),
  };
}
