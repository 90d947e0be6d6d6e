import { z } from 'zod';
import * as field from '../../fields';
import { quote } from '../../offer/pricing/schemas';
import { cancellationTier } from '../../offer/products/booking-rules';

export const priceOverride = z
  .strictObject({ total: field.amount, reason: field.line({ max: 300 }) })
  .describe('For a manager');
export type PriceOverride = z.output<typeof priceOverride>;

/** The part of a reservation's reply that says what it costs. */
export const priceFields = {
  quote,
  overrideReason: z.string().nullable(),
  retained: z.int().describe('Kept from what was cancelled'),
  waived: z.int().describe('Let off by write-offs, and by refunds beyond what was due'),
  serviceFee: z.int().describe('The guest’s share'),
  shares: z
    .object({ supplier: z.int(), commission: z.int(), fee: z.int() })
    .describe('Who earns what is charged'),
  cancellationPolicy: z.array(cancellationTier).describe('As it was when booked'),
};
