import {
  eventContent,
  eventInput,
  eventItem,
  eventQuery,
  eventRecord,
  newEventInput,
} from '../../../../shared/offer/events/schemas';
import { actionRoutes, historyRoute, recordRoutes } from '../../../platform/http/record-routes';
import { mediaRoutes } from '../../catalogue/media/routes';
import { generateRoute } from '../../catalogue/translation/routes';
import { createEvent, deleteEvent, eventMachine, eventMedia, updateEvent } from './edit-event';
import { eventFacts, getEvent, listEvents } from './queries';

const routes = recordRoutes('/events', 'Event', eventRecord, getEvent);

export const eventRoutes = [
  routes.list('List events; a client gets the published ones', eventQuery, eventItem, listEvents),
  routes.create('Create an event as a draft', newEventInput, createEvent),
  routes.get('Get an event'),
  routes.update('Edit an event', eventInput, updateEvent),
  routes.delete('Delete an event that is not published', deleteEvent),
  ...actionRoutes('/events', eventMachine, eventRecord, getEvent),
  ...mediaRoutes('/events', eventMedia),
  historyRoute('/events', 'Event', getEvent),
  generateRoute('/events', 'Event', eventContent, eventFacts),
];
