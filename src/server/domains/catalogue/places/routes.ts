import { idParams, pageOf } from '../../../../shared/api';
import {
  newPlaceInput,
  place,
  placeContent,
  placeInput,
  placeQuery,
} from '../../../../shared/catalogue/places/schemas';
import { actionRoutes, historyRoute } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { generateRoute } from '../translation/routes';
import { createPlace, deletePlace, placeMachine, updatePlace } from './edit-place';
import { getPlace, listPlaces, placeFacts } from './queries';

export const placeRoutes = [
  route({
    method: 'GET',
    path: '/places',
    summary: 'List places; a client gets the shared ones and its own',
    access: ['read', 'Place'],
    query: placeQuery,
    reply: pageOf(place),
    run: (tx, { query }) => listPlaces(tx, query),
  }),
  route({
    method: 'POST',
    path: '/places',
    summary: 'Create a place; a client’s is private',
    access: ['create', 'Place'],
    body: newPlaceInput,
    reply: place,
    status: 201,
    run: async (tx, { body }) => getPlace(tx, await createPlace(tx, body)),
  }),
  route({
    method: 'GET',
    path: '/places/:id',
    summary: 'Get a place',
    access: ['read', 'Place'],
    params: idParams,
    reply: place,
    run: (tx, { params }) => getPlace(tx, params.id),
  }),
  route({
    method: 'PUT',
    path: '/places/:id',
    summary: 'Edit a place; only an admin edits a shared one',
    access: ['update', 'Place'],
    params: idParams,
    body: placeInput,
    reply: place,
    async run(tx, { params, body }) {
      await updatePlace(tx, params.id, body);
      return getPlace(tx, params.id);
    },
  }),
  route({
    method: 'DELETE',
    path: '/places/:id',
    summary: 'Delete a place that nothing uses',
    access: ['delete', 'Place'],
    params: idParams,
    run: (tx, { params }) => deletePlace(tx, params.id),
  }),
  ...actionRoutes('/places', placeMachine, place, getPlace),
  historyRoute('/places', 'Place', getPlace),
  generateRoute('/places', 'Place', placeContent, placeFacts),
];
