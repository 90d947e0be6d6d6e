import {
  newPlaceInput,
  place,
  placeContent,
  placeInput,
  placeQuery,
} from '../../../../shared/catalogue/places/schemas';
import { actionRoutes, historyRoute, recordRoutes } from '../../../platform/http/record-routes';
import { generateRoute } from '../translation/routes';
import { createPlace, deletePlace, placeMachine, updatePlace } from './edit-place';
import { getPlace, listPlaces, placeFacts } from './queries';

const routes = recordRoutes('/places', 'Place', place, getPlace);

export const placeRoutes = [
  routes.list(
    'List places; a client gets the shared ones and its own',
    placeQuery,
    place,
    listPlaces,
  ),
  routes.create('Create a place; a client’s is private', newPlaceInput, createPlace),
  routes.get('Get a place'),
  routes.update('Edit a place; only an admin edits a shared one', placeInput, updatePlace),
  routes.delete('Delete a place that nothing uses', deletePlace),
  ...actionRoutes('/places', placeMachine, place, getPlace),
  historyRoute('/places', 'Place', getPlace),
  generateRoute('/places', 'Place', placeContent, placeFacts),
];
