import { z } from 'zod';
import { isRequired } from '../../field-messages';
import * as field from '../../fields';
import { fixedMessage } from '../../message';
import { checkSeason, contractFields, contractReplyFields } from '../products/contract-fields';

export const QUOTA_STRATEGIES = ['PER_PERSON', 'PER_BOOKING', 'UNLIMITED'] as const;
export type QuotaStrategy = (typeof QUOTA_STRATEGIES)[number];

const MINUTES_IN_A_YEAR = 525_600;

const unlimitedHasNoCapacity = fixedMessage('unlimited_has_no_capacity', {
  en: 'An unlimited quota has no capacity',
  tr: 'Sınırsız kontenjanda kapasite belirtilmez',
});

function sortedSet<Value>(values: Value[]): Value[] {
  return [...new Set(values)].sort();
}

export const newQuotaContractInput = z
  .strictObject({
    ...contractFields,
    packageIds: z.array(field.id).min(1).max(100).overwrite(sortedSet),
    weekdays: z
      .array(z.int().min(1).max(7))
      .min(1)
      .overwrite(sortedSet)
      .default([1, 2, 3, 4, 5, 6, 7])
      .describe('1 is Monday, 7 is Sunday'),
    startTimes: z.array(field.localTime).min(1).max(96).overwrite(sortedSet),
    strategy: z.enum(QUOTA_STRATEGIES).default('PER_PERSON'),
    capacity: z.int().min(0).max(1_000_000).nullable().default(null).describe('Per departure'),
    cutoffMinutes: z.int().min(0).max(MINUTES_IN_A_YEAR).default(0),
    closedDates: z.array(field.localDate).max(1000).overwrite(sortedSet).default([]),
  })
  .superRefine((contract, context) => {
    checkSeason(contract, context);
    const unlimited = contract.strategy === 'UNLIMITED';
    if (unlimited !== (contract.capacity === null)) {
      field.report(context, ['capacity'], unlimited ? unlimitedHasNoCapacity : isRequired);
    }
  });
export type QuotaContractFields = z.output<typeof newQuotaContractInput>;

export const quotaContractInput = newQuotaContractInput.safeExtend({ version: field.version });

export const quotaContract = z
  .object({
    ...contractReplyFields,
    packageIds: z.array(field.id),
    weekdays: z.array(z.int()),
    startTimes: z.array(z.string()),
    strategy: z.enum(QUOTA_STRATEGIES),
    capacity: z.int().nullable(),
    cutoffMinutes: z.int(),
    closedDates: z.array(z.iso.date()),
  })
  .meta({ id: 'QuotaContract' });
export type QuotaContract = z.output<typeof quotaContract>;
