import { idParams, pageOf } from '../../../../shared/api';
import {
  countedBooking,
  countedQuery,
  quality,
  qualityQuery,
} from '../../../../shared/console/quality/schemas';
import { route } from '../../../platform/http/route';
import { getQuality, listCounted, listQuality } from './queries';

export const qualityRoutes = [
  route({
    method: 'GET',
    path: '/quality',
    summary: 'List the approved organizations with their quality on the marketplace',
    access: ['read', 'Quality'],
    query: qualityQuery,
    reply: pageOf(quality),
    run: (tx, { query }) => listQuality(tx, query),
  }),
  route({
    method: 'GET',
    path: '/organizations/:id/quality',
    summary: 'Get an organization’s quality on the marketplace',
    access: ['read', 'Quality'],
    params: idParams,
    reply: quality,
    run: (tx, { params }) => getQuality(tx, params.id),
  }),
  route({
    method: 'GET',
    path: '/organizations/:id/quality/bookings',
    summary: 'List the bookings that count against one figure of an organization’s quality',
    access: ['read', 'Quality'],
    params: idParams,
    query: countedQuery,
    reply: pageOf(countedBooking),
    run: (tx, { params, query }) => listCounted(tx, params.id, query),
  }),
];
