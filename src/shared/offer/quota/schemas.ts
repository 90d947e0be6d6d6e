import { z } from 'zod';
import { ALL_WEEKDAYS, countDays } from '../../dates';
import { endBeforeStart, isRequired } from '../../field-messages';
import * as field from '../../fields';
import { fixedMessage } from '../../message';
import { checkSeason, contractFields, contractReplyFields } from '../products/contract-fields';

export const QUOTA_STRATEGIES = ['PER_PERSON', 'PER_UNIT', 'PER_BOOKING', 'UNLIMITED'] as const;
export type QuotaStrategy = (typeof QUOTA_STRATEGIES)[number];

const MAX_DAYS = 366;

const unlimitedHasNoCapacity = fixedMessage('unlimited_has_no_capacity', {
  en: 'An unlimited quota has no capacity',
  tr: 'Sınırsız kontenjanda kapasite belirtilmez',
});

const timesOrHours = fixedMessage('times_or_hours', {
  en: 'Give start times or opening hours, not both',
  tr: 'Başlangıç saatleri ile açılış saatleri birlikte verilemez',
});

const tooManyDays = fixedMessage('too_many_days', {
  en: `A request may cover at most ${MAX_DAYS} days`,
  tr: `Bir istek en fazla ${MAX_DAYS} günü kapsayabilir`,
});

export const MAX_CAPACITY = 1_000_000;

const capacity = z.int().min(0).max(MAX_CAPACITY);

export const openingHours = z.strictObject({
  opens: field.localTime,
  closes: field.localTime.describe('At or before the opening time, it is on the next day'),
});
export type OpeningHours = z.output<typeof openingHours>;

export const newQuotaContractInput = z
  .strictObject({
    ...contractFields,
    packageIds: z.array(field.id).min(1).max(100).overwrite(field.sortedSet),
    weekdays: field.weekdays.default(ALL_WEEKDAYS),
    startTimes: z.array(field.localTime).max(96).overwrite(field.sortedSet).default([]),
    openingHours: openingHours
      .nullable()
      .default(null)
      .describe('In place of start times: a departure is a whole day'),
    strategy: z.enum(QUOTA_STRATEGIES).default('PER_PERSON'),
    capacity: capacity.nullable().default(null).describe('Per departure'),
    cutoffMinutes: field.minutes.default(0).describe('Before the start, or before closing'),
    closedDates: z.array(field.localDate).max(1000).overwrite(field.sortedSet).default([]),
  })
  .superRefine((contract, context) => {
    checkSeason(contract, context);
    const unlimited = contract.strategy === 'UNLIMITED';
    if (unlimited !== (contract.capacity === null))
      field.report(context, ['capacity'], unlimited ? unlimitedHasNoCapacity : isRequired);
    const isTimed = contract.startTimes.length > 0;
    if (isTimed === (contract.openingHours !== null))
      field.report(context, ['startTimes'], isTimed ? timesOrHours : isRequired);
  });
export type QuotaContractFields = z.output<typeof newQuotaContractInput>;

export const quotaContractInput = newQuotaContractInput.safeExtend({ version: field.version });

export const quotaContract = z
  .object({
    ...contractReplyFields,
    packageIds: z.array(field.id),
    weekdays: z.array(z.int()),
    startTimes: z.array(z.string()),
    openingHours: openingHours.nullable(),
    strategy: z.enum(QUOTA_STRATEGIES),
    capacity: z.int().nullable(),
    cutoffMinutes: z.int(),
    closedDates: z.array(z.iso.date()),
  })
  .meta({ id: 'QuotaContract' });
export type QuotaContract = z.output<typeof quotaContract>;

export interface Days {
  from: string;
  to: string;
}

export const dayFields = { from: field.localDate, to: field.localDate.describe('Inclusive') };

export function checkDays({ from, to }: Days, context: z.RefinementCtx): void {
  if (to < from) field.report(context, ['to'], endBeforeStart);
  if (countDays(from, to) > MAX_DAYS) field.report(context, ['to'], tooManyDays);
}

export const DEPARTURE_CHANGES = ['CLOSE', 'REOPEN', 'SET_CAPACITY', 'RESET_CAPACITY'] as const;

export const departureChangeInput = z
  .strictObject({
    ...dayFields,
    change: z.enum(DEPARTURE_CHANGES),
    capacity: capacity.nullable().default(null).describe('For SET_CAPACITY'),
    expectedCapacities: z
      .array(capacity.nullable())
      .max(1000)
      .optional()
      .describe('Those that were shown. If a departure now has another, nothing changes.'),
    packageIds: field
      .distinctIds(100)
      .min(1)
      .optional()
      .describe('Left out, it means all, as with times and weekdays'),
    times: z.array(field.localTime.nullable()).min(1).max(96).optional(),
    weekdays: field.weekdays.default(ALL_WEEKDAYS),
  })
  .superRefine((input, context) => {
    checkDays(input, context);
    if (input.change === 'SET_CAPACITY' && input.capacity === null)
      field.report(context, ['capacity'], isRequired);
  });
export type DepartureChange = z.output<typeof departureChangeInput>;

export const departuresChanged = z.object({
  departures: z.int(),
  reservations: z
    .int()
    .describe('On those departures. They stand, even where a departure is closed'),
});
