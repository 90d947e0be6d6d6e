import { randomUUID } from 'node:crypto';
import { ANYONE, open } from '../support/expectations';

const ROUTES = [
  'GET /octo/supplier',
  'GET /octo/capabilities',
  'GET /octo/products',
  'GET /octo/products/:id',
  'POST /octo/availability',
  'POST /octo/availability/calendar',
  'POST /octo/bookings',
  'GET /octo/bookings',
  'GET /octo/bookings/:id',
  'PATCH /octo/bookings/:id',
  'POST /octo/bookings/:id/confirm',
  'POST /octo/bookings/:id/extend',
  'POST /octo/bookings/:id/cancel',
  'POST /octo/notifications/subscriptions',
  'GET /octo/notifications/subscriptions',
  'GET /octo/notifications/subscriptions/:id',
  'DELETE /octo/notifications/subscriptions/:id',
  'GET /octo/feed',
  ...['GET', 'POST', 'PUT', 'PATCH', 'DELETE'].map((method) => `${method} /octo/*`),
];

/** A portal's token is not a partner's key. OCTO gives every error the status 400, so the code is checked too. */
const refused = open(ANYONE, {
  params: { id: randomUUID(), '*': 'unknown' },
  status: 400,
  says: /"error":"(UNAUTHORIZED|FORBIDDEN)"/,
});

export const outside = Object.fromEntries(ROUTES.map((route) => [route, refused]));
