/**
 * The routes that book or move money. Each does its work once for an `Idempotency-Key`, and the
 * portal's HTTP client gives every call to them a key.
 */
export const ONCE_ROUTES = [
  'POST /reservations',
  'POST /reservations/:id/changes',
  'POST /reservations/:id/cancel',
  'POST /reservations/:id/payments',
  'POST /reservations/:id/refunds',
  'POST /reservations/:id/tenders',
  'POST /reservations/:id/tender-refunds',
  'POST /reservations/:id/collect',
  'POST /drawers',
  'POST /drawers/:id/moves',
  'POST /drawers/:id/close',
  'POST /reservations/:id/write-offs',
  'POST /reservations/:id/agent-refunds',
  'POST /reservations/:id/card-refunds',
  'POST /reservations/:id/payment-link',
  'POST /agent/reservations',
  'POST /agent/reservations/:id/changes',
  'POST /agent/reservations/:id/cancel',
  'POST /transactions/:id/check',
  'POST /transactions/:id/retry',
  'POST /transactions/:id/settle',
  'POST /transactions/:id/dismiss',
  'POST /transactions/:id/reverse',
  'POST /departure-cancellations',
  'POST /statements/:id/close',
  'POST /statements/:id/pay',
  'POST /organizations/:id/subscriptions',
  'PUT /subscriptions/:id',
  'DELETE /subscriptions/:id',
] as const;
export type OnceRoute = (typeof ONCE_ROUTES)[number];
