import { z } from 'zod';
import type { DateRange } from '../../dates';
import { endBeforeStart } from '../../field-messages';
import * as field from '../../fields';

export const MAX_PRIORITY = 1000;

/** What price contracts and quota contracts have in common. */
export const contractFields = {
  name: field.line(),
  startDate: field.localDate,
  endDate: field.localDate.describe('Inclusive'),
  priority: z.int().min(0).max(MAX_PRIORITY).default(0).describe('The higher one wins'),
};

export function checkSeason({ startDate, endDate }: DateRange, context: z.RefinementCtx): void {
  if (endDate < startDate) field.report(context, ['endDate'], endBeforeStart);
}

export const contractReplyFields = {
  id: field.id,
  name: z.string(),
  startDate: z.iso.date(),
  endDate: z.iso.date(),
  priority: z.int(),
  version: z.int(),
};

export const copyInput = z
  .strictObject({
    name: contractFields.name,
    startDate: contractFields.startDate,
    endDate: contractFields.endDate,
    change: z
      .int()
      .min(-9900)
      .max(100_000)
      .default(0)
      .describe('To the prices or the capacity, in basis points: 1000 is 10% more'),
  })
  .superRefine(checkSeason);
export type CopyInput = z.output<typeof copyInput>;
