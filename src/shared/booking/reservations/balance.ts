export const PAYMENT_STATES = [
  'UNPAID',
  'PARTLY_PAID',
  'PAID',
  'REFUND_DUE',
  'REFUNDED',
  'NOTHING_DUE',
] as const;
export type PaymentState = (typeof PAYMENT_STATES)[number];

/** What the guest still owes. It is negative when a refund is due. */
export function balanceOf({
  charged,
  received,
  refunded,
}: Record<'charged' | 'received' | 'refunded', number>): number {
  return charged - received + refunded;
}
