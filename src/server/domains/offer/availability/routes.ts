import { idParams, pageOf, wholePage } from '../../../../shared/api';
import {
  calendar,
  calendarQuery,
  departure,
  packageDepartureQuery,
  quoteInput,
  quoteReply,
} from '../../../../shared/offer/availability/schemas';
import { route } from '../../../platform/http/route';
import { listDepartures, quoteSale, readCalendar } from './queries';

export const saleRoutes = [
  route({
    method: 'GET',
    path: '/packages/:id/departures',
    summary: 'List a package’s departures with their seats, for up to 366 days',
    access: ['read', 'Quote'],
    params: idParams,
    query: packageDepartureQuery,
    reply: pageOf(departure),
    run: async (tx, { params, query }) => wholePage(await listDepartures(tx, params.id, query)),
  }),
  route({
    method: 'GET',
    path: '/calendar',
    summary: 'List departures with their price and seats, for up to 366 days',
    access: ['read', 'Quote'],
    query: calendarQuery,
    reply: calendar,
    run: (tx, { query }) => readCalendar(tx, query),
  }),
  route({
    method: 'POST',
    path: '/quotes',
    summary: 'Price a party on a departure, or give every reason why it is not on sale',
    access: ['read', 'Quote'],
    body: quoteInput,
    reply: quoteReply,
    run: (tx, { body }) => quoteSale(tx, body),
  }),
];
