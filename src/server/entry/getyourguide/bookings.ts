import { withOffset } from '../../../shared/dates';
import { defineMessage, fixedMessage } from '../../../shared/message';
import { sumOf } from '../../../shared/money';
import { isSameTime } from '../../../shared/offer/quota/when';
import { alertOnce } from '../../domains/channels/reselling/alerts';
import {
  cancelBooking,
  confirmHold,
  type Details,
  holdSeats,
  releaseHold,
  type Trip,
} from '../../domains/channels/reselling/bookings';
import type { Reseller } from '../../domains/channels/reselling/calls';
import { Declined } from '../../domains/channels/reselling/declined';
import { offeredOn } from '../../domains/channels/reselling/departures';
import type { Option } from '../../domains/channels/reselling/options';
import type { Prices } from '../../domains/channels/reselling/prices';
import { underReference } from '../../domains/channels/reselling/stored-bookings';
import { checked } from '../../domains/channels/reselling/wire';
import { extrasFor } from './addons';
import { daysAround, whenOf } from './date-times';
import { ProtocolError } from './errors';
import { checkItems, partyOf } from './party';
import {
  bookBody,
  type BookOrder,
  type Call,
  cancelBody,
  type Order,
  releaseBody,
  reserveBody,
} from './requests';

/** As long as GetYourGuide keeps a cart. */
const HOLD_MINUTES = 60;

const releasedAfterBooking = defineMessage<{ reference: string }>('released_after_booking', {
  en: ({ reference }) =>
    `GetYourGuide gave up ${reference} after it was booked. It still stands: cancel it if GetYourGuide does not list it.`,
  tr: ({ reference }) =>
    `GetYourGuide, ${reference} rezervasyonundan onaylandıktan sonra vazgeçti. Rezervasyon duruyor; GetYourGuide’da görünmüyorsa iptal edin.`,
});
const cancelledAlready = fixedMessage('cancelled_already', {
  en: 'This booking has been cancelled already.',
  tr: 'Bu rezervasyon daha önce iptal edilmiş.',
});

async function readOrder(
  reseller: Reseller,
  { productId, dateTime, bookingItems }: Order,
  { evenWithdrawn = false } = {},
): Promise<{ option: Option; trip: Trip; prices?: Prices | null }> {
  const { option, departures } = await offeredOn(reseller, {
    packageId: productId,
    days: daysAround(dateTime),
    evenWithdrawn,
  });
  const when = whenOf(dateTime, departures, option.offer.product.timeZone);
  const departure =
    departures.find((each) => isSameTime(each, when)) ??
    departures.find((each) => isSameTime(each, { ...when, time: null }));
  return {
    option,
    trip: { packageId: option.package.id, ...when, party: partyOf(bookingItems) },
    prices: departure?.prices,
  };
}

export async function reserve(call: Call): Promise<object> {
  const { data } = checked(reserveBody, call.input);
  const { option, trip, prices } = await readOrder(call.reseller, data);
  checkItems(option, prices, data.bookingItems);
  const { holdId, row } = await holdSeats(call.reseller, {
    trip,
    minutes: HOLD_MINUTES,
    reference: data.gygBookingReference,
    option,
  });
  return {
    reservationReference: holdId,
    reservationExpiration: row.expiresAt ? withOffset(row.expiresAt, 'UTC') : undefined,
  };
}

/**
 * A hold that was booked is not released. GetYourGuide may then have missed the reply to its
 * booking, which only the supplier can find out.
 */
export async function cancelReservation(call: Call): Promise<object> {
  const { reseller } = call;
  const { data } = checked(releaseBody, call.input);
  const { reservationReference: holdId, gygBookingReference: reference } = data;
  try {
    await releaseHold(reseller, { holdId, reference });
    return {};
  } catch (error) {
    if (!(error instanceof Declined)) throw error;
    const rows = await reseller.context.reading((tx) =>
      underReference(tx, reseller.connection, reference),
    );
    if (rows.some((row) => row.partnerUuid === holdId && row.status === 'CONFIRMED'))
      await alertOnce(reseller, releasedAfterBooking({ reference }), reference);
    throw error;
  }
}

function priceOf({ currency, bookingItems, addonItems }: BookOrder): Details['price'] {
  const items = [...bookingItems, ...addonItems];
  if (!currency || items.some(({ retailPrice }) => retailPrice === null)) return undefined;
  const amount = sumOf(items.map(({ count, retailPrice }) => count * (retailPrice ?? 0)));
  return { amount, currency, is: 'RETAIL' };
}

export async function book(call: Call): Promise<object> {
  const { data } = checked(bookBody, call.input);
  const { option, trip } = await readOrder(call.reseller, data, { evenWithdrawn: true });
  const names = data.travelers.map(({ firstName, lastName }) =>
    [firstName, lastName].filter(Boolean).join(' '),
  );
  const [lead] = data.travelers;
  const { row, ticketCode } = await confirmHold(call.reseller, {
    holdId: data.reservationReference,
    reference: data.gygBookingReference,
    trip: {
      ...trip,
      party: trip.party.map((traveller, index) => ({ ...traveller, name: names[index] })),
      extras: extrasFor(option, data.addonItems),
    },
    details: {
      name: names[0],
      email: lead?.email,
      phone: lead?.phoneNumber,
      language: data.language,
      hotel: data.travelerHotel,
      comment: data.comment,
      price: priceOf(data),
    },
  });
  return {
    bookingReference: row.reference,
    tickets: [{ category: 'COLLECTIVE', ticketCode, ticketCodeType: 'QR_CODE' }],
  };
}

export async function cancel(call: Call): Promise<object> {
  const { data } = checked(cancelBody, call.input);
  const { wasCancelled } = await cancelBooking(call.reseller, {
    reference: data.gygBookingReference,
    confirmation: data.bookingReference,
  });
  if (wasCancelled) throw new ProtocolError('BOOKING_ALREADY_CANCELED', cancelledAlready);
  return {};
}
