import { z } from 'zod';
import { named } from '../../api';
import { ALL_WEEKDAYS } from '../../dates';
import * as field from '../../fields';
import { checkSeason } from '../products/contract-fields';
import { MAX_CAPACITY } from './schemas';

const HOURS_IN_A_YEAR = 8760;

export const newAllotmentInput = z
  .strictObject({
    packageId: field.id.describe('Under shared quota, the seats are kept in the shared pool'),
    startDate: field.localDate,
    endDate: field.localDate.describe('Inclusive'),
    weekdays: field.weekdays.default(ALL_WEEKDAYS),
    startTimes: z
      .array(field.localTime)
      .max(96)
      .overwrite(field.sortedSet)
      .default([])
      .describe('Empty means every departure of the day'),
    skippedDates: z.array(field.localDate).max(366).overwrite(field.sortedSet).default([]),
    seats: z
      .int()
      .min(1)
      .max(MAX_CAPACITY)
      .describe('On each departure, in whatever its quota counts'),
    releaseHours: z
      .int()
      .min(0)
      .max(HOURS_IN_A_YEAR)
      .describe('Unsold seats go on sale to everyone this long before the start or the opening'),
  })
  .superRefine(checkSeason);
export type AllotmentFields = z.output<typeof newAllotmentInput>;

export const allotmentInput = newAllotmentInput.safeExtend({ version: field.version });

export const SHORTFALLS_SHOWN = 5;

export const allotment = z
  .object({
    id: field.id,
    agent: named,
    product: named,
    package: named,
    startDate: z.iso.date(),
    endDate: z.iso.date(),
    weekdays: z.array(z.int()),
    startTimes: z.array(z.string()),
    skippedDates: z.array(z.iso.date()),
    seats: z.int(),
    releaseHours: z.int(),
    status: z
      .enum(['ACTIVE', 'SUSPENDED', 'ENDED'])
      .describe('SUSPENDED: the agent is switched off, or may not sell the product'),
    shortfalls: z
      .object({
        total: z.int(),
        first: z.array(
          z.object({ date: z.iso.date(), time: z.string().nullable(), missing: z.int() }),
        ),
      })
      .describe(
        'The departures on which others have bought some of its seats, or its resources cannot carry them. It gets those as they come free.',
      ),
    version: z.int(),
  })
  .meta({ id: 'Allotment' });
export type Allotment = z.output<typeof allotment>;
