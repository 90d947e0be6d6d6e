import { z } from 'zod';
import { line, localDate, localTime } from '../../../shared/fields';
import { MAX_GUESTS } from '../../../shared/offer/products/enums';

/** What Viator sends. Fields that Kervan does not know are ignored. */

const MOST_OPTIONS = 100;

/** Viator's ids are numbers in some calls and texts in others. */
const text = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string(),
);
const reference = text.pipe(line({ max: 100 }));
const count = z.int().min(0).max(MAX_GUESTS);

/** v1 adds the seconds. */
const time = z
  .string()
  .transform((value) => value.replace(/^(\d\d:\d\d):00$/, '$1') || null)
  .pipe(localTime.nullable());

/** A detail that cannot be read is left out, since it must not lose a sale. */
function ifReadable<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodCatch<z.ZodOptional<z.ZodNullable<Schema>>> {
  return schema.nullish().catch(undefined);
}

export const v2Caller = z.object({ supplierId: reference });

const party = z.object({
  travelDate: localDate,
  tickets: z.array(z.object({ type: z.string().max(30), quantity: count })).max(20),
  totalTravelers: count,
});
export type Tickets = Omit<z.output<typeof party>, 'travelDate'>;

export const checkRequest = party.extend({
  productOptions: z
    .array(z.object({ productOptionId: text, startTimes: z.array(time).max(1440).nullish() }))
    .max(MOST_OPTIONS),
});

export const calendarRequest = z.object({
  productOptionIds: z.array(text).max(MOST_OPTIONS),
  startDate: localDate,
  endDate: localDate,
});

export const reserveRequest = party.extend({ productOptionId: text, startTime: time.nullish() });

export const specialOffersRequest = z.object({ specialOfferIds: z.array(text) });

/** What a v1 reply repeats of its request. Any body gives these, so that any error can be answered. */
export const v1Caller = z
  .object({
    data: z.object({
      ApiKey: ifReadable(z.string()),
      ResellerId: ifReadable(text),
      SupplierId: ifReadable(text),
      ExternalReference: ifReadable(text),
      BookingReference: ifReadable(text),
      SupplierConfirmationNumber: ifReadable(text),
      TravelDate: ifReadable(text),
    }),
  })
  .transform(({ data }) => data)
  .catch({});

export const v1Envelope = z.object({ requestType: z.string(), data: z.looseObject({}) });

/** A number in an amendment, and a text in a booking. */
const headcount = z.preprocess((value) => Number(value ?? 0), count).default(0);

export const bookingRequest = z.object({
  BookingReference: reference,
  TravelDate: localDate,
  SupplierProductCode: text,
  TourOptions: z
    .object({
      SupplierOptionCode: text.nullish(),
      TourDepartureTime: time.nullish(),
      Language: ifReadable(z.object({ LanguageCode: z.string() })),
    })
    .nullish(),
  Traveller: z
    .array(
      z.object({
        TravellerIdentifier: reference,
        GivenName: ifReadable(text),
        Surname: ifReadable(text),
        AgeBand: z.string().max(30).toUpperCase(),
        LeadTraveller: ifReadable(z.boolean()),
      }),
    )
    .min(1)
    .max(MAX_GUESTS),
  TravellerMix: z
    .object({
      Adult: headcount,
      Senior: headcount,
      Youth: headcount,
      Child: headcount,
      Infant: headcount,
    })
    .nullish(),
  CurrencyCode: ifReadable(z.string()),
  Amount: ifReadable(z.number().min(0)),
  RequiredInfo: ifReadable(
    z.object({
      Question: z.array(
        z.object({ QuestionText: ifReadable(text), QuestionAnswer: ifReadable(text) }).catch({}),
      ),
    }),
  ),
  SpecialRequirement: ifReadable(text),
  SupplierNote: ifReadable(text),
  PickupPoint: ifReadable(text),
  ContactDetail: ifReadable(
    z.object({ ContactType: ifReadable(text), ContactValue: ifReadable(text) }),
  ),
  ContactEmail: ifReadable(text),
  AvailabilityHoldReference: ifReadable(text),
});
export type BookingRequest = z.output<typeof bookingRequest>;

export const aboutBooking = z.object({
  BookingReference: reference,
  SupplierConfirmationNumber: reference,
});

export const amendmentRequest = bookingRequest.extend(aboutBooking.shape);

export const cancellationRequest = aboutBooking.extend({
  Reason: ifReadable(text),
  SupplierNote: ifReadable(text),
});

/** The fields whose values the call log shows. None of them holds a key or personal data. */
export const LOGGED = new Set([
  'supplierId',
  'productOptions',
  'productOptionId',
  'productOptionIds',
  'startTime',
  'startTimes',
  'travelDate',
  'startDate',
  'endDate',
  'tickets',
  'type',
  'quantity',
  'totalTravelers',
  'specialOfferIds',
  'requestType',
  'data',
  'SupplierId',
  'ExternalReference',
  'BookingReference',
  'SupplierConfirmationNumber',
  'AvailabilityHoldReference',
  'Retry',
  'TravelDate',
  'SupplierProductCode',
  'TourOptions',
  'SupplierOptionCode',
  'TourDepartureTime',
  'TravellerMix',
  'Adult',
  'Senior',
  'Youth',
  'Child',
  'Infant',
  'Total',
  'CurrencyCode',
  'Amount',
]);
