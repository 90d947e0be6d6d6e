import { z } from 'zod';
import { finding, named, pageFields, pageOf, searchField } from '../../api';
import { CHANNELS } from '../../channels';
import { pleaseSelect, repeated } from '../../field-messages';
import * as field from '../../fields';
import { quote } from '../pricing/schemas';
import { GUEST_TYPES, MAX_GUESTS } from '../products/enums';
import { height } from '../products/guest-types';
import { checkDays, dayFields, openingHours, QUOTA_STRATEGIES } from '../quota/schemas';

export const guestInput = z
  .strictObject({
    name: field.optionalLine(100).optional(),
    type: z.enum(GUEST_TYPES).optional(),
    birthDate: field.localDate.nullish().describe('Where it is given, it settles the type'),
    nationality: field.country.nullish(),
    passport: field.optionalLine(30).optional(),
    height: height.nullish(),
    weight: z.int().min(1).max(400).nullish().describe('In kg'),
  })
  .superRefine(({ type, birthDate }, context) => {
    if (!type && !birthDate) field.report(context, ['type'], pleaseSelect);
  });
export type GuestInput = z.output<typeof guestInput>;

const extraInput = z.strictObject({
  packageId: field.id,
  guestType: z.enum(GUEST_TYPES).optional().describe('For an add-on: only guests of this type'),
  quantity: z
    .int()
    .min(1)
    .max(MAX_GUESTS)
    .optional()
    .describe('By default, one extra service, or an add-on for each guest'),
});
export type ExtraInput = z.output<typeof extraInput>;

export const extraInputs = z
  .array(extraInput)
  .max(100)
  .superRefine((all, context) => {
    all.forEach(({ packageId, guestType }, index) => {
      const overlaps = (other: ExtraInput): boolean =>
        other.packageId === packageId &&
        (!guestType || !other.guestType || other.guestType === guestType);
      if (all.slice(0, index).some(overlaps)) field.report(context, [index], repeated);
    });
  });

/** A departure, in the product's own time zone, and who is to go. */
export const bookingFields = {
  packageId: field.id,
  date: field.localDate,
  time: field.localTime
    .nullable()
    .default(null)
    .describe(
      'A start time, or any minute within opening hours. Null books a day with opening hours as a whole: at its usual price, for the hours in which that price holds.',
    ),
  guests: z.array(guestInput).min(1).max(MAX_GUESTS),
  extras: extraInputs.default([]),
};

const channel = z.enum(CHANNELS).default('DESK');

const agentId = field.id
  .optional()
  .describe('Counts the seats that are kept for this agent as left');

export const quoteInput = z.strictObject({
  ...bookingFields,
  channel,
  agentId,
  isWalkUp: z
    .boolean()
    .default(false)
    .describe('Asks about a walk-up, which the cut-off and the start do not refuse'),
});

export const freeDeparture = z.object({
  date: z.iso.date(),
  time: z.string().nullable(),
  left: z.int().nullable(),
});
export type FreeDeparture = z.output<typeof freeDeparture>;

export const quoteReply = z
  .object({
    onSale: z.boolean(),
    reasons: z.array(finding).describe('Every reason why it is not on sale'),
    quote: quote.nullable(),
    nextFree: z
      .array(freeDeparture)
      .describe('Where this departure cannot take the party: the next that can'),
    seats: z.int().describe('What the party would take from the quota'),
    left: z.int().nullable().describe('Null where there is no limit'),
  })
  .meta({ id: 'QuoteReply' });
export type QuoteReply = z.output<typeof quoteReply>;

const departureQuery = z.strictObject({ ...dayFields, channel, agentId }).superRefine(checkDays);

export const packageDepartureQuery = departureQuery.safeExtend({
  walkUp: z
    .literal('true')
    .optional()
    .describe('Tell whether each would take a walk-up, which has no cut-off'),
});
export type PackageDepartureQuery = z.output<typeof packageDepartureQuery>;

export const CALENDAR_PRODUCTS = 20;

export const calendarQuery = departureQuery.safeExtend({
  productId: field.id
    .optional()
    .describe('Left out, it means the published products, and the booked departures of the others'),
  organizationId: field.id.optional(),
  q: searchField.describe('In the products’ names and codes'),
  page: pageFields.page.describe(`Of products, ${CALENDAR_PRODUCTS} at a time`),
});
export type CalendarQuery = z.output<typeof calendarQuery>;

const timeChoice = z.enum(['REQUIRED', 'OPTIONAL']);
export type TimeChoice = z.output<typeof timeChoice>;

export const departure = z
  .object({
    product: named.extend({ code: z.string() }),
    package: named,
    date: z.iso.date(),
    time: z.string().nullable(),
    movedFrom: z.string().optional().describe('Its contract’s time, if it has been retimed'),
    openingHours: openingHours.nullable(),
    timeChoice: timeChoice
      .nullable()
      .describe(
        'Whether a form should ask for a minute within the opening hours. REQUIRED: it decides the price, or when a resource is taken.',
      ),
    isPricedByTime: z.boolean().describe('The price depends on that minute'),
    timeZone: z.string(),
    startsAt: field.instant,
    isPast: z.boolean(),
    closed: z.boolean(),
    sharedQuota: z.boolean(),
    strategy: z.enum(QUOTA_STRATEGIES),
    capacity: z.int().nullable(),
    hasOwnCapacity: z.boolean().describe('It was given a capacity apart from its contract'),
    sold: z.int().describe('Of this package: sold, or held and not lapsed'),
    taken: z.int().describe('The same for all packages in its pool'),
    left: z.int().nullable(),
    kept: z
      .array(z.object({ agent: named, seats: z.int(), until: field.instant }))
      .describe('Unsold seats of allotments. They count as left only for their own agent.'),
    price: z
      .object({ amount: z.int(), currency: field.currency })
      .nullable()
      .describe(
        'For one guest of the first paying type, or the smallest group, at the cheapest time',
      ),
    onSale: z.boolean(),
    reasons: z.array(finding),
  })
  .meta({ id: 'Departure' });
export type Departure = z.output<typeof departure>;

export const calendar = pageOf(departure).extend({
  products: z.int().describe('On all pages'),
  rows: z.array(named).describe('The products on this page, with departures or without'),
});
export type Calendar = z.output<typeof calendar>;
