import { idParams, pageOf, wholePage } from '../../../../shared/api';
import {
  allotment,
  allotmentInput,
  newAllotmentInput,
} from '../../../../shared/offer/quota/allotment-schemas';
import { recordRoutes } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { getAllotment, listAllotments } from './allotment-queries';
import { addAllotment, deleteAllotment, updateAllotment } from './edit-allotment';

const routes = recordRoutes('/allotments', 'Allotment', allotment, getAllotment);

export const allotmentRoutes = [
  route({
    method: 'GET',
    path: '/agents/:id/allotments',
    summary: 'List the seats that are kept for an agent',
    access: ['read', 'Allotment'],
    params: idParams,
    reply: pageOf(allotment),
    run: async (tx, { params }) => wholePage(await listAllotments(tx, params.id)),
  }),
  routes.createUnder(
    '/agents/:id/allotments',
    'Keep seats of a package’s departures for an agent, until some hours before each',
    newAllotmentInput,
    addAllotment,
  ),
  routes.get('Get an allotment'),
  routes.update('Edit an allotment', allotmentInput, updateAllotment),
  routes.delete('Delete an allotment. The agent’s reservations stay.', deleteAllotment),
];
