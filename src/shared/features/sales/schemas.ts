import { z } from 'zod';
import { finding } from '../../api';
import { CHANNELS } from '../../channels';
import { countDays } from '../../dates';
import { endBeforeStart } from '../../field-messages';
import * as field from '../../fields';
import { fixedMessage } from '../../message';
import { quote } from '../pricing/schemas';
import { GUEST_TYPES } from '../products/enums';
import { QUOTA_STRATEGIES } from '../quota/schemas';

export const MAX_GUESTS = 500;
const MAX_DAYS = 366;

const tooManyDays = fixedMessage('too_many_days', {
  en: `A request may cover at most ${MAX_DAYS} days`,
  tr: `Bir istek en fazla ${MAX_DAYS} günü kapsayabilir`,
});

/** A departure, in the product's own time zone, and who is to go. */
export const bookingFields = {
  packageId: field.id,
  date: field.localDate,
  time: field.localTime,
  guests: z
    .array(z.strictObject({ type: z.enum(GUEST_TYPES) }))
    .min(1)
    .max(MAX_GUESTS),
};

const channel = z.enum(CHANNELS).default('DESK');

export const quoteInput = z.strictObject({ ...bookingFields, channel });

export const quoteReply = z
  .object({
    onSale: z.boolean(),
    reasons: z.array(finding).describe('Every reason why it is not on sale'),
    quote: quote.nullable(),
    seats: z.int().describe('What the party would take from the quota'),
    left: z.int().nullable().describe('Null where there is no limit'),
  })
  .meta({ id: 'QuoteReply' });
export type QuoteReply = z.output<typeof quoteReply>;

export const departureQuery = z
  .strictObject({ from: field.localDate, to: field.localDate, channel })
  .superRefine(({ from, to }, context) => {
    if (to < from) field.report(context, ['to'], endBeforeStart);
    if (countDays(from, to) > MAX_DAYS) field.report(context, ['to'], tooManyDays);
  });
export type DepartureQuery = z.output<typeof departureQuery>;

export const departure = z
  .object({
    date: z.iso.date(),
    time: z.string(),
    startsAt: field.instant,
    strategy: z.enum(QUOTA_STRATEGIES),
    capacity: z.int().nullable(),
    taken: z.int().describe('Sold, or held and not lapsed'),
    left: z.int().nullable(),
    onSale: z.boolean(),
    reasons: z.array(finding),
  })
  .meta({ id: 'Departure' });
export type Departure = z.output<typeof departure>;
