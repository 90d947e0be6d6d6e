import { z } from 'zod';
import * as field from '../../fields';

/**
 * PAID: the gateway took the payment, and has not returned it. RETURNED: the payment was taken and
 * returned, so both charging and refunding work. ABANDONED: no card was charged while the page was
 * open, or the terminal's connection was changed first.
 */
export const TRIAL_STATUSES = [
  'PENDING',
  'PAID',
  'RETURNED',
  'NOT_AUTHENTICATED',
  'FAILED',
  'ABANDONED',
] as const;
export const TRIAL_CALLBACKS = ['GENUINE', 'REFUSED'] as const;

export const trialPaymentInput = z.strictObject({
  amount: field.amount.min(1),
  currency: field.currency.default('TRY'),
  instalments: z
    .int()
    .min(1)
    .max(36)
    .default(1)
    .describe('1, or a number that the terminal offers'),
});
export type TrialPaymentInput = z.output<typeof trialPaymentInput>;

export const trialPayment = z
  .object({
    id: field.id,
    orderId: z.string().describe('As the bank knows it'),
    amount: z.int(),
    currency: field.currency,
    instalments: z.int(),
    status: z.enum(TRIAL_STATUSES),
    callback: z
      .enum(TRIAL_CALLBACKS)
      .nullable()
      .describe('Whether the result that the gateway posted passed its checks; null if none came'),
    answer: z.string().nullable().describe('The gateway’s own words'),
    isCheckable: z.boolean().describe('Whether the bank may still report a payment or its refund'),
    createdAt: field.instant,
  })
  .meta({ id: 'TrialPayment' });
export type TrialPayment = z.output<typeof trialPayment>;

export const startedTrialPayment = trialPayment
  .extend({
    url: z
      .string()
      .nullable()
      .describe(
        'Takes a browser to the gateway’s page, once. Null if the gateway refused to start.',
      ),
  })
  .meta({ id: 'StartedTrialPayment' });
export type StartedTrialPayment = z.output<typeof startedTrialPayment>;
