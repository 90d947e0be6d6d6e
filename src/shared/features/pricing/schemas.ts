import { z } from 'zod';
import { named } from '../../api';
import { CHANNELS } from '../../channels';
import * as field from '../../fields';
import { checkSeason, contractFields, contractReplyFields } from '../products/contract-fields';
import { GUEST_TYPES } from '../products/enums';

const rate = z.strictObject({
  packageId: field.id,
  guestType: z.enum(GUEST_TYPES),
  amount: field.amount,
});

export const newPriceContractInput = z
  .strictObject({
    ...contractFields,
    currency: field.currency,
    taxRate: field.basisPoints,
    channel: z.enum(CHANNELS).nullable().default(null).describe('Null for every channel'),
    rates: z.array(rate).max(1000).default([]).describe('Per person, tax included'),
  })
  .superRefine((contract, context) => {
    checkSeason(contract, context);
    const cells = contract.rates.map(({ packageId, guestType }) => packageId + guestType);
    field.reportRepeats(context, cells, (index) => ['rates', index, 'amount']);
  });
export type PriceContractFields = z.output<typeof newPriceContractInput>;

export const priceContractInput = newPriceContractInput.safeExtend({ version: field.version });

export const priceContract = z
  .object({
    ...contractReplyFields,
    currency: field.currency,
    taxRate: field.basisPoints,
    channel: z.enum(CHANNELS).nullable(),
    rates: z.array(z.object(rate.shape)),
  })
  .meta({ id: 'PriceContract' });
export type PriceContract = z.output<typeof priceContract>;

export const quote = z
  .object({
    currency: field.currency,
    lines: z.array(
      z.object({
        guestType: z.enum(GUEST_TYPES),
        quantity: z.int(),
        unitAmount: z.int(),
        amount: z.int(),
        tax: z.int(),
        rule: z.enum(['RATE', 'FREE']).describe('A contract’s rate, or a free guest type'),
        contract: named.nullable(),
      }),
    ),
    total: z.int().describe('Tax included'),
    tax: z.int(),
    taxRate: field.basisPoints,
  })
  .meta({ id: 'Quote' });
export type Quote = z.output<typeof quote>;
