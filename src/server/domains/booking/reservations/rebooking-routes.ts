import { idParams, pageOf, wholePage } from '../../../../shared/api';
import {
  returningGuest,
  returningGuestQuery,
  returnTripReply,
} from '../../../../shared/booking/reservations/rebooking-schemas';
import { route } from '../../../platform/http/route';
import { returnTripOf } from './return-trip';
import { findReturningGuests } from './returning-guests';

export const rebookingRoutes = [
  route({
    method: 'GET',
    path: '/returning-guests',
    summary: 'Suggest an organization’s earlier guests by part of a name, phone or e-mail',
    access: ['create', 'Reservation'],
    query: returningGuestQuery,
    reply: pageOf(returningGuest),
    scope: 'reading',
    run: async (tx, { query }) => wholePage(await findReturningGuests(tx, query)),
  }),
  route({
    method: 'GET',
    path: '/reservations/:id/return-trip',
    summary: 'Find the product and the pick-up for the way back of a transfer',
    access: ['create', 'Reservation'],
    params: idParams,
    reply: returnTripReply,
    run: async (tx, { params }) => ({ trip: await returnTripOf(tx, params.id) }),
  }),
];
