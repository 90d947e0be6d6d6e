import { pageOf, wholePage } from '../../../../shared/api';
import {
  leavingProduct,
  leavingQuery,
  retiming,
  retimingInput,
  retimingPreview,
  retimingScope,
} from '../../../../shared/operations/retimings/schemas';
import { route } from '../../../platform/http/route';
import { productsLeaving } from './leaving';
import { previewRetiming, retime } from './retime';

export const retimingRoutes = [
  route({
    method: 'GET',
    path: '/leaving-products',
    summary: 'List the products that leave at a date and time, and which of them belong together',
    access: ['update', 'Reservation'],
    query: leavingQuery,
    reply: pageOf(leavingProduct),
    run: async (tx, { query }) => wholePage(await productsLeaving(tx, query)),
  }),
  route({
    method: 'POST',
    path: '/retimings/preview',
    summary: 'Show what another time would mean for a departure’s guests and runs',
    access: ['update', 'QuotaContract'],
    body: retimingScope,
    reply: retimingPreview,
    run: (tx, { body }) => previewRetiming(tx, body),
  }),
  route({
    method: 'POST',
    path: '/retimings',
    summary: 'Give one day’s departure another time, with its reservations and runs',
    access: ['update', 'QuotaContract'],
    body: retimingInput,
    reply: retiming,
    run: (tx, { body }) => retime(tx, body),
  }),
];
