import { z } from 'zod';
import * as field from '../../fields';
import { quote } from '../../offer/pricing/schemas';
import { cancellationTier } from '../../offer/products/booking-rules';
import { ADJUSTMENT_KINDS, FUNDERS, WAYS_TO_FOLLOW } from './adjustments';

export const priceOverride = z
  .strictObject({ total: field.amount, reason: field.line({ max: 300 }) })
  .describe('For a manager');
export type PriceOverride = z.output<typeof priceOverride>;

const adjustment = z
  .object({
    kind: z.enum(ADJUSTMENT_KINDS),
    fundedBy: z.enum(FUNDERS),
    follows: z.enum(WAYS_TO_FOLLOW).describe('How it follows a change of the party'),
    amount: z.int().describe('What it adds to the price now; negative where it lowers the price'),
    reason: z.string().nullable(),
  })
  .meta({ id: 'Adjustment' });

export const appliedCode = z
  .object({
    code: z.string(),
    fundedBy: z.enum(FUNDERS),
    discount: z.int().describe('What it takes off now'),
  })
  .meta({ id: 'AppliedCode' });
export type AppliedCode = z.output<typeof appliedCode>;

/** The part of a reservation's reply that says what it costs. */
export const priceFields = {
  quote,
  adjustments: z
    .array(adjustment)
    .describe(
      'In the order in which they apply. Goodwill, write-offs and the platform’s code are not in `total`.',
    ),
  promoCode: appliedCode.nullable(),
  overrideReason: z.string().nullable().describe('The reason of the `OVERRIDE` adjustment'),
  retained: z.int().describe('Kept from what was cancelled'),
  waived: z.int().describe('Let off by write-offs, and by refunds beyond what was due'),
  serviceFee: z.int().describe('The guest’s share'),
  shares: z
    .object({ supplier: z.int(), commission: z.int(), fee: z.int() })
    .describe('Who earns what is charged, and what the platform’s code pays'),
  cancellationPolicy: z.array(cancellationTier).describe('As it was when booked'),
  promisedStart: field.instant
    .nullable()
    .describe(
      'Set once the departure has moved to an earlier time. The policy counts back from it.',
    ),
};
