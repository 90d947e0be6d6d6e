import { z } from 'zod';
import { PAYMENT_STATES } from './balance';

export const balanceFields = {
  charged: z.int().describe('What the guest pays in all, after any fee and cancellation'),
  balance: z
    .int()
    .describe('Left to pay; negative where a refund is due beyond those in `refunding`'),
  paymentState: z.enum(PAYMENT_STATES),
  refunding: z.int().describe('Refunds to a card that are under way, or wait as tasks'),
};

/** The part of a reservation's reply that says what has been paid. */
export const paidFields = {
  received: z.int(),
  refunded: z.int(),
  refundableToCard: z.int(),
};

/** The part of a preview that says what would be owed, and what would happen on the guest's cards. */
export const previewedBalanceFields = {
  balance: z.int().describe('Negative where a refund would be due'),
  toCard: z.int().describe('The part of that refund which would go back to a card by itself'),
  withdrawn: z.int().describe('Waiting card refunds that would be withdrawn, as no longer due'),
};
export type PreviewedBalance = Record<keyof typeof previewedBalanceFields, number>;
