import { idParams } from '../../../../shared/api';
import { waitingEntry, waitingQuery } from '../../../../shared/channels/waiting-lists/schemas';
import { historyRoute, recordRoutes } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { removeEntry } from './leave';
import { getEntry, listEntries } from './queries';

const routes = recordRoutes('/waiting-entries', 'WaitingEntry', waitingEntry, getEntry);

export const waitingListRoutes = [
  routes.list(
    'List the travellers who wait for sold-out departures',
    waitingQuery,
    waitingEntry,
    listEntries,
  ),
  routes.get('Get an entry of a waiting list'),
  route({
    method: 'POST',
    path: '/waiting-entries/:id/remove',
    summary: 'Take a traveller off a waiting list; seats that are held for them go to the next',
    access: ['remove', 'WaitingEntry'],
    params: idParams,
    reply: waitingEntry,
    async run(tx, { params }) {
      await removeEntry(tx, params.id);
      return getEntry(tx, params.id);
    },
  }),
  historyRoute('/waiting-entries', 'WaitingEntry', getEntry),
];
