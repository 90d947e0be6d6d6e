import { z } from 'zod';
import { line, localDate, saying } from '../../../shared/fields';
import { fixedMessage } from '../../../shared/message';
import { MAX_AMOUNT } from '../../../shared/money';
import type { Reseller } from '../../domains/channels/reselling/calls';

/** What GetYourGuide sends. Fields that Kervan has no use for are ignored. */

export interface Call {
  reseller: Reseller;
  /** The `:id` in the call's path, or an empty text. */
  id: string;
  /** The body, or for a GET the query. */
  input: unknown;
}

/** The fields whose values the call log keeps. A traveller's details and comment are not among them. */
export const LOGGED = new Set(
  `data productId fromDateTime toDateTime dateTime gygBookingReference gygActivityReference
  reservationReference bookingReference bookingItems category count groupSize retailPrice currency
  addonItems addonType addonDescription language notificationType description productDetails
  gygTourOptionId tourOptionTitle notificationDetails failedRequestType deactivationTimestamp
  errorType errorMessageReceived activityStartTime`.split(/\s+/),
);

const notADateTime = fixedMessage('invalid_date_time', {
  en: 'Must be a date and time with its offset, such as 2027-05-14T06:00:00+03:00',
  tr: '2027-05-14T06:00:00+03:00 gibi, saat farkıyla birlikte bir tarih ve saat olmalıdır',
});

const withItsOffset = z.iso.datetime({ offset: true });

/** A plus sign that was not escaped in a query arrives as a space. */
const dateTime = z
  .string()
  .overwrite((text) => text.replace(/ (?=\d\d:\d\d$)/, '+'))
  .refine(
    (text) =>
      withItsOffset.safeParse(text).success && localDate.safeParse(text.slice(0, 10)).success,
    saying(notADateTime),
  );

const reference = line({ max: 100 });

/** Neither a guest's details nor a price may cost a sale, so what cannot be read is left out. */
const anyText = z
  .union([z.string(), z.number().transform(String)])
  .nullable()
  .catch(null);
const anyPrice = z.int().min(0).max(MAX_AMOUNT).nullable().catch(null);

const count = z.int().min(0).max(10_000);

export const availabilityQuery = z.object({
  productId: z.string(),
  fromDateTime: dateTime,
  toDateTime: dateTime,
});

const bookingItem = z.object({
  category: z.string().max(40),
  count,
  groupSize: count.nullish(),
  retailPrice: anyPrice,
});
export type BookingItem = z.output<typeof bookingItem>;

const order = z.object({
  productId: z.string(),
  dateTime,
  gygBookingReference: reference,
  bookingItems: z.array(bookingItem).min(1).max(100),
});
export type Order = z.output<typeof order>;

export const reserveBody = z.object({ data: order });

export const releaseBody = z.object({
  data: z.object({ reservationReference: reference, gygBookingReference: reference }),
});

const addonItem = z.object({ addonDescription: anyText, count, retailPrice: anyPrice });
export type AddonItem = z.output<typeof addonItem>;

const traveler = z.object({
  firstName: anyText,
  lastName: anyText,
  email: anyText,
  phoneNumber: anyText,
});

export const bookBody = z.object({
  data: order.extend({
    reservationReference: reference,
    currency: anyText,
    addonItems: z
      .array(addonItem)
      .max(100)
      .nullish()
      .transform((items) => items ?? []),
    travelers: z
      .array(traveler.nullable().catch(null))
      .catch([])
      .transform((all) => all.filter((each) => each !== null)),
    language: anyText,
    travelerHotel: anyText,
    comment: anyText,
  }),
});
export type BookOrder = z.output<typeof bookBody>['data'];

export const cancelBody = z.object({
  data: z.object({ bookingReference: reference, gygBookingReference: reference }),
});

export const notifyBody = z.object({
  data: z.object({
    notificationType: line({ max: 100 }),
    description: anyText,
    productDetails: z
      .object({ productId: anyText, gygTourOptionId: anyText, tourOptionTitle: anyText })
      .nullish(),
    notificationDetails: z.object({ errorMessageReceived: anyText }).nullish(),
  }),
});
