import { z } from 'zod';
import { finding } from '../../api';
import * as field from '../../fields';
import { quote } from '../../offer/pricing/schemas';
import { MAX_GUESTS } from '../../offer/products/enums';
import { bookingFields, extraInputs, guestInput } from '../../offer/availability/schemas';
import { previewedBalanceFields } from './balance-schemas';
import { REFUND_CHOICES } from './bill';
import { typedCode } from './code-word';
import { notifyField } from './schemas';
import { priceOverride } from './price-schemas';

const refund = z
  .enum(REFUND_CHOICES)
  .default('POLICY')
  .describe('For what is cancelled. FULL is for when the supplier cancels.');

const BILL_REST =
  'A guest is charged for what is cancelled only up to what they have paid. True bills the rest too.';
const billRest = z.boolean().default(false).describe(BILL_REST);

const outcome = {
  reason: field.optionalText().describe('Goes into the history, and to the guest'),
  notify: notifyField,
  version: field.version
    .optional()
    .describe('If given, it is refused once the reservation changes'),
  expectedCharge: z
    .int()
    .min(0)
    .optional()
    .describe('`charged` from the preview. If it differs now, nothing is done.'),
  expectedBalance: z
    .int()
    .optional()
    .describe(
      '`balance` from the preview, which a payment changes. If it differs now, nothing is done.',
    ),
};

export const cancelInput = z.strictObject({ refund, billRest, ...outcome });
export type CancelInput = z.output<typeof cancelInput>;

export const cancelPreviewQuery = z.strictObject({
  refund,
  billRest: z.stringbool().optional().describe(BILL_REST),
});

export const changeFields = z.strictObject({
  departure: z
    .strictObject({ packageId: field.id, date: field.localDate, time: bookingFields.time })
    .optional()
    .describe('To move it, within its product'),
  guests: z
    .array(guestInput.safeExtend({ id: field.id.optional() }))
    .min(1)
    .max(MAX_GUESTS)
    .superRefine((all, context) =>
      field.reportRepeats(
        context,
        all.map(({ id }, index) => id ?? index),
        (index) => [index, 'id'],
      ),
    )
    .optional()
    .describe('The whole party. One with no id is added, and one left out is cancelled.'),
  extras: extraInputs.optional().describe('All of them'),
  pricing: z
    .enum(['KEEP', 'REPRICE'])
    .default('KEEP')
    .describe('KEEP prices it by the terms that it was sold under, and REPRICE by today’s'),
  refund,
  billRest,
  priceOverride: priceOverride.optional(),
  promoCode: typedCode
    .nullable()
    .optional()
    .describe(
      'One of the supplier’s own codes, in place of any earlier one. Null or empty removes it.',
    ),
});
export type ChangeFields = z.output<typeof changeFields>;

export const changeInput = changeFields.extend(outcome);
export type ChangeInput = z.output<typeof changeInput>;

export const billPreview = z
  .object({
    reasons: z.array(finding).describe('Why it cannot be done'),
    warnings: z.array(finding).describe('What to know before doing it'),
    quote: quote.nullable(),
    cancelled: z.int().describe('The price of what would be cancelled'),
    refundRate: z.int().describe('The share of that which is let off, in basis points'),
    unpaidCharge: z
      .int()
      .describe('The part of the cancellation charge that is billed only with `billRest`'),
    charged: z.int().describe('What the guest would pay in all'),
    ...previewedBalanceFields,
  })
  .meta({ id: 'BillPreview' });
export type BillPreview = z.output<typeof billPreview>;
