import { idParams, pageOf } from '../../../../shared/api';
import {
  eventContent,
  eventInput,
  eventItem,
  eventQuery,
  eventRecord,
  newEventInput,
} from '../../../../shared/offer/events/schemas';
import { actionRoutes, historyRoute } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { mediaRoutes } from '../../catalogue/media/routes';
import { generateRoute } from '../../catalogue/translation/routes';
import { createEvent, deleteEvent, eventMachine, eventMedia, updateEvent } from './edit-event';
import { eventFacts, getEvent, listEvents } from './queries';

export const eventRoutes = [
  route({
    method: 'GET',
    path: '/events',
    summary: 'List events; a client gets the published ones',
    access: ['read', 'Event'],
    query: eventQuery,
    reply: pageOf(eventItem),
    run: (tx, { query }) => listEvents(tx, query),
  }),
  route({
    method: 'POST',
    path: '/events',
    summary: 'Create an event as a draft',
    access: ['create', 'Event'],
    body: newEventInput,
    reply: eventRecord,
    status: 201,
    run: async (tx, { body }) => getEvent(tx, await createEvent(tx, body)),
  }),
  route({
    method: 'GET',
    path: '/events/:id',
    summary: 'Get an event',
    access: ['read', 'Event'],
    params: idParams,
    reply: eventRecord,
    run: (tx, { params }) => getEvent(tx, params.id),
  }),
  route({
    method: 'PUT',
    path: '/events/:id',
    summary: 'Edit an event',
    access: ['update', 'Event'],
    params: idParams,
    body: eventInput,
    reply: eventRecord,
    async run(tx, { params, body }) {
      await updateEvent(tx, params.id, body);
      return getEvent(tx, params.id);
    },
  }),
  route({
    method: 'DELETE',
    path: '/events/:id',
    summary: 'Delete an event that is not published',
    access: ['delete', 'Event'],
    params: idParams,
    run: (tx, { params }) => deleteEvent(tx, params.id),
  }),
  ...actionRoutes('/events', eventMachine, eventRecord, getEvent),
  ...mediaRoutes('/events', eventMedia),
  historyRoute('/events', 'Event', getEvent),
  generateRoute('/events', 'Event', eventContent, eventFacts),
];
