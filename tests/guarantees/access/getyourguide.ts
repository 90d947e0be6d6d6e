import { randomUUID } from 'node:crypto';
import { ANYONE, open } from '../support/expectations';

const ROUTES = [
  'GET /getyourguide/1/get-availabilities',
  'POST /getyourguide/1/reserve',
  'POST /getyourguide/1/cancel-reservation',
  'POST /getyourguide/1/book',
  'POST /getyourguide/1/cancel-booking',
  'POST /getyourguide/1/notify',
  'GET /getyourguide/1/suppliers/:id/products',
  'GET /getyourguide/1/products/:id',
  'GET /getyourguide/1/products/:id/pricing-categories',
  'GET /getyourguide/1/products/:id/addons',
  ...['GET', 'POST', 'PUT', 'PATCH', 'DELETE'].map((method) => `${method} /getyourguide/*`),
];

/** A portal's token is no connection's password. GetYourGuide's errors have the status 200, so the code is checked. */
const refused = open(ANYONE, {
  params: { id: randomUUID(), '*': 'unknown' },
  status: 200,
  says: /^{"errorCode":"AUTHORIZATION_FAILURE"/,
});

export const outside = Object.fromEntries(ROUTES.map((route) => [route, refused]));
