export const PAYMENT_STATES = [
  'UNPAID',
  'PARTLY_PAID',
  'PAID',
  'REFUND_DUE',
  'REFUNDING',
  'REFUNDED',
  'NOTHING_DUE',
] as const;
export type PaymentState = (typeof PAYMENT_STATES)[number];

/** `refunding` is on its way back to a card. */
type Paid = Record<'received' | 'refunded' | 'refunding', number>;
type Account = Paid & { charged: number };

/** What the guest has paid and is not getting back. Money that is on its way to a card counts as returned. */
export function paidOf({ received, refunded, refunding }: Paid): number {
  return received - refunded - refunding;
}

/** What the guest still owes. It is negative when a refund is due that nobody has set going. */
export function balanceOf(account: Account): number {
  return account.charged - paidOf(account);
}

/** All that the guest is still waiting to get back, by card or by hand. */
export function owedBackOf(account: Account): number {
  return Math.max(0, -balanceOf(account)) + account.refunding;
}

/** Lists filter by the SQL function `payment_state_of`, which says the same. Change them together. */
export function paymentStateOf(account: Account): PaymentState {
  const balance = balanceOf(account);
  if (balance < 0) return 'REFUND_DUE';
  if (balance > 0) return paidOf(account) === 0 ? 'UNPAID' : 'PARTLY_PAID';
  if (account.refunding > 0) return 'REFUNDING';
  if (paidOf(account) > 0) return 'PAID';
  return account.refunded > 0 ? 'REFUNDED' : 'NOTHING_DUE';
}
