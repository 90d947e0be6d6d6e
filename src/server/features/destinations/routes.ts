import { idParams, pageOf } from '../../../shared/api';
import { destination, destinationQuery } from '../../../shared/features/destinations/schemas';
import { route } from '../../platform/http/route';
import { getDestination, listDestinations } from './queries';

export const destinationRoutes = [
  route({
    method: 'GET',
    path: '/destinations',
    summary: 'List destinations; a client gets the published ones',
    access: ['read', 'Destination'],
    query: destinationQuery,
    reply: pageOf(destination),
    handle: (context, { query }) => context.transaction((tx) => listDestinations(tx, query)),
  }),
  route({
    method: 'GET',
    path: '/destinations/:id',
    summary: 'Get a destination',
    access: ['read', 'Destination'],
    params: idParams,
    reply: destination,
    handle: (context, { params }) => context.transaction((tx) => getDestination(tx, params.id)),
  }),
];
