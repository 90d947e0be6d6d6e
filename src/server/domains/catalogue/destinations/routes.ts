import { landingFields } from '../../../../shared/content/landing';
import {
  destination,
  destinationInput,
  destinationItem,
  destinationQuery,
  newDestinationInput,
} from '../../../../shared/catalogue/destinations/schemas';
import { actionRoutes, historyRoute, recordRoutes } from '../../../platform/http/record-routes';
import { mediaRoutes } from '../media/routes';
import { generateRoute } from '../translation/routes';
import { createDestination, deleteDestination, updateDestination } from './edit-destination';
import { destinationFacts } from './facts';
import { destinationMachine } from './machine';
import { destinationMedia } from './media';
import { getDestination, listDestinations } from './queries';
import { findDestination } from './record';

const routes = recordRoutes('/destinations', 'Destination', destination, getDestination);

export const destinationRoutes = [
  routes.list(
    'List destinations; a client gets the published ones and its own proposals',
    destinationQuery,
    destinationItem,
    listDestinations,
  ),
  routes.create(
    'Create a destination as a draft; a client’s is a proposal',
    newDestinationInput,
    createDestination,
  ),
  routes.get('Get a destination'),
  routes.update(
    'Edit a destination, or move it with all below it',
    destinationInput,
    updateDestination,
  ),
  routes.delete(
    'Delete a destination that is not published and that nothing uses',
    deleteDestination,
  ),
  ...actionRoutes('/destinations', destinationMachine, destination, getDestination),
  ...mediaRoutes('/destinations', destinationMedia),
  historyRoute('/destinations', 'Destination', findDestination),
  generateRoute('/destinations', 'Destination', landingFields, destinationFacts),
];
