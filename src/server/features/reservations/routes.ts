import { idParams, pageOf } from '../../../shared/api';
import {
  reservation,
  reservationInput,
  reservationItem,
  reservationQuery,
} from '../../../shared/features/reservations/schemas';
import { actionRoutes, historyRoute } from '../../platform/http/record-routes';
import { route } from '../../platform/http/route';
import { idempotencyHeaders, once } from '../../platform/idempotency';
import { book } from './book';
import { reservationMachine } from './machine';
import { getReservation, listReservations } from './queries';

export const reservationRoutes = [
  route({
    method: 'GET',
    path: '/reservations',
    summary: 'List reservations',
    access: ['read', 'Reservation'],
    query: reservationQuery,
    reply: pageOf(reservationItem),
    handle: (context, { query }) => context.transaction((tx) => listReservations(tx, query)),
  }),
  route({
    method: 'POST',
    path: '/reservations',
    summary: 'Take a reservation at the desk',
    access: ['create', 'Reservation'],
    headers: idempotencyHeaders,
    body: reservationInput,
    reply: reservation,
    status: 201,
    handle: (context, { headers, body }) =>
      context.transaction(async (tx) => {
        const request = { route: 'POST /reservations', key: headers['idempotency-key'], body };
        return getReservation(tx, await once(tx, request, () => book(tx, 'DESK', body)));
      }),
  }),
  route({
    method: 'GET',
    path: '/reservations/:id',
    summary: 'Get a reservation, with the quote that it was made at',
    access: ['read', 'Reservation'],
    params: idParams,
    reply: reservation,
    handle: (context, { params }) => context.transaction((tx) => getReservation(tx, params.id)),
  }),
  ...actionRoutes('/reservations', reservationMachine, reservation, getReservation),
  historyRoute('/reservations', 'Reservation', getReservation),
];
