import { z } from 'zod';
import { listFields, named } from '../../api';
import * as field from '../../fields';
import { ORGANIZATION_TYPES } from '../../suppliers/organizations/enums';
import { FIGURES } from './rules';

const rate = z.int().nullable().describe('In basis points. Null where there is nothing to count.');

export const quality = z
  .object({
    id: field.id.describe('The organization’s'),
    name: z.string(),
    confirmedBookings: z.int(),
    supplierCancellations: z.int().describe('Those for weather are left out'),
    cancellationRate: rate,
    requestsDue: z.int().describe('Answered or lapsed'),
    requestsAnswered: z.int(),
    answerRate: rate,
    departedBookings: z.int(),
    noShowBookings: z.int(),
    noShowRate: rate,
    rating: z
      .number()
      .nullable()
      .describe('The mean of all shown marketplace reviews, to one decimal'),
    ratingCount: z.int(),
    flags: z.array(z.enum(FIGURES)).describe('The figures that are past their thresholds'),
  })
  .meta({ id: 'Quality' });
export type Quality = z.output<typeof quality>;

export const QUALITY_SORTS = [
  'name',
  'confirmedBookings',
  'cancellationRate',
  'answerRate',
  'noShowRate',
  'rating',
] as const;

export const qualityQuery = z.strictObject({
  ...listFields(QUALITY_SORTS, '-cancellationRate'),
  organizationType: z.enum(ORGANIZATION_TYPES).optional(),
  flagged: z.stringbool().optional(),
});
export type QualityQuery = z.output<typeof qualityQuery>;

export const countedQuery = z.strictObject({
  ...listFields(['date'], '-date'),
  figure: z.enum(FIGURES).default('cancellations'),
});
export type CountedQuery = z.output<typeof countedQuery>;

/** It has nothing about the guest, so that those who may not read reservations can have it. */
export const countedBooking = z
  .object({
    id: field.id,
    reference: z.string(),
    product: named,
    date: z.iso.date(),
    time: z.string().nullable(),
  })
  .meta({ id: 'CountedBooking' });
export type CountedBooking = z.output<typeof countedBooking>;
