import { z } from 'zod';
import * as field from '../../fields';
import type { Currency } from '../../money';
import { RATE_UNIT } from '../exchange-rates/schemas';

export interface Cash {
  currency: Currency;
  amount: number;
}

export const deskRateFields = {
  unit: field.currency.describe('One unit of this currency…'),
  currency: field.currency.describe('…costs `rate` in this one'),
  rate: z
    .int()
    .min(1000)
    .max(10_000 * RATE_UNIT)
    .describe('In millionths: $1.10 to the euro is 1100000'),
};
export const deskRate = z.object({ ...deskRateFields, rate: z.int() }).meta({ id: 'DeskRate' });
export type DeskRate = z.output<typeof deskRate>;

const converted = { currency: field.currency, amount: z.int(), rate: deskRate.nullable() };

export const tender = z
  .object({
    ...converted,
    amount: z.int().describe('The part of `handed` that counts for the reservation'),
    handed: z.int(),
    change: z.object(converted).nullable(),
  })
  .meta({ id: 'Tender' });
export type Tender = z.output<typeof tender>;

export interface Tendered extends Cash {
  kind: 'PAYMENT' | 'REFUND';
  tender: Tender | null;
}

/** What changed hands. A payment stores no tender if that was just its own amount. */
export function tenderOf({ tender: stored, currency, amount }: Omit<Tendered, 'kind'>): Tender {
  return stored ?? { currency, amount, handed: amount, rate: null, change: null };
}
