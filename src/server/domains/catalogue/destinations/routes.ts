import { idParams, pageOf } from '../../../../shared/api';
import { landingFields } from '../../../../shared/content/landing';
import {
  destination,
  destinationInput,
  destinationItem,
  destinationQuery,
  newDestinationInput,
} from '../../../../shared/catalogue/destinations/schemas';
import { actionRoutes, historyRoute } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { mediaRoutes } from '../media/routes';
import { generateRoute } from '../translation/routes';
import { createDestination, deleteDestination, updateDestination } from './edit-destination';
import { destinationFacts } from './facts';
import { destinationMachine } from './machine';
import { destinationMedia } from './media';
import { getDestination, listDestinations } from './queries';
import { findDestination } from './record';

export const destinationRoutes = [
  route({
    method: 'GET',
    path: '/destinations',
    summary: 'List destinations; a client gets the published ones and its own proposals',
    access: ['read', 'Destination'],
    query: destinationQuery,
    reply: pageOf(destinationItem),
    run: (tx, { query }) => listDestinations(tx, query),
  }),
  route({
    method: 'POST',
    path: '/destinations',
    summary: 'Create a destination as a draft; a client’s is a proposal',
    access: ['create', 'Destination'],
    body: newDestinationInput,
    reply: destination,
    status: 201,
    run: async (tx, { body }) => getDestination(tx, await createDestination(tx, body)),
  }),
  route({
    method: 'GET',
    path: '/destinations/:id',
    summary: 'Get a destination',
    access: ['read', 'Destination'],
    params: idParams,
    reply: destination,
    run: (tx, { params }) => getDestination(tx, params.id),
  }),
  route({
    method: 'PUT',
    path: '/destinations/:id',
    summary: 'Edit a destination, or move it with all below it',
    access: ['update', 'Destination'],
    params: idParams,
    body: destinationInput,
    reply: destination,
    async run(tx, { params, body }) {
      await updateDestination(tx, params.id, body);
      return getDestination(tx, params.id);
    },
  }),
  route({
    method: 'DELETE',
    path: '/destinations/:id',
    summary: 'Delete a destination that is not published and that nothing uses',
    access: ['delete', 'Destination'],
    params: idParams,
    run: (tx, { params }) => deleteDestination(tx, params.id),
  }),
  ...actionRoutes('/destinations', destinationMachine, destination, getDestination),
  ...mediaRoutes('/destinations', destinationMedia),
  historyRoute('/destinations', 'Destination', findDestination),
  generateRoute('/destinations', 'Destination', landingFields, destinationFacts),
];
