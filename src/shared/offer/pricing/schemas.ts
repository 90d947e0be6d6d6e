import { z } from 'zod';
import { named } from '../../api';
import { CHANNELS } from '../../channels';
import * as field from '../../fields';
import { checkSeason, contractFields, contractReplyFields } from '../products/contract-fields';
import { GUEST_TYPES } from '../products/enums';
import { PACKAGE_TYPES } from '../../package-types';
import { rateList, rateShape } from './rate';

export const newPriceContractInput = z
  .strictObject({
    ...contractFields,
    currency: field.currency,
    taxRate: field.basisPoints,
    channel: z.enum(CHANNELS).nullable().default(null).describe('Null for every channel'),
    rates: rateList.default([]).describe('Tax included'),
  })
  .superRefine(checkSeason);
export type PriceContractFields = z.output<typeof newPriceContractInput>;

export const priceContractInput = newPriceContractInput.safeExtend({ version: field.version });

export const priceContract = z
  .object({
    ...contractReplyFields,
    currency: field.currency,
    taxRate: field.basisPoints,
    channel: z.enum(CHANNELS).nullable(),
    rates: z.array(z.object({ ...rateShape, label: z.string().nullable() })),
  })
  .meta({ id: 'PriceContract' });
export type PriceContract = z.output<typeof priceContract>;

export const ADJUSTMENT_RULES = [
  'NET_PRICE',
  'KEPT_PRICE',
  'PROMO_CODE',
  'PRICE_OVERRIDE',
] as const;
export type AdjustmentRule = (typeof ADJUSTMENT_RULES)[number];

const quoteLine = z.object({
  rule: z
    .enum(['PER_PERSON', 'PER_GROUP', 'PER_UNIT', 'FREE', 'CITIZEN_DISCOUNT', ...ADJUSTMENT_RULES])
    .describe('What made the line'),
  contract: named.nullable(),
  package: named.extend({ type: z.enum(PACKAGE_TYPES) }),
  guestType: z.enum(GUEST_TYPES).nullable(),
  rate: z
    .object(rateShape)
    .pick({ minParty: true, groupSize: true, weekdays: true, fromTime: true, toTime: true })
    .extend({ label: z.string().nullable() })
    .nullable()
    .describe('The conditions of the contract’s rate'),
  quantity: z.int(),
  unitAmount: z.int().nullable().describe('Null for a discount, which is rounded on its total'),
  amount: z.int().describe('Negative for a discount'),
  tax: z.int().describe('In the amount, less any discount on it'),
  taxRate: field.basisPoints
    .nullable()
    .describe('Null for an adjustment that is spread over all of the rates'),
});
export type QuoteLine = z.output<typeof quoteLine>;

export const quote = z
  .object({
    currency: field.currency,
    lines: z.array(quoteLine),
    total: z.int().describe('Tax included'),
    tax: z.int(),
    taxRate: field.basisPoints.nullable().describe('Null where its contracts have different rates'),
    citizenDiscount: z.object({ country: z.string(), rate: z.int(), idChecks: z.int() }).nullable(),
  })
  .meta({ id: 'Quote' });
export type Quote = z.output<typeof quote>;
