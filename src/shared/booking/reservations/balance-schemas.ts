import { z } from 'zod';
import { PAYMENT_STATES } from './balance';

export const balanceFields = {
  charged: z.int().describe('What the guest pays in all, after any fee and cancellation'),
  balance: z.int().describe('Left to pay; negative where a refund is due'),
  paymentState: z.enum(PAYMENT_STATES),
};

/** The part of a reservation's reply that says what has been paid. */
export const paidFields = {
  received: z.int(),
  refunded: z.int(),
  refunding: z.int().describe('Refunds to a card that are under way, or wait as tasks'),
  refundableToCard: z.int(),
};
